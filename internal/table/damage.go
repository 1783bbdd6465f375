package table

import "time"

// damagedPause is how long a damaged table is left out of the host's log, and of the rounds of due tables.
// A request always reads it afresh, so one that has been mended opens at once.
const damagedPause = 10 * time.Minute

// noteDamage tells the host what is wrong with a table, and returns what a caller is told.
func (m *Manager) noteDamage(id string, cause error) error {
	if !m.lastSeenDamaged(id) {
		m.Log.Error("a table is damaged", "table", id, "error", cause)
		m.mu.Lock()
		m.damaged[id] = m.Now()
		m.mu.Unlock()
	}
	refused := tableDamaged()
	refused.Cause = cause
	return refused
}

func (m *Manager) noteReadable(id string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.damaged, id)
}

// lastSeenDamaged reports whether a table was found damaged a short while ago.
func (m *Manager) lastSeenDamaged(id string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	at, found := m.damaged[id]
	return found && m.Now().Sub(at) < damagedPause
}
