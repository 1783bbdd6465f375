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
          allow:
            - github.com/sandtable-games/sandtable/internal/coach
            - github.com/sandtable-games/sandtable/internal/parallel
            - github.com/sandtable-games/sandtable/internal/teaching
            - github.com/sandtable-games/sandtable/internal/yield
          deny:
            - {pkg: github.com/sandtable-games/sandtable/sim, desc: bots import only game and the games}
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: bots import only game and the games}
        search:
          files: ["**/bot/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/parallel, github.com/sandtable-games/sandtable/internal/yield]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: a released package names no internal type}
        coach:
          files: ["**/internal/coach/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/game$, github.com/sandtable-games/sandtable/internal/yield]
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: "the coach imports only game, since bots import it"}
            - {pkg: time, desc: no answer depends on a clock}
            - {pkg: crypto/rand, desc: every search has a fixed seed}
        teaching:
          files: ["**/internal/{teaching,matchup}/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sandtable-games/sandtable/bot$
            - github.com/sandtable-games/sandtable/internal/coach
            - github.com/sandtable-games/sandtable/internal/teaching
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: teaching aids and offers know no table or call}
        puzzles:
          files: ["**/internal/puzzle/**", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/puzzle, github.com/sandtable-games/sandtable/internal/yield]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: puzzles know no table or call}
        shared:
          files: ["**/bot/*.go", "**/sim/*.go", "**/game/gametest/*.go", "**/internal/**/*.go", "!**/bot/internal/**", "!**/cmd/internal/**", "!**/bot/*/internal/**", "!**/internal/puzzle/*/**", "!$test"]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/games, desc: only cmd/internal/games lists the games}
            - {pkg: github.com/sandtable-games/sandtable/bot/, desc: only cmd/internal/games lists the games}
            - {pkg: github.com/sandtable-games/sandtable/internal/puzzle/, desc: only cmd/internal/games lists the games}
        simulator:
          files: ["**/sim/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/parallel, github.com/sandtable-games/sandtable/internal/yield]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: sim imports only game and bot}
        store:
          files: ["**/internal/store/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sandtable-games/sandtable/internal/store]
          deny:
            - {pkg: github.com/sandtable-games/sandtable, desc: the store knows nothing of games or tables}
        transport-free:
          files: ["**/internal/{refusal,match,review,registry,schedule,table,patch,api,puzzle,coach,teaching,matchup,link,yield,worker}/*.go", "!$test"]
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal/server, desc: the server imports the calls}
            - {pkg: github.com/sandtable-games/sandtable/internal/store, desc: the store is given as an interface}
            - {pkg: github.com/sandtable-games/sandtable/internal/player, desc: only a server has players}
            - {pkg: github.com/sandtable-games/sandtable/internal/lobby, desc: only a server has a lobby}
            - {pkg: github.com/sandtable-games/sandtable/internal/push, desc: notices are sent by a function that is given}
            - {pkg: github.com/sandtable-games/sandtable/internal/listen, desc: the calls know no transport}
            - {pkg: github.com/sandtable-games/sandtable/web, desc: the calls know no client}
            - {pkg: github.com/danielgtaylor/huma, desc: the calls know no transport}
            - {pkg: github.com/coder/websocket, desc: the calls know no transport}
            - {pkg: net, desc: the calls know no transport}
            - {pkg: database, desc: the calls know no SQL}
            - {pkg: os, desc: the calls touch no file}
        pure:
          files: ["**/internal/{refusal,match,review}/*.go", "!$test"]
          deny:
            - {pkg: sync, desc: a match has no lock}
            - {pkg: context, desc: a match waits for nothing}
            - {pkg: log, desc: a match writes no log}
            - {pkg: crypto/rand, desc: a match is given its secrets}
        match:
          files: ["**/internal/{refusal,match}/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sandtable-games/sandtable/internal/dice
            - github.com/sandtable-games/sandtable/internal/refusal
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: match imports nothing above it}
        over-match:
          files: ["**/internal/{review,registry}/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sandtable-games/sandtable/internal/dice
            - github.com/sandtable-games/sandtable/internal/match
            - github.com/sandtable-games/sandtable/internal/refusal
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: review and registry know no live table}
        schedule:
          files: ["**/internal/schedule/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sandtable-games/sandtable/internal/testseed
            - github.com/sandtable-games/sandtable/internal/yield
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: the scheduler knows no table}
        table:
          files: ["**/internal/table/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sandtable-games/sandtable/internal/registry
            - github.com/sandtable-games/sandtable/internal/match
            - github.com/sandtable-games/sandtable/internal/refusal
            - github.com/sandtable-games/sandtable/internal/schedule
          deny:
            - {pkg: github.com/sandtable-games/sandtable/internal, desc: a table knows no call or view}
  exclusions:
    presets: [std-error-handling]
    paths: [web/node_modules]

formatters:
  enable: [gofmt]
