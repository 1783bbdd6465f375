package player

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/shortcode"
	"github.com/sandtable-games/sandtable/internal/store"
)

const (
	// A code has 60 bits.
	codeLength = 12
	codeGroup  = 4
	codeLife   = 10 * time.Minute
	codeKind   = "player_code"
)

var badCode = refusal.Declare(refusal.Invalid, "bad_code", "that code is mistyped, used already, or more than ten minutes old")

// A Code moves a player to one other browser.
type Code struct {
	Code    string `json:"code"`
	Seconds int    `json:"seconds" doc:"How long it lasts."`
}

// Redemption is a code as somebody typed it.
type Redemption struct {
	Code  string `json:"code" maxLength:"100" doc:"Case, width, spaces and dashes do not matter."`
	Claim string `json:"claim" minLength:"16" maxLength:"128" doc:"A random secret. With the same one, a code works again."`
}

// sealedCode is what a code opens.
type sealedCode struct {
	Key    Key    `json:"key"`
	UsedBy string `json:"used_by,omitempty"` // the claim
}

func codeName(code string) string { return api.DeriveToken("code", code) }

// NewCode makes a code for a player.
func (p *Players) NewCode(ctx context.Context, key Key) (Code, error) {
	if _, err := p.open(ctx, key); err != nil {
		return Code{}, err
	}
	var random [codeLength]byte
	_, _ = rand.Read(random[:]) // It never fails.
	shown := shortcode.Write(random[:], codeGroup)
	code := shortcode.Plain(shown)
	value, err := seal(code, sealedCode{Key: key})
	if err == nil {
		err = p.Store.PutItem(ctx, store.Item{Kind: codeKind, Name: codeName(code), Expires: p.now().Add(codeLife).UnixMilli(), Value: value})
	}
	return Code{shown, int(codeLife.Seconds())}, err
}

// Redeem returns the key that a code stands for, to the first who asks.
func (p *Players) Redeem(ctx context.Context, typed Redemption) (Key, error) {
	code := shortcode.Plain(typed.Code)
	var opened sealedCode
	err := p.Store.ChangeItem(ctx, codeKind, codeName(code), p.now(), func(item *store.Item) (changed bool, err error) {
		if opened = (sealedCode{}); !unseal(code, item.Value, &opened) || opened.UsedBy != "" && opened.UsedBy != typed.Claim {
			return false, badCode()
		}
		opened.UsedBy = typed.Claim
		item.Value, err = seal(code, opened)
		return true, err
	})
	if err != nil {
		return "", err
	}
	if _, err = p.open(ctx, opened.Key); isNoPlayer(err) {
		return "", badCode() // Its key has been revoked since.
	}
	return opened.Key, err
}
