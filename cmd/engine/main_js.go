// Engine is the program that plays inside a browser, where there is no server. scripts/site builds it.
package main

import (
	"log/slog"
	"os"
	"syscall/js"

	"github.com/sandtable-games/sandtable/cmd/internal/games"
	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/worker"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// release is set by the linker.
var release = "development build"

func main() {
	yield.Enable()
	script := js.Global().Get("sandtable")
	config := api.Defaults
	config.Kits, config.Release, config.BotThreads = games.Kits, release, 1
	config.Store, config.Log = worker.Store{Browser: script.Get("store")}, slog.Default()
	var err error
	if config.Puzzles, err = games.Puzzles(); err != nil {
		config.Log.Error("the puzzles cannot be read", "error", err)
		os.Exit(1)
	}
	script.Call("started", worker.New(api.Open(config), config.Log).Export())
	select {}
}
