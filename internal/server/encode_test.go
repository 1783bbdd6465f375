package server

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

func TestViewsAreEncodedAsTheStandardLibraryWould(t *testing.T) {
	calls, ctx, rng := newSite(t).calls, t.Context(), rand.New(rand.NewPCG(1, 2))
	for name, seats := range map[string][]string{"nuclear-war": {"p1", "p2"}, "county-town": {"china", "japan"}} {
		made := must(calls.Create(ctx, api.Setup{Game: name, Seats: []string{"human", "human"}}))
		callers := []api.Caller{{Table: made.ID}}
		for _, seat := range seats {
			token := must(calls.Sit(ctx, made.ID, seat, match.Claim{Invite: made.Invite, Name: `<"玩家\😀&>`}))
			callers = append(callers, api.Caller{Table: made.ID, Token: token.Token})
		}
		must(calls.Chat(ctx, callers[1], match.ChatRequest{Text: "もう一局"}))
		for version, over := 1, false; !over; version++ {
			var mover api.Caller
			var legal []string
			for _, caller := range callers {
				for _, rich := range []bool{false, true} {
					view := must(calls.View(ctx, caller, api.Detail{Rich: rich, Since: version - 1}))
					wantStandardBytes(t, view)
					wantStandardBytes(t, must(calls.History(ctx, caller, review.Stretch{To: -1, Last: 2, Brief: !rich})))
					if over = view.Over; len(view.Legal) > 0 {
						mover, legal = caller, view.Legal
					}
				}
			}
			if !over {
				must(calls.Move(ctx, mover, api.Detail{}, match.MoveRequest{Version: version, Move: legal[rng.IntN(len(legal))]}))
			}
		}
	}
}

func wantStandardBytes(t *testing.T, view any) {
	t.Helper()
	var got, want bytes.Buffer
	err, standardErr := encode(&got, view), huma.DefaultJSONFormat.Marshal(&want, view)
	if err != nil || standardErr != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Fatalf("got %s (%v)\nwant %s (%v)", &got, err, &want, standardErr)
	}
}
