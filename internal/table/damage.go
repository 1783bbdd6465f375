package table

import (
	"errors"
	"fmt"
	"time"

	"github.com/sandtable-games/sandtable/bot"
)

// damagedPause is how long a damaged table is left out of the host's log, and of the rounds of due tables.
// A request always reads it afresh, so one that has been mended opens at once.
const damagedPause = 10 * time.Minute

// LogChecker returns a function that replays a table's log as a server would, and says what is wrong with it.
func LogChecker(kits []bot.Kit) func(id string, entries [][]byte) error {
	h := newHall(Config{Kits: kits})
	return func(id string, entries [][]byte) error {
		if !validID(id) {
			return errors.New("no table can have such a name")
		}
		_, err := h.replay(nil, entries, func(*snapshot) {})
		return err
	}
}

// replay returns what the rest of a log makes of s, which is nil for a whole log, and shows each step on the way.
func (h *Hall) replay(s *snapshot, entries [][]byte, show func(*snapshot)) (last *snapshot, err error) {
	seq := 0
	if s != nil {
		seq = s.revision
	}
	defer func() {
		if cause := recover(); cause != nil {
			last, err = nil, fmt.Errorf("entry %d: %w: %v", seq, errReplayPanicked, cause)
		}
	}()
	for _, data := range entries {
		if s, err = h.redo(s, data); err != nil {
			// The cause is not wrapped: it would pass for the caller's own mistake, and may name hidden cards.
			return nil, fmt.Errorf("entry %d: %s", seq, err.Error())
		}
		show(s)
		seq++
	}
	return s, s.checkEnd()
}

// errReplayPanicked is damage that no check of an entry foresaw.
var errReplayPanicked = errors.New("it cannot be replayed")

// noteDamage tells the host what is wrong with a table, and returns what a caller is told.
func (h *Hall) noteDamage(id string, cause error) error {
	if !h.lastSeenDamaged(id) {
		h.Log.Error("a table is damaged", "table", id, "error", cause)
		h.mu.Lock()
		h.damaged[id] = h.Now()
		h.mu.Unlock()
	}
	refused := tableDamaged()
	refused.cause = cause
	return refused
}

func (h *Hall) noteReadable(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.damaged, id)
}

// lastSeenDamaged reports whether a table was found damaged a short while ago.
func (h *Hall) lastSeenDamaged(id string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	at, found := h.damaged[id]
	return found && h.Now().Sub(at) < damagedPause
}
