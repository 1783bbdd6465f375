package match

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// Change is the next snapshot in the making, with the entry that would bring it about.
// New changes and stored ones go through the same methods, so a reload cannot differ.
type Change struct {
	*Snapshot
	entry entry
	// Edited is false while there is nothing to store.
	Edited bool
	// Downtime and Present are what the log cannot know: when no server ran, and who is connected.
	Downtime Downtime
	Present  game.Seats

	base     *Snapshot
	advanced bool      // the version is to grow
	owned    bool      // the state is the change's own copy
	player   game.Seat // who chose the first move or the undo, if a person did
}

// NewChange starts a change to base, which is nil for a new table.
func NewChange(base *Snapshot, now time.Time) *Change {
	c := &Change{Snapshot: new(Snapshot), base: base, entry: entry{At: now.UnixMilli()}, player: game.Nobody}
	if base != nil {
		*c.Snapshot = *base
	}
	return c
}

// Open begins a new table's log.
func (c *Change) Open(from *Origin, terms Terms) error {
	if err := c.open(from, &terms); err != nil {
		return err
	}
	c.playAutomatic()
	return nil
}

func (c *Change) open(from *Origin, terms *Terms) (err error) {
	if c.MoveLog, err = NewMoveLog(from.Start, terms.Given); err != nil {
		return err
	}
	terms.Record = from.Stored // One copy serves every table of this edition.
	c.entry.Open, c.Edited = terms, true
	c.Origin, c.Terms, c.Changed, c.evening = from, terms, c.entry.At, terms.Evening
	c.Listed, c.wasListed, c.Reserved = terms.Listed, terms.Listed, terms.Reserved
	c.turn.seat, c.turnBefore.seat = game.Nobody, game.Nobody
	c.versions = []versionInfo{{moves: c.length(), by: game.Nobody}}
	for _, p := range c.Moves {
		if p.By == game.Chance {
			c.rolls++
		}
	}
	c.Seats = make([]Occupant, len(terms.Bots))
	for i, level := range terms.Bots {
		c.Seats[i].Bot = level
	}
	c.startIfFull()
	return nil
}

func (c *Change) seat(seat game.Seat, who Occupant) {
	c.entry.Seat, c.Edited = &seating{seat, who}, true
	was, held := c.Seats[seat], c.Held()
	if who.Tenure = was.Tenure; !was.Human() {
		who.Tenure = Tenure{Joined: c.Revision + 1}
	}
	if was.open() && !who.Again && !c.Reserved.Has(seat) && c.Terms.Reserved != 0 {
		c.changeScores(func(scores []int) { scores[seat] = 0 }) // It is not the player whose score that was.
	}
	if !samePush(was.Push, who.Push) {
		who.PushFault = ""
	}
	*c.occupant(seat) = who
	c.Reserved &^= only(seat)
	if was.Preferences.StandIn != who.Preferences.StandIn {
		c.changeStandIn(seat, held)
	}
	c.startIfFull()
}

// occupant returns a seat to be changed, which no earlier snapshot shares.
func (c *Change) occupant(seat game.Seat) *Occupant {
	c.Seats = slices.Clone(c.Seats)
	c.changeRoom()
	return &c.Seats[seat]
}

func (c *Change) changeRoom() { c.RoomRevision = c.Revision + 1 }

func only(seat game.Seat) game.Seats { return game.Seats(0).With(seat) }

func (c *Change) now() time.Time { return time.UnixMilli(c.entry.At) }

func (c *Change) startIfFull() {
	if !c.Started && !slices.ContainsFunc(c.Seats, func(o Occupant) bool { return o.open() }) {
		c.Started, c.advanced = true, true
		c.dice = dice.New(c.Terms.Seed, c.Entropy())
	}
}

func (c *Change) say(said chatEntry) {
	c.entry.Chat, c.Edited = &said, true
	c.chatMarks = append(c.chatMarks, chatMark{said.fingerprint(), c.entry.At})
	c.Chat, c.ChatRevision = append(c.Chat, c.chatLine(said, len(c.chatMarks)-1)), c.Revision+1
}

