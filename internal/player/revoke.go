package player

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
)

// Replace returns a new key for a player. The old one is revoked when the new one is first used,
// so an answer that is lost on the way locks nobody out.
func (p *Players) Replace(ctx context.Context, key Key) (Key, error) {
	current, err := p.open(ctx, key)
	if err != nil {
		return "", err
	}
	current.Replaces = key
	return p.create(ctx, current)
}

// finishReplacing revokes the key before this one, and changes every token that it could fetch. It can be broken off and repeated.
func (p *Players) finishReplacing(ctx context.Context, key Key, current profile) (profile, error) {
	old := current.Replaces
	won, err := p.markRevoked(ctx, old, key.hash())
	if err != nil {
		return profile{}, err
	}
	if !won {
		// Another holder of the old key replaced it first, which revokes this copy too.
		if err := p.end(ctx, key); err != nil {
			return profile{}, err
		}
		return profile{}, noPlayer()
	}
	// Seats may have joined the old key since it was copied.
	last, err := p.change(ctx, old, func(*profile) error { return nil })
	if isNoPlayer(err) {
		last = current
	} else if err != nil {
		return profile{}, err
	}
	current, err = p.change(ctx, key, func(own *profile) error {
		if own.Replaces != "" {
			own.Tables, own.Older, own.Revision = last.Tables, last.Older, max(own.Revision, last.Revision)
		}
		return nil
	})
	if err != nil || current.Replaces == "" { // Another request may have finished it.
		return current, err
	}
	changed := map[string]string{}
	for _, table := range current.Tables {
		for _, seat := range table.Seats {
			token := api.DeriveToken("seat", string(key), seat.Token)
			_, err := p.Calls.Tables.Change(ctx, table.ID, func(c *match.Change) error { return c.Rekey(seat.Token, token) })
			if err == nil {
				changed[seat.Token] = token
			} else if !lost(err) {
				return profile{}, err
			}
		}
	}
	current, err = p.change(ctx, key, func(own *profile) error {
		own.Replaces = ""
		for _, table := range own.Tables {
			for i, seat := range table.Seats {
				if token, ok := changed[seat.Token]; ok {
					table.Seats[i].Token = token
				}
			}
		}
		return nil
	})
	if err != nil {
		return profile{}, err
	}
	return current, p.Store.DeleteItem(ctx, profileKind, old.hash())
}

// markRevoked ends a key, and reports whether it was in favour of this successor.
func (p *Players) markRevoked(ctx context.Context, key Key, successor string) (won bool, err error) {
	err = p.Store.ChangeItem(ctx, revokedKind, key.hash(), p.now(), func(mark *store.Item) (bool, error) {
		if won = string(mark.Value) == successor; mark.Version > 0 {
			return false, nil
		}
		won, mark.Value, mark.Expires = true, []byte(successor), p.now().Add(KeyLife).UnixMilli()
		return true, nil
	})
	return won, err
}

// end revokes a key that has no successor, and deletes its profile.
func (p *Players) end(ctx context.Context, key Key) error {
	if _, err := p.markRevoked(ctx, key, ""); err != nil {
		return err
	}
	return p.Store.DeleteItem(ctx, profileKind, key.hash())
}
