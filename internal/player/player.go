// Package player ties a person's name, seats and progress together on a server, with no account.
//
// A player is a secret key. The store has only its hash, and a profile that is encrypted with it,
// so the database alone gives nobody a seat's token.
package player

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/store"
)

const (
	// KeyLife is how long a key lasts after its last use. Browsers keep no cookie for longer.
	KeyLife = 400 * 24 * time.Hour
	// emptyLife is the same for a key that has nothing to it yet.
	emptyLife = 30 * 24 * time.Hour
	// renewAfter spares a write at every visit.
	renewAfter = 24 * time.Hour

	maxTables      = 500
	maxOlderTables = 10_000
	maxProgress    = 256 << 10

	profileKind = "player"
	// revokedKind marks a key that has ended, so that its browsers can be told. Its value is the next key's hash, if there is one.
	revokedKind = "revoked_player"
)

var (
	noPlayer        = refusal.Declare(refusal.Forbidden, "no_player", "this needs a player's key, in the cookie that the server sets")
	tooMuchProgress = refusal.Declare(refusal.Invalid, "too_much_progress", "a player's progress may have at most {{limit}} bytes")
)

// Players is all the players of a database.
type Players struct {
	Store *store.Store
	Calls *api.Service
}

// A Key is the secret that is a player. The empty one is nobody's.
type Key string

func (k Key) hash() string { return api.DeriveToken("player", string(k)) }

// profile is all that is kept of a player. Later releases must read it alike.
type profile struct {
	// ID tells a browser that it has become another player. It is no secret, and outlasts a change of key.
	ID string `json:"id"`
	// Revision grows with each change, and ProgressRevision is that at which the progress last changed.
	Revision         int             `json:"revision"`
	ProgressRevision int             `json:"progress_revision"`
	Progress         json.RawMessage `json:"progress,omitempty"`
	Tables           []keptTable     `json:"tables,omitempty"` // oldest first
	// Older are the tables that those pushed out, which are kept only to erase the player there.
	Older []keptTable `json:"older,omitempty"`
	// Replaces is the key before this one, until that has been revoked and every token changed.
	Replaces Key `json:"replaces,omitempty"`
}

type keptTable struct {
	Table
	// Ended are tokens of seats that were left. They find what is to be erased.
	Ended []string `json:"ended,omitempty"`
}

// A Table is what a player holds at one table.
type Table struct {
	ID         string `json:"id" maxLength:"64"`
	Commitment string `json:"commitment,omitempty" maxLength:"64" doc:"The dice's commitment, as the player first saw it."`
	Seats      []Seat `json:"seats" nullable:"false" maxItems:"32"`
	Hidden     bool   `json:"hidden,omitempty" doc:"The player has removed it from their list. Its seats are no longer given."`
}

// A Seat is a seat with its token.
type Seat struct {
	Seat    string `json:"seat" maxLength:"64"`
	Token   string `json:"token" minLength:"1" maxLength:"128"`
	Entropy string `json:"entropy,omitempty" maxLength:"64" doc:"What the player added to the dice."`
}

func sealer(secret string) cipher.AEAD {
	block, _ := aes.NewCipher(match.HashSecret("seal\n" + secret)) // The size is valid.
	aead, _ := cipher.NewGCMWithRandomNonce(block)                 // It is AES.
	return aead
}

func seal(secret string, value any) ([]byte, error) {
	plain, err := json.Marshal(value)
	return sealer(secret).Seal(nil, nil, plain, nil), err
}

// unseal reports whether there was a value. A damaged one counts as none: the browser has a copy, and brings it again.
func unseal(secret string, sealed []byte, value any) bool {
	plain, err := sealer(secret).Open(nil, nil, sealed, nil)
	return err == nil && json.Unmarshal(plain, value) == nil
}

func (p *Players) now() time.Time { return p.Calls.Tables.Now() }

// change stores what edit does to a player's profile, and returns the result. It may call edit more than once.
func (p *Players) change(ctx context.Context, key Key, edit func(*profile) error) (current profile, err error) {
	now := p.now()
	err = p.Store.ChangeItem(ctx, profileKind, key.hash(), now, func(item *store.Item) (changed bool, err error) {
		if current = (profile{}); !unseal(string(key), item.Value, &current) {
			return false, noPlayer()
		}
		before, _ := json.Marshal(current) // It was read from JSON.
		if err := edit(&current); err != nil {
			return false, err
		}
		after, err := json.Marshal(current)
		if changed = !slices.Equal(before, after); changed {
			current.Revision++
		}
		expires := now.Add(current.life())
		if err != nil || !changed && item.Expires > expires.Add(-renewAfter).UnixMilli() {
			return false, err
		}
		item.Expires = expires.UnixMilli()
		item.Value, err = seal(string(key), current)
		return true, err
	})
	return current, err
}

func (p *profile) life() time.Duration {
	if len(p.Tables) == 0 && p.Progress == nil {
		return emptyLife
	}
	return KeyLife
}

// create stores a profile under a new key.
func (p *Players) create(ctx context.Context, from profile) (Key, error) {
	key := Key(rand.Text())
	value, err := seal(string(key), from)
	if err != nil {
		return "", err
	}
	return key, p.Store.PutItem(ctx, store.Item{Kind: profileKind, Name: key.hash(), Expires: p.now().Add(from.life()).UnixMilli(), Value: value})
}

// New makes a player.
func (p *Players) New(ctx context.Context) (Key, error) {
	return p.create(ctx, profile{ID: base64.RawURLEncoding.EncodeToString(match.HashSecret(rand.Text())[:9]), Revision: 1})
}

// Standing is what a key is worth.
type Standing int

// The standings.
const (
	Unknown Standing = iota
	Valid
	Revoked
)

// Check returns what a key is worth. The first use of a key that replaces another revokes that one.
func (p *Players) Check(ctx context.Context, key Key) (Standing, error) {
	_, err := p.open(ctx, key)
	if !isNoPlayer(err) {
		return Valid, err
	}
	mark, err := p.Store.Item(ctx, revokedKind, key.hash(), p.now())
	if mark.Version > 0 {
		return Revoked, err
	}
	return Unknown, err
}

// open returns a valid key's profile.
func (p *Players) open(ctx context.Context, key Key) (profile, error) {
	if key == "" {
		return profile{}, noPlayer()
	}
	switch mark, err := p.Store.Item(ctx, revokedKind, key.hash(), p.now()); {
	case err != nil:
		return profile{}, err
	case mark.Version > 0:
		return profile{}, noPlayer()
	}
	current, err := p.change(ctx, key, func(*profile) error { return nil })
	if err == nil && current.Replaces != "" {
		return p.finishReplacing(ctx, key, current)
	}
	return current, err
}

func isNoPlayer(err error) bool { return refusal.Is(err, refusal.Forbidden) }

// lost reports whether a table's answer means that a token will never open it.
func lost(err error) bool {
	refused, ok := errors.AsType[*refusal.Error](err)
	return ok && (refused.Kind == refusal.NotFound || refused.Kind == refusal.Unauthorized || refused.Kind == refusal.Damaged)
}
