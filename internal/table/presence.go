package table

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// heartbeat is how often servers repeat who is connected, and read the logs of watched tables.
	heartbeat = 30 * time.Second
	// silence is how long after its last signal a server's connections are taken for lost.
	silence = 2*heartbeat + 10*time.Second
)

// attendance is who is connected to a table.
type attendance struct {
	Seats      game.Seats `json:"seats"`
	Spectators int        `json:"spectators"`
}

// report is one server's word to the others on a table's attendance there.
type report struct {
	attendance
	Server string `json:"server"`
	Ask    bool   `json:"ask,omitempty"` // the others are to answer with theirs
	heard  time.Time
}

func (t *table) attendance() attendance {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.attendanceEverywhere()
}

// attendanceHere counts this server's watchers. The caller holds t.mu, as for attendanceEverywhere.
func (t *table) attendanceHere() (present attendance) {
	for _, w := range t.watchers {
		if w.seat == game.Spectator {
			present.Spectators++
		} else {
			present.Seats = present.Seats.With(w.seat)
		}
	}
	return present
}

func (t *table) attendanceEverywhere() attendance {
	present := t.attendanceHere()
	for _, there := range t.elsewhere {
		present.Seats |= there.Seats
		present.Spectators += there.Spectators
	}
	return present
}

// recount makes a change under t.mu, and shows the rich watchers if it changed the attendance.
func (t *table) recount(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.attendanceEverywhere()
	change()
	if t.attendanceEverywhere() == before {
		return
	}
	for _, w := range t.watchers {
		if w.rich {
			w.enqueue(t.current.Load())
		}
	}
}

// attend is recount for a change to this server's watchers.
func (t *table) attend(change func()) {
	t.recount(change)
	if t.hall.Store.Shared() {
		t.start(&t.announcing, (*table).announce)
	}
}

func (t *table) announce() {
	t.mu.Lock()
	word := report{attendance: t.attendanceHere(), Server: t.hall.name, Ask: t.askOthers}
	t.askOthers = false
	t.mu.Unlock()
	if data, err := json.Marshal(word); err == nil {
		_ = t.hall.Store.Signal(t.hall.ctx, t.id, data) // The next heartbeat makes up for a loss.
	}
}

func (t *table) watched() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.watchers) > 0
}

// signalled takes in another server's report.
func (h *Hall) signalled(id string, data []byte) {
	defer h.recoverPanic(id)
	t, word := h.cached(id), report{heard: h.Now()}
	if t == nil || json.Unmarshal(data, &word) != nil {
		return
	}
	t.recount(func() {
		if t.elsewhere == nil {
			t.elsewhere = map[string]report{}
		}
		t.elsewhere[word.Server] = word
	})
	if word.Ask && t.watched() {
		t.start(&t.announcing, (*table).announce)
	}
}

// changedElsewhere brings a table in memory up to date, so that its watchers see the change.
func (h *Hall) changedElsewhere(id string, length int) {
	defer h.recoverPanic(id)
	if t := h.cached(id); t != nil && t.length() < length {
		t.start(&t.refreshing, (*table).refresh)
	}
}

// resync makes up for any signals that were lost, in either direction.
func (h *Hall) resync() {
	if !h.Store.Shared() {
		return
	}
	h.spawn(func() {
		for _, t := range h.allCached() {
			t.recount(func() {
				maps.DeleteFunc(t.elsewhere, func(_ string, word report) bool { return h.Now().Sub(word.heard) > silence })
			})
			if t.watched() {
				t.survive((*table).refresh)
				t.start(&t.announcing, (*table).announce)
			}
		}
	})
}
