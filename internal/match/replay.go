package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// OriginFinder returns the origin that a log's first entry describes.
type OriginFinder func(stored json.RawMessage) (*Origin, error)

// errReplayPanicked is damage that no check of an entry foresaw.
var errReplayPanicked = errors.New("it cannot be replayed")

// Replay returns what the rest of a log makes of s, which is nil for a whole log, and shows each step on the way.
func Replay(s *Snapshot, entries [][]byte, find OriginFinder, show func(*Snapshot)) (last *Snapshot, err error) {
	seq := 0
	if s != nil {
		seq = s.Revision
	}
	defer func() {
		if cause := recover(); cause != nil {
			last, err = nil, fmt.Errorf("entry %d: %w: %v", seq, errReplayPanicked, cause)
		}
	}()
	for _, data := range entries {
		if s, err = redo(s, data, find); err != nil {
			// The cause is not wrapped: it would pass for the caller's own mistake, and may name hidden cards.
			return nil, fmt.Errorf("entry %d: %s", seq, err.Error())
		}
		show(s)
		seq++
	}
	return s, s.checkEnd()
}

// redo returns the snapshot that a stored entry makes of base, which is nil before the first.
func redo(base *Snapshot, data []byte, find OriginFinder) (*Snapshot, error) {
	var stored entry
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	if err := stored.check(base); err != nil {
		return nil, err
	}
	c := NewChange(base, time.UnixMilli(stored.At))
	switch {
	case stored.Open != nil:
		from, err := find(stored.Open.Record)
		if err != nil {
			return nil, err
		}
		if err := stored.Open.check(from); err != nil {
			return nil, err
		}
		if err := c.open(from, stored.Open); err != nil {
			return nil, err
		}
	case stored.Seat != nil:
		c.seat(stored.Seat.Seat, stored.Seat.Occupant)
	case stored.Chat != nil:
		c.say(*stored.Chat)
	case stored.Remark != nil:
		c.remark(*stored.Remark)
	case stored.Rematch != nil:
		c.setRematch(stored.Rematch)
	case stored.Undo != nil:
		c.rewind(*stored.Undo)
	case stored.Action != nil:
		if err := c.act(*stored.Action); err != nil {
			return nil, err
		}
	case stored.Late != "":
		c.timeOut(stored.Late)
	}
	c.entry.Said, c.entry.Continues, c.entry.Notices = stored.Said, stored.Continues, stored.Notices
	by := stored.By
	for _, text := range stored.Moves {
		move, err := game.ParseMove(c.State, text)
		if err == nil {
			err = c.checkChooser(move, by)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", len(c.Moves)+1, err)
		}
		c.play(game.Option{Move: move, Text: text}, by)
		by = byServer
	}
	c.settleProposals()
	c.seal()
	return c.Snapshot, nil
}
