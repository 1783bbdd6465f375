// Engine is the program that plays inside a browser, where there is no server. scripts/site builds it.
package main

import (
	"log/slog"
	"runtime/debug"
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
	debug.SetGCPercent(400) // The heap is small, and the collector shares the one thread.
	script := js.Global().Get("sandtable")
	config := api.Defaults
	config.Kits, config.Puzzles, config.Release, config.BotThreads = games.Kits, games.Puzzles, release, 1
	config.Store, config.Log = worker.Store{Browser: script.Get("store")}, slog.Default()
	script.Call("started", worker.New(api.Open(config), config.Log).Export())
	select {}
}
