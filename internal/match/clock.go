package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// playbackAllowance comes before a turn's clock starts, for watching the others' moves, and rollAllowance
	// after each of chance's moves within it. Neither is longer than the table's shortest limit.
	playbackAllowance = 30 * time.Second
	rollAllowance     = 3 * time.Second
	// timeoutsToKeep is how many turns must run out, with no move between, for a bot to keep the seat.
	timeoutsToKeep = 2
)

// limit names one of a table's time limits.
type limit string

const (
	turnLimit     limit = "turn"
	decisionLimit limit = "decision"
)

// Downtime is the spans of time in which no server ran: in milliseconds, in order, and apart.
type Downtime [][2]int64

// Extend returns when so much time will have passed since from, not counting the downtime.
func (d Downtime) Extend(from int64, length time.Duration) time.Time {
	end := from + length.Milliseconds()
	for _, span := range d {
		if span[1] > from && span[0] < end {
			end += span[1] - max(span[0], from)
		}
	}
	return time.UnixMilli(end).UTC()
}

// union returns the spans that are in either.
func (d Downtime) union(other Downtime) (joined Downtime) {
	if len(other) == 0 {
		return d
	}
	all := slices.Concat(d, other)
	slices.SortFunc(all, func(a, b [2]int64) int { return cmp.Compare(a[0], b[0]) })
	for _, span := range all {
		if last := len(joined) - 1; last >= 0 && span[0] <= joined[last][1] {
			joined[last][1] = max(joined[last][1], span[1])
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

// clock is when the present turn and decision began, with their allowances.
type clock struct {
	// turnBefore comes back with an undo, so that ending a turn and taking that back wins no time.
	turn, turnBefore turn
	decisionFrom     int64
	// Clocks stand still in a pause and while the table is held, and go on from there: were they to start afresh, a player could reset their own.
	pauses   Downtime
	pausedAt int64
}

// after returns when so much time will have run since from, leaving out downtime and pauses.
func (k *clock) after(from int64, length time.Duration, down Downtime) time.Time {
	return down.union(k.pauses).Extend(from, length)
}

// turn is all of a seat's decisions in a row.
type turn struct {
	from  int64
	seat  game.Seat
	late  bool // its limit has run out
	noted bool // a time-out of either kind is in the notes
}

// Timed reports whether the table has a time limit of either kind.
func (t *Terms) Timed() bool { return t.TimeLimit > 0 || t.TurnLimit > 0 }

func seconds(count int) time.Duration { return time.Duration(count) * time.Second }

func (t *Terms) allowance(most time.Duration) int64 {
	if !t.Timed() {
		return 0
	}
	for _, limit := range []int{t.TimeLimit, t.TurnLimit} {
		if limit > 0 {
			most = min(most, seconds(limit))
		}
	}
	return most.Milliseconds()
}

// runClock follows a change that makes a new version.
func (c *Change) runClock() {
	now, seat := c.entry.At, c.State.ToMove()
	c.decisionFrom = now
	switch {
	case seat == c.turn.seat:
		if c.InStep() {
			c.decisionFrom = max(now, c.showEnds)
		} else if c.base != nil && c.rolls > c.base.rolls {
			c.decisionFrom += c.Terms.allowance(rollAllowance)
		}
		c.turn.from = min(c.turn.from, now) + c.decisionFrom - now
	case seat == c.turnBefore.seat && c.entry.Undo != nil:
		c.turn, c.turnBefore = c.turnBefore, turn{seat: game.Nobody}
	default:
		if c.InStep() {
			c.decisionFrom = max(now, c.showEnds)
		} else if len(c.entry.Moves) > 0 {
			c.decisionFrom += c.Terms.allowance(playbackAllowance)
		}
		c.turn, c.turnBefore = turn{from: c.decisionFrom, seat: seat}, c.turn
	}
}

// restartWait keeps the seat to move from counting as absent the moment that it can play again. It never resets a limit.
func (c *Change) restartWait() {
	if !c.Terms.Timed() {
		c.decisionFrom, c.turn.from, c.turnBefore.from = c.entry.At, c.entry.At, c.entry.At
	}
}

// ClockStarts returns when the present decision's allowance ends.
func (s *Snapshot) ClockStarts() time.Time { return time.UnixMilli(s.decisionFrom).UTC() }

// Deadline returns when the person to move runs out of time, or the zero time.
func (s *Snapshot) Deadline(down Downtime) (deadline time.Time) {
	if mover := s.Mover(); !s.Terms.Timed() || s.Paused || mover == nil || !mover.Human() || mover.Preferences.StandIn != "" {
		return time.Time{}
	}
	if s.Terms.TimeLimit > 0 {
		deadline = s.after(s.decisionFrom, seconds(s.Terms.TimeLimit), down)
	}
	if s.Terms.TurnLimit > 0 {
		deadline = earliest(deadline, s.after(s.turn.from, seconds(s.Terms.TurnLimit), down))
	}
	return deadline
}

// earliest passes over the zero time.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (c *Change) turnIsUp(t turn) bool {
	return t.late || c.Seats[t.seat].Preferences.StandIn == "" && c.limitPassed(t)
}

func (c *Change) limitPassed(t turn) bool {
	return c.Terms.TurnLimit > 0 && !c.now().Before(c.after(t.from, seconds(c.Terms.TurnLimit), c.Downtime))
}

// timeOut comes before the move that a bot makes for a person whose time has run out.
func (c *Change) timeOut(ran limit) {
	seat := c.State.ToMove()
	c.entry.Late = ran
	first, kept := !c.turn.noted, false
	if c.turn.noted = true; first {
		c.note(noteTimeout, seat)
	}
	if ran == turnLimit && !c.turn.late {
		who := c.occupant(seat)
		who.timeouts++
		c.turn.late, kept = true, who.timeouts >= timeoutsToKeep
	}
	if kept {
		c.imposeStandIn(seat, noteKept)
	} else if first {
		c.notify(seat, TimeoutNotice, 0)
	}
}
