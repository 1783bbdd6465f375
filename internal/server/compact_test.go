package server

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/patch/patchtest"
)

func TestAMoveOnTheSocketIsAnsweredByItsID(t *testing.T) {
	_, china, japan := newSite(t).skirmish()
	own, other := china.follow(object{"rich": true, "compact": true}), japan.follow(object{"rich": true})
	own.next()
	version := china.version()
	move := anyLegal(china.view(), rand.New(rand.NewPCG(1, 1)))
	for id := 1; id <= 2; id++ { // The second is a resend, which does not wait.
		own.say(fmt.Sprintf(`{"move_id": %d, "version": %d, "move": %q}`, id, version, move))
	}
	for id := 1; id <= 2; id++ {
		own.until("answers", id).has("version", version+1)
	}
	other.until("version", version+1).lacks("answers")

	own.say(fmt.Sprintf(`{"move_id": 3, "version": %d, "move": "nonsense"}`, version+1))
	own.until("problem.status", 422).has("answers", 3)
	japan.call("POST /chat", object{"text": "still there?"}).is(200)
	own.until("chat.0.text", "still there?").lacks("answers")
}

// completed puts back what a compact view leaves out, as docs/api.md says a client should.
func completed(before object, frame heard) object {
	view := maps.Clone(frame.value.(map[string]any))
	for _, key := range []string{"table", "preferences", "chat"} {
		if view[key] == nil && before[key] != nil {
			view[key] = before[key]
		}
	}
	state, steps := before["state"], frame.list("steps")
	for _, step := range steps {
		if step := step.(map[string]any); step["state"] != nil {
			state = patchtest.Apply(state, step["state"])
			step["state"] = state
		}
	}
	if view["state"] = patchtest.Apply(state, view["state"]); len(steps) > 0 {
		steps[len(steps)-1].(map[string]any)["state"] = view["state"]
	}
	if view["help"] != nil {
		view["help"] = patchtest.Apply(before["help"], view["help"])
	}
	held, _ := before["legal"].([]any)
	legal := []any{}
	for _, edit := range frame.list("legal") {
		if _, adds := edit.(string); adds {
			legal = append(legal, edit)
		} else if count, _ := strconv.Atoi(fmt.Sprint(edit)); count > 0 {
			legal, held = append(legal, held[:count]...), held[count:]
		} else {
			held = held[-count:]
		}
	}
	view["legal"] = legal
	delete(view["table"].(map[string]any), "now")
	return view
}

func wantSameView(t *testing.T, held object, whole heard) {
	t.Helper()
	delete(whole.at("table").(map[string]any), "now")
	sorted := maps.Clone(held)
	sorted["legal"] = slices.Clone(held["legal"].([]any))
	slices.SortFunc(sorted["legal"].([]any), func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	if canonical(sorted) != canonical(whole.value) {
		t.Fatalf("the compact view comes to\n%s\nand the whole one is\n%s", canonical(sorted), canonical(whole.value))
	}
}

func TestACompactViewFollowsAPlayerToAnotherSeat(t *testing.T) {
	player := newSite(t).open(standoff()).sit("p1")
	l := player.follow(object{"rich": true, "compact": true})
	held := completed(nil, l.next())
	player.call("PUT /seat", object{"seat": "p2"}).is(200)
	wantSameView(t, completed(held, l.next()), player.call("GET ?rich=true&since=-1", nil).is(200, "help.ranges.1.least", 417))
}

func TestACompactViewCatchesUpFromAnyVersion(t *testing.T) {
	table, rng := newSite(t).open(humans("county-town", 2)), rand.New(rand.NewPCG(7, 8))
	players := map[string]guest{"china": table.sit("china"), "japan": table.sit("japan")}
	const withState = 200
	for view := table.view(); view.number("moves") < withState+10 && view.at("over") != true; {
		mover := players[view.text("to_move")]
		view = mover.play(anyLegal(mover.view(), rng))
	}
	version := table.version()
	for _, since := range []int{0, 3, version - 5, version - 1, version} {
		for _, who := range []guest{players["china"], players["japan"], table} {
			l := who.follow(object{"rich": true, "compact": true, "since": since})
			held := completed(nil, l.next())
			wantSameView(t, held, who.call(fmt.Sprint("GET ?rich=true&since=", since), nil))
		}
	}
}

// Compact views are built in memory that every table and seat shares.
func TestCompactViewsHoldNothingOfOtherSeatsOrTables(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for i, seats := range [][]string{{"p1", "p2"}, {"p1", "p2", "p3", "p4"}, {"china", "japan"}} {
		t.Run(fmt.Sprint(seats), func(t *testing.T) {
			t.Parallel()
			own := &site{t: t, url: s.url}
			table, rng := own.open(humans(map[string]string{"p1": "nuclear-war", "china": "county-town"}[seats[0]], len(seats))), rand.New(rand.NewPCG(5, uint64(i)))
			guests, lines, held := map[string]guest{"": table}, map[string]*line{}, map[string]object{}
			for _, seat := range seats {
				guests[seat] = table.sit(seat)
			}
			for seat, who := range guests {
				lines[seat] = who.follow(object{"rich": true, "compact": true})
				held[seat] = completed(nil, lines[seat].next())
			}
			for turn := 0; turn < 120 && table.view().at("over") != true; turn++ {
				mover := guests[table.view().text("to_move")]
				version := mover.play(anyLegal(mover.view(), rng)).number("version")
				for seat, who := range guests {
					for held[seat]["version"] != float64(version) {
						held[seat] = completed(held[seat], lines[seat].next())
					}
					wantSameView(t, held[seat], who.call(fmt.Sprint("GET ?rich=true&since=", version-1), nil))
				}
			}
		})
	}
}

func TestCompactViewsHoldAllThatWholeOnesDo(t *testing.T) {
	for game, seats := range map[string][]string{"nuclear-war": {"p1", "p2"}, "county-town": {"china", "japan"}} {
		setup, rng := humans(game, 2), rand.New(rand.NewPCG(3, 4))
		if game == "county-town" {
			setup["time_limit"] = 3600
		}
		table := newSite(t).open(setup)
		players := map[string]guest{seats[0]: table.sit(seats[0])}
		whole := players[seats[0]].follow(object{"rich": true})
		whole.next()
		compact := players[seats[0]].follow(object{"rich": true, "compact": true})
		held, leftOut := completed(nil, compact.next()), 0
		compare := func() {
			t.Helper()
			frame, want := compact.next(), whole.next()
			if frame.at("chat") == nil {
				leftOut++
			}
			held = completed(held, frame)
			wantSameView(t, held, want)
		}
		players[seats[1]] = table.sit(seats[1])
		compare()
		for turn := 0; turn < 400 && table.view().at("over") != true; turn++ {
			mover := players[table.view().text("to_move")]
			switch {
			case turn%11 == 1:
				mover.call("POST /chat", object{"text": fmt.Sprint("line ", turn)}).is(200)
			case turn == 3:
				players[seats[0]].prefer("hints", true)
			case turn == 5:
				table.follow(object{}).next()
			case turn == 7:
				mover.call("POST /rematch", nil).is(200)
			case turn%2 == 0 && mover.rich().at("can_undo") == true:
				mover.undo().is(200)
			default:
				mover.play(anyLegal(mover.view(), rng))
			}
			compare()
		}
		if leftOut < 5 {
			t.Errorf("%s: only %d views left anything out", game, leftOut)
		}
	}
}
