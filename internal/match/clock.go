package match

import (
	"slices"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

const (
	// timeoutLevel is the bot that decides for a person whose time has run out.
	timeoutLevel = "normal"
	// hurriedLevel replaces the searching bots when everybody is in a hurry.
	hurriedLevel = "easy"
	// BotLease is how long other servers leave a bot's move to the server that began on it.
	BotLease = 10 * time.Second
)

// Searches reports whether a bot of this level takes time to think.
func Searches(level string) bool { return level == "normal" || level == "hard" }

// CheckLevel refuses anything but a bot's level.
func CheckLevel(level string) error {
	if !slices.Contains(bot.Levels, level) {
		return badLevel("levels", strings.Join(bot.Levels, ", "))
	}
	return nil
}

// Deadline returns when the person to move runs out of time, or the zero time.
func (s *Snapshot) Deadline() time.Time {
	if mover := s.Mover(); mover == nil || !mover.Human() || mover.Preferences.StandIn != "" || s.Terms.TimeLimit == 0 {
		return time.Time{}
	}
	return time.UnixMilli(s.Changed).Add(time.Duration(s.Terms.TimeLimit) * time.Second).UTC()
}

// BotToMove returns the level of the bot that should make the next move, if one should.
func (s *Snapshot) BotToMove(now time.Time) string {
	mover := s.Mover()
	if mover == nil {
		return ""
	}
	level := mover.Bot + mover.Preferences.StandIn // At most one is set.
	if deadline := s.Deadline(); !deadline.IsZero() && !now.Before(deadline) {
		level = timeoutLevel
	}
	if Searches(level) && s.people() > 0 && s.everyone(func(p Preferences) bool { return p.Hurry }) {
		return hurriedLevel
	}
	return level
}

// Due returns when any server should see to this table, or the zero time.
func (s *Snapshot) Due(now time.Time) time.Time {
	if s.BotToMove(now) != "" {
		return now.Add(BotLease)
	}
	return s.Deadline()
}

// Awaited reports whether some person plays their own seat, and so waits for the bots.
func (s *Snapshot) Awaited() bool {
	return !s.everyone(func(p Preferences) bool { return p.StandIn != "" })
}

// PlayBot makes the move that a bot of this level chose at this version, unless it is no longer that bot's to make.
func (c *Change) PlayBot(version int, level string, move game.Move) {
	if c.Version == version && c.BotToMove(time.UnixMilli(c.entry.At)) == level {
		c.play(game.Option{Move: move, Text: c.State.Text(move)}, byBot)
		c.playAutomatic()
	}
}
