// Package api is every call that a client can make, as plain Go functions with no transport.
//
// A call that is refused returns a *refusal.Error, game.Faults or a *game.MoveError.
// Any other error is the server's own, and is not for callers.
package api

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/matchup"
	"github.com/sandtable-games/sandtable/internal/puzzle"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/review"
	"github.com/sandtable-games/sandtable/internal/schedule"
	"github.com/sandtable-games/sandtable/internal/table"
)

// Config is what a service is made of.
type Config struct {
	table.Config
	Kits []bot.Kit
	// Puzzles loads those of each game that has some, by the game's name. It is called at every use.
	Puzzles map[string]func() (puzzle.Set, error)
	// Release names the program's version.
	Release string
	// BotThreads is how many cores the searching bots share.
	BotThreads int
	// MaxName and MaxChat count characters. MaxMoves limits the records that callers send.
	MaxName, MaxChat, MaxMoves int
	// AbsentLive and AbsentSlow are how long a live table and a slow one wait for a player before the others may act.
	AbsentLive, AbsentSlow time.Duration
	// Lobby lets tables be listed.
	Lobby bool
}

// Defaults has the limits that a host need not choose.
var Defaults = Config{
	Config: table.Config{Idle: 5 * time.Minute}, MaxName: 40, MaxChat: 500, MaxMoves: game.MaxMoves,
	AbsentLive: 5 * time.Minute, AbsentSlow: 72 * time.Hour,
}

// Service answers the calls.
type Service struct {
	Games     *registry.Registry
	Scheduler *schedule.Scheduler
	Tables    *table.Manager

	config    Config
	rates     func() (map[string]*matchup.Rates, error) // by game
	gameInfos func() ([]GameInfo, error)
	chances   *lru.Cache[string, *review.Chances] // of finished games, by table
	debriefs  *lru.Cache[string, *coach.Debrief]
}

// cachedChances is how many finished games' chances are kept.
const cachedChances = 16

// Open returns a service, whose bots and time limits go on from where the store left them.
func Open(config Config) *Service {
	s := &Service{Games: registry.New(config.Kits), Scheduler: schedule.New(config.BotThreads), config: config}
	s.rates = sync.OnceValues(s.readRates)
	s.gameInfos = sync.OnceValues(s.describeGames)
	s.chances, _ = lru.New[string, *review.Chances](cachedChances) // The size is valid.
	s.debriefs, _ = lru.New[string, *coach.Debrief](cachedDebriefs)
	s.Tables = table.Open(config.Config, s.Games, s.Scheduler)
	return s
}

// Close stops the bots and waits for them. The store may be closed afterwards.
func (s *Service) Close() { s.Tables.Close() }

// Caller names a table and who is asking. Without a token it is a spectator.
type Caller struct {
	Table, Token string
	// ScreenKey marks a spectator who follows the table as its big screen. It shows them nothing more.
	ScreenKey string
}

// seatSnapshot is a table with the seat that is looking at it.
type seatSnapshot struct {
	table.Reading
	seat game.Seat
}

func (s *Service) read(ctx context.Context, caller Caller) (at seatSnapshot, err error) {
	if at.Reading, err = s.Tables.Read(ctx, caller.Table); err == nil {
		at.seat, err = at.Identify(caller.Token)
	}
	return at, err
}

// write lets a seated caller change a table.
func (s *Service) write(ctx context.Context, caller Caller, edit func(*match.Change, game.Seat) error) (seatSnapshot, error) {
	return s.writeAsAnyone(ctx, caller, func(c *match.Change, seat game.Seat) error {
		if err := match.RequireSeat(seat); err != nil {
			return err
		}
		return edit(c, seat)
	})
}

func (s *Service) writeAsAnyone(ctx context.Context, caller Caller, edit func(*match.Change, game.Seat) error) (at seatSnapshot, err error) {
	at.Reading, err = s.Tables.Change(ctx, caller.Table, func(c *match.Change) (err error) {
		if at.seat, err = c.Identify(caller.Token); err != nil {
			return err
		}
		return edit(c, at.seat)
	})
	return at, err
}
