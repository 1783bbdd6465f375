package lobby

import (
	"context"
	"fmt"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/shortcode"
	"github.com/sandtable-games/sandtable/internal/store"
)

const (
	// codeKind is that of the store's items that are join codes. Each holds its table's id.
	codeKind = "join_code"
	// A code has 30 bits.
	codeLength = 6
	codeGroup  = 3
	// codeLife is how long a code lasts after it was last asked for, unless its game starts.
	codeLife = 12 * time.Hour
)

var (
	notTheScreen = refusal.Declare(refusal.Forbidden, "bad_screen_key", "this needs the big screen's link, which a player at the table has")
	badJoinCode  = refusal.Declare(refusal.NotFound, "bad_join_code", "that code is mistyped, or its game has already started")
)

// ScreenRequest comes from a big screen, or from a player who sets one up.
type ScreenRequest struct {
	ScreenKey string `json:"screen_key" maxLength:"64"`
}

// A JoinCode leads to a table until its game starts.
type JoinCode struct {
	Code   string `json:"code"`
	Invite string `json:"invite"`
}

// TypedCode is a join code as somebody typed it.
type TypedCode struct {
	Code string `json:"code" maxLength:"100" doc:"Case, width, spaces and dashes do not matter."`
}

// Joinable is the table that a code leads to.
type Joinable struct {
	ID        string `json:"id"`
	Invite    string `json:"invite"`
	ScreenKey string `json:"screen_key"`
}

// Code returns a table's join code, which is the same however often and wherever it is asked for.
func (l *Lobby) Code(ctx context.Context, id string, request ScreenRequest) (JoinCode, error) {
	at, err := l.Calls.Tables.Read(ctx, id)
	switch {
	case err != nil:
		return JoinCode{}, err
	case !at.IsScreenKey(request.ScreenKey):
		return JoinCode{}, notTheScreen()
	case at.RequireWaiting() != nil:
		return JoinCode{}, at.RequireWaiting()
	}
	// Another table may have the first that is tried.
	for try := 0; ; try++ {
		code, own := shortcode.Write(match.HashSecret(fmt.Sprint("code ", try, at.Terms.Invite))[:codeLength], codeGroup), false
		err := l.Store.ChangeItem(ctx, codeKind, shortcode.Plain(code), l.Now(), func(item *store.Item) (bool, error) {
			own = item.Version == 0 || string(item.Value) == id
			item.Value, item.Expires = []byte(id), l.Now().Add(codeLife).UnixMilli()
			return own, nil
		})
		if own || err != nil {
			return JoinCode{code, at.Terms.Invite}, err
		}
	}
}

// Join returns the table that a code leads to.
func (l *Lobby) Join(ctx context.Context, typed TypedCode) (Joinable, error) {
	item, err := l.Store.Item(ctx, codeKind, shortcode.Plain(typed.Code), l.Now())
	if err != nil {
		return Joinable{}, err
	}
	at, err := l.Calls.Tables.Read(ctx, string(item.Value))
	switch {
	case refusal.Is(err, refusal.NotFound), err == nil && at.RequireWaiting() != nil:
		return Joinable{}, badJoinCode()
	case err != nil:
		return Joinable{}, err
	}
	return Joinable{at.ID, at.Terms.Invite, at.ScreenKey()}, nil
}
