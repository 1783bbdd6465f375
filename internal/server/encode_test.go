package server

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/sandtable-games/sandtable/internal/table"
)

func TestViewsAreEncodedAsTheStandardLibraryWould(t *testing.T) {
	hall, ctx, rng := newSite(t).hall, t.Context(), rand.New(rand.NewPCG(1, 2))
	for name, seats := range map[string][]string{"nuclear-war": {"p1", "p2"}, "county-town": {"china", "japan"}} {
		made := must(hall.Create(ctx, table.Setup{Game: name, Seats: []string{"human", "human"}}))
		callers := []table.Caller{{Table: made.ID}}
		for _, seat := range seats {
			token := must(hall.Sit(ctx, made.ID, seat, table.Claim{Invite: made.Invite, Name: `<"玩家\😀&>`}))
			callers = append(callers, table.Caller{Table: made.ID, Token: token})
		}
		must(hall.Chat(ctx, callers[1], table.ChatRequest{Text: "もう一局"}))
		for version, over := 1, false; !over; version++ {
			var mover table.Caller
			var legal []string
			for _, caller := range callers {
				for _, rich := range []bool{false, true} {
					view := must(hall.View(ctx, caller, table.Detail{Rich: rich, Since: version - 1}))
					wantStandardBytes(t, view)
					if over = view.Over; len(view.Legal) > 0 {
						mover, legal = caller, view.Legal
					}
				}
			}
			if !over {
				must(hall.Move(ctx, mover, table.Detail{}, table.MoveRequest{Version: version, Move: legal[rng.IntN(len(legal))]}))
			}
		}
	}
}

func wantStandardBytes(t *testing.T, view *table.View) {
	t.Helper()
	var got, want bytes.Buffer
	err, standardErr := encode(&got, view), huma.DefaultJSONFormat.Marshal(&want, view)
	if err != nil || standardErr != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Fatalf("got %s (%v)\nwant %s (%v)", &got, err, &want, standardErr)
	}
}
