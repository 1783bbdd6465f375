package table

// relist has the lobby told of the table as it then is.
func (t *table) relist() {
	if t.manager.Listing == nil {
		return
	}
	t.start(&t.listingTask, func(t *table) {
		if t.deleted.Load() { // Its last watchers are leaving.
			return
		}
		now := t.reading(t.current.Load())
		attended := now.Present.Seats != 0
		t.manager.Listing(t.manager.ctx, now, t.attended && !attended)
		t.attended = attended
	})
}

// renewListings keeps in the lobby the tables at which people are waiting.
func (m *Manager) renewListings() {
	for _, t := range m.allCached() {
		if s := t.current.Load(); s != nil && s.InLobby() && t.watched() {
			t.relist()
		}
	}
}
