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
	// presenceTTL is how long after its last signal a server's connections are taken for lost.
	presenceTTL = 2*heartbeat + 10*time.Second
)

// Presence is who is connected to a table.
type Presence struct {
	Seats      game.Seats `json:"seats"`
	Spectators int        `json:"spectators"`
	Screens    int        `json:"screens,omitempty"` // the big screens, which are not counted as spectators
}

// presenceReport is one server's word to the others on a table's presence there.
type presenceReport struct {
	Presence
	Server string `json:"server"`
	Ask    bool   `json:"ask,omitempty"` // the others are to answer with theirs
	heard  time.Time
}

// presenceHere counts this server's watchers. The caller holds t.mu, as for presenceEverywhere.
func (t *table) presenceHere() (present Presence) {
	for _, w := range t.watchers {
		switch {
		case w.seat != game.Spectator:
			present.Seats = present.Seats.With(w.seat)
		case w.bigScreen:
			present.Screens++
		default:
			present.Spectators++
		}
	}
	return present
}

func (t *table) presenceEverywhere() Presence {
	present := t.presenceHere()
	for _, there := range t.elsewhere {
		present.Seats |= there.Seats
		present.Spectators += there.Spectators
		present.Screens += there.Screens
	}
	return present
}

// updatePresence makes a change under t.mu, and shows the watchers of every change if it changed the presence.
func (t *table) updatePresence(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.presenceEverywhere()
	change()
	if t.presenceEverywhere() == before {
		return
	}
	for _, w := range t.watchers {
		if w.everyChange {
			w.enqueue(t.current.Load())
		}
	}
}

// updateWatchers is updatePresence for a change to this server's watchers.
func (t *table) updateWatchers(change func()) {
	t.updatePresence(change)
	if t.manager.Store.Shared() {
		t.start(&t.announceTask, (*table).announce)
	}
	if t.current.Load().InLobby() {
		t.relist()
	}
}

func (t *table) announce() {
	t.mu.Lock()
	report := presenceReport{Presence: t.presenceHere(), Server: t.manager.serverID, Ask: t.askOthers}
	t.askOthers = false
	t.mu.Unlock()
	if data, err := json.Marshal(report); err == nil {
		_ = t.manager.Store.Signal(t.manager.ctx, t.id, data) // The next heartbeat makes up for a loss.
	}
}

func (t *table) watched() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.watchers) > 0
}

// signalled takes in another server's report.
func (m *Manager) signalled(id string, data []byte) {
	defer m.recoverPanic(id)
	t, report := m.cached(id), presenceReport{heard: m.Now()}
	if t == nil || json.Unmarshal(data, &report) != nil {
		return
	}
	t.updatePresence(func() {
		if t.elsewhere == nil {
			t.elsewhere = map[string]presenceReport{}
		}
		t.elsewhere[report.Server] = report
	})
	if report.Ask && t.watched() {
		t.start(&t.announceTask, (*table).announce)
	}
}

// changedElsewhere brings a table in memory up to date, so that its watchers see the change.
func (m *Manager) changedElsewhere(id string, length int) {
	defer m.recoverPanic(id)
	if t := m.cached(id); t != nil && t.length() < length {
		t.start(&t.refreshTask, (*table).refresh)
	}
}

// missed follows changes that may have gone unheard. A store that is not shared has them only from the host's commands.
func (m *Manager) missed() {
	if m.Store.Shared() {
		m.resync()
		return
	}
	m.spawn(func() {
		for _, t := range m.allCached() {
			if t.current.Load() != nil {
				t.runRecovered((*table).refresh)
			}
		}
	})
}

// resync makes up for any signals that were lost, in either direction.
func (m *Manager) resync() {
	if !m.Store.Shared() {
		return
	}
	m.spawn(func() {
		for _, t := range m.allCached() {
			t.updatePresence(func() {
				maps.DeleteFunc(t.elsewhere, func(_ string, report presenceReport) bool { return m.Now().Sub(report.heard) > presenceTTL })
			})
			if t.watched() {
				t.runRecovered((*table).refresh)
				t.start(&t.announceTask, (*table).announce)
			}
		}
	})
}
