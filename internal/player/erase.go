package player

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/lobby"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
)

// Erase deletes a player, with their name and chat at every table, and the tables at which no other person is left.
// The key ends last, so that it can be broken off and repeated.
func (p *Players) Erase(ctx context.Context, key Key) error {
	current, err := p.open(ctx, key)
	if isNoPlayer(err) {
		return nil
	} else if err != nil {
		return err
	}
	for _, table := range current.Tables {
		if err := p.eraseAt(ctx, table); err != nil && !lost(err) {
			return err
		}
	}
	return p.end(ctx, key)
}

func (p *Players) eraseAt(ctx context.Context, table keptTable) error {
	deserted := false
	tokens := table.Ended
	for _, seat := range table.Seats {
		tokens = append(tokens, seat.Token)
		at, err := p.Calls.Tables.Change(ctx, table.ID, func(c *match.Change) error { return c.Erase(seat.Token) })
		if err != nil {
			return err
		}
		deserted = at.Deserted()
	}
	if deserted {
		if _, err := p.Store.Delete(ctx, table.ID, store.AnyLength); err != nil {
			return err
		}
		p.Calls.Tables.Forget(table.ID)
		return p.Store.DeleteItem(ctx, lobby.Kind, table.ID)
	}
	for _, token := range tokens {
		entries, err := p.Store.Read(ctx, table.ID, 0)
		if err != nil || len(entries) == 0 {
			return err
		}
		redacted, err := match.Redact(entries, token, p.Calls.Games.StoredOrigin)
		if err == nil {
			err = p.Store.Replace(ctx, table.ID, redacted)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
