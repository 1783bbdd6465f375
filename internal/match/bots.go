package match

import (
	"slices"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

const (
	// absentLevel is the bot that decides for a person who is absent, or whose time has run out.
	absentLevel = "normal"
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

// BotToMove returns the level of the bot that should make the next move, if one should.
func (s *Snapshot) BotToMove(now time.Time, down Downtime) string {
	mover := s.Mover()
	if mover == nil || s.Paused || s.Held() {
		return ""
	}
	level := mover.level()
	if level != "" && now.Before(s.botBegins()) {
		return ""
	}
	if ends := s.FlightEnds(down); level == "" && !ends.IsZero() && !now.Before(ends) {
		return NoAnswer
	}
	if deadline := s.Deadline(down); !deadline.IsZero() && (s.turn.late || !now.Before(deadline)) {
		level = absentLevel
	}
	if Searches(level) && s.People() > 0 && s.everyone(func(p Preferences) bool { return p.Hurry }) {
		return hurriedLevel
	}
	return level
}

// level is that of the bot that plays a seat, if one does.
func (o *Occupant) level() string { return o.Bot + o.Preferences.StandIn } // At most one is set.

// Held reports whether a stand-in is to move, and waits for its owner because no person's game is held up by that.
func (s *Snapshot) Held() bool {
	mover := s.Mover()
	if mover == nil || !mover.Preferences.Returning || s.turn.late {
		return false
	}
	for seat := range s.SeatCount() {
		who := &s.Seats[seat]
		// At a party the dead are still watching, and betting.
		playing := who.Preferences.StandIn == "" && (s.stillIn(seat) || s.InStep())
		// Somebody who asks for the end need not wait for a player who never said that they would be back.
		impatient := who.Preferences.Hurry || who.Preferences.StandIn != "" && !who.Preferences.Returning
		if who.Human() && !who.Erased && (playing || impatient && mover.Away && who != mover) {
			return false
		}
	}
	return true
}

// Due returns when any server should see to this table, or the zero time.
func (s *Snapshot) Due(now time.Time, down Downtime) time.Time {
	due := s.Deadline(down)
	switch mover := s.Mover(); {
	case s.BotToMove(now, down) != "":
		due = now.Add(BotLease)
	case mover == nil || s.Paused || s.Held():
	case mover.level() != "":
		due = s.botBegins()
	default:
		due = earliest(due, s.FlightEnds(down))
	}
	if notice, ok := s.NextNotice(); ok {
		due = earliest(due, time.UnixMilli(notice.At))
	}
	return due
}

// Awaited reports whether some person plays their own seat, and so waits for the bots.
func (s *Snapshot) Awaited() bool {
	return !s.everyone(func(p Preferences) bool { return p.StandIn != "" })
}

// PlayBot makes the move that a bot of this level chose at this version, unless it is no longer that bot's to make.
func (c *Change) PlayBot(version int, level string, move game.Move) {
	if c.Version != version || c.BotToMove(c.now(), c.Downtime) != level {
		return
	}
	by := byBot
	switch mover := c.Mover(); {
	case level == NoAnswer:
		by = byServer
	case !mover.Human() || mover.Preferences.StandIn != "":
	case c.turnIsUp(c.turn):
		c.timeOut(turnLimit)
	default:
		c.timeOut(decisionLimit)
	}
	c.play(game.Option{Move: move, Text: c.State.Text(move)}, by)
	c.playAutomatic()
}
