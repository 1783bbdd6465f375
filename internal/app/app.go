// Package app joins a database to the calls, the players, the lobby and the work that goes on between requests.
package app

import (
	"context"
	"crypto/rand"
	"strings"
	"sync"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/lobby"
	"github.com/sandtable-games/sandtable/internal/player"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/upkeep"
)

// App is all that a server answers from.
type App struct {
	Calls   *api.Service
	Players *player.Players
	Lobby   *lobby.Lobby
	// Name is the same for all the servers of one database, and is no secret.
	Name string

	stop context.CancelFunc
	jobs sync.WaitGroup
}

// Open starts them. With an expiry above 0, tables at which nothing has happened for so long are deleted.
func Open(ctx context.Context, database *store.Store, config api.Config, expiry time.Duration) (*App, error) {
	name, err := database.Setting(ctx, "name", func() ([]byte, error) { return []byte(strings.ToLower(rand.Text()[:8])), nil })
	if err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	a := &App{Name: string(name), Lobby: &lobby.Lobby{Store: database, Log: config.Log, Now: config.Now, Off: !config.Lobby}}
	config.DiskFull, config.DamagedLog, config.DeletedLog = store.ErrFull, store.ErrDamaged, store.ErrDeleted
	config.Listing = a.Lobby.Update
	a.Calls = api.Open(config)
	a.Players, a.Lobby.Calls = &player.Players{Store: database, Calls: a.Calls}, a.Calls

	ctx, a.stop = context.WithCancel(context.WithoutCancel(ctx))
	a.jobs.Go(func() {
		upkeep.Tables{Store: database, Games: a.Calls.Games}.Sweep(ctx, a.Calls.Tables, expiry, config.Log)
	})
	return a, nil
}

// Close stops the work and waits for it. The database may be closed afterwards.
func (a *App) Close() {
	a.stop()
	a.jobs.Wait()
	a.Calls.Close()
}