func (c *Change) setRematch(next *NextTable) {
	c.entry.Rematch, c.Edited, c.Rematch, c.RoomRevision = next, true, next, c.Revision+1
}

func (c *Change) rewind(kept int) {
	c.entry.Undo, c.Edited, c.advanced = &kept, true, true
	c.player = c.Moves[kept].By
	c.notePresent(c.player)
	c.State, c.recent = c.After(kept), nil
	c.Moves = slices.Clip(c.Moves[:kept]) // Earlier snapshots still read the rest.
	if c.Terms.Party != nil {
		c.dropCues()
	}
}

func (c *Change) play(option game.Option, by chooser) {
	if !c.owned {
		c.recent, c.recentMoves = c.State, len(c.Moves)
		c.State, c.owned = c.State.Clone(), true
	}
	if c.InStep() {
		c.cue(option.Move, by)
	}
	p := Played{Move: option.Move, By: dice.Mover(c.State, option.Move), ByBot: by == byBot, undo: withCause}
	if by != byServer {
		c.entry.By = by
	}
	if by == byBot {
		c.noteMissed(p.By)
	}
	if by == byPlayer {
		p.undo, p.continues, c.player = chosen, c.entry.Continues, p.By
		c.notePresent(p.By)
	}
	if p.By == game.Chance {
		c.rolls++
	}
	if secretive, ok := c.State.(game.Secretive); p.By == game.Chance || by == byBot || ok && secretive.Reveals(p.Move) {
		p.undo = final
	}
	c.State.Apply(p.Move)
	c.Moves = append(c.Moves, p)
	c.entry.Moves = append(c.entry.Moves, option.Text)
	c.Edited, c.advanced = true, true
}

// playAutomatic makes chance's moves and forced ones, until somebody has a choice.
func (c *Change) playAutomatic() {
	for c.Started && !c.Over() && !c.Paused {
		if c.State.ToMove() == game.Chance {
			c.play(c.dice.Roll(c.State, c.rolls), byServer)
			continue
		}
		guide, ok := c.State.(game.Guide)
		wishes := c.Mover().Preferences
		if !ok || !wishes.Forced {
			return
		}
		move, forced := guide.Forced(!wishes.AlwaysPass || c.Terms.Party != nil)
		if !forced {
			return
		}
		c.play(game.Option{Move: move, Text: c.State.Text(move)}, byServer)
	}
}

// Finish returns the entry to append to the log, after which the change's Snapshot is the next one.
// Among several servers, via names the writer. It keeps out of the log what would be refused on reading it.
func (c *Change) Finish(via string) ([]byte, error) {
	c.entry.Via = via
	c.settleProposals()
	c.planTurnNotice()
	err := c.entry.check(c.base)
	if err == nil && c.entry.Open != nil {
		err = c.entry.Open.check(c.Origin)
	}
	if err != nil {
		return nil, err
	}
	c.seal()
	return json.Marshal(&c.entry)
}

// MovesMade returns how many moves the change holds, chance's too.
func (c *Change) MovesMade() int { return len(c.entry.Moves) }

// seal counts the entry. Nothing may be done to the change afterwards.
func (c *Change) seal() {
	defer func() { c.Revision++ }()
	c.queueNotices()
	if !c.advanced {
		return
	}
	c.runClock()
	if c.Over() || c.TimeAsked() {
		c.changeRoom() // It has the score, and whether time was asked for.
	}
	reached := versionInfo{moves: c.length(), by: c.player, undo: c.entry.Undo != nil}
	if c.player != game.Nobody && !reached.undo {
		reached.said = fingerprint(cmp.Or(c.entry.Said, game.NormalMove(c.entry.Moves[0])))
	}
	c.Version, c.Changed = c.Version+1, c.entry.At
	c.versions = append(c.versions, reached)
}

func (c *Change) length() int32 { return int32(len(c.Moves)) }
