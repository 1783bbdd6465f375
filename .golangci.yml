version: "2"

run:
  build-tags: [install]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [defence]
    # Imports run one way; docs/architecture.md draws it.
    depguard:
      rules:
        foundations:
          files: ["**/game/*.go", "**/hex/*.go", "**/internal/document/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/document]
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: the foundations import nothing above them}
        rules:
          files: ["**/games/**/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/game$, github.com/sandtable-games/sandtable/hex$]
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: rules import only game and hex}
            - {pkg: time, desc: rules read no clock}
            - {pkg: crypto/rand, desc: rules draw no random number}
            - {pkg: os, desc: rules touch no file}
            - {pkg: net, desc: rules know no network}
            - {pkg: log, desc: rules write no log}
            - {pkg: database, desc: rules know no storage}
        bots:
          files: ["**/bot/*.go", "**/bot/**/*.go", "!**/bot/*/train/*.go", "!**/bot/*/study/*.go", "!**/bot/internal/training/*.go", "!**/bot/internal/bottest/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/parallel]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/sim, desc: bots import only game and the games}
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: bots import only game and the games}
        shared:
          files: ["**/bot/*.go", "**/sim/*.go", "**/game/gametest/*.go", "**/internal/**/*.go", "!**/bot/internal/**", "!**/bot/*/internal/**", "!$test"]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/games, desc: only cmd/sandtable lists the games}
            - {pkg: github.com/sandtable-games/sandtable/bot/, desc: only cmd/sandtable lists the games}
        simulator:
          files: ["**/sim/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/parallel]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: sim imports only game and bot}
        store:
          files: ["**/internal/store/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/store]
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: the store knows nothing of games or tables}
        table:
          files: ["**/internal/table/*.go", "!$test"]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal/server, desc: the server imports the table}
            - {pkg: github.com/sandtable-games/sandtable/web, desc: a table knows no client}
            - {pkg: net/http, desc: a table knows no HTTP}
  exclusions:
    presets: [std-error-handling]
    paths: [web/node_modules]

formatters:
  enable: [gofmt]
