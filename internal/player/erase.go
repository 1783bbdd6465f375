package player

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/internal/lobby"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
)

// erasedAtOnce is how many of the older tables are dealt with before that is noted, so that another try goes on from there.
const erasedAtOnce = 100

// Erase deletes a player, with their name and chat at every table, and the tables at which no other person is left.
// The key ends last, so that it can be broken off and repeated.
func (p *Players) Erase(ctx context.Context, key Key) error {
	current, err := p.open(ctx, key)
	if isNoPlayer(err) {
		return nil
	} else if err != nil {
		return err
	}
	for batch := range slices.Chunk(current.Older, erasedAtOnce) {
		if err := p.eraseAtEach(ctx, batch); err != nil {
			return err
		}
		_, err := p.change(ctx, key, func(own *profile) error {
			own.Older = slices.DeleteFunc(own.Older, func(table keptTable) bool {
				return slices.ContainsFunc(batch, func(done keptTable) bool { return done.ID == table.ID })
			})
			return nil
		})
		if err != nil && !isNoPlayer(err) { // Another request may have finished first.
			return err
		}
	}
	if err := p.eraseAtEach(ctx, current.Tables); err != nil {
		return err
	}
	return p.end(ctx, key)
}

func (p *Players) eraseAtEach(ctx context.Context, tables []keptTable) error {
	for _, table := range tables {
		if err := p.eraseAt(ctx, table); err != nil && !lost(err) {
			return err
		}
	}
	return nil
}

func (p *Players) eraseAt(ctx context.Context, table keptTable) error {
	tokens := table.Ended
	for _, seat := range table.Seats {
		tokens = append(tokens, seat.Token)
		if _, err := p.Calls.Tables.Change(ctx, table.ID, func(c *match.Change) error { return c.Erase(seat.Token) }); err != nil {
			return err
		}
	}
	if deleted, err := p.deleteIfDeserted(ctx, table.ID); deleted || err != nil {
		return err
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

// deleteIfDeserted stops the table first, so that nobody can sit down at one that is about to go.
func (p *Players) deleteIfDeserted(ctx context.Context, id string) (deleted bool, err error) {
	at, err := p.Calls.Tables.Change(ctx, id, func(c *match.Change) error {
		if !c.Deserted() {
			return nil
		}
		return c.Stop()
	})
	if err != nil || !at.Deserted() {
		return false, err
	}
	if _, err := p.Store.Delete(ctx, id, store.AnyLength); err != nil {
		return false, err
	}
	p.Calls.Tables.Forget(id)
	return true, p.Store.DeleteItem(ctx, lobby.Kind, id)
}
