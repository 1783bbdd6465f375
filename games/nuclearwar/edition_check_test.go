package nuclearwar

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sandtable-games/sandtable/game"
)

var inAnyOrder = cmpopts.SortSlices(strings.Compare)

// faultsOf lists an error's faults, each as its path and its key.
func faultsOf(err error) (found []string) {
	faults, _ := errors.AsType[game.Faults](err)
	for _, fault := range faults {
		found = append(found, fault.Path+" "+strings.TrimPrefix(fault.Key, "fault."))
	}
	return found
}

func list(n int, format string) string {
	var items []string
	for i := range n {
		items = append(items, fmt.Sprintf(format, i+1))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func TestEditionFaults(t *testing.T) {
	const (
		harmless = "propaganda: [], secrets: [], deal: [1], "
		allDuds  = "chance: spinner, results: [{id: dud, times: 0, share: 1}], "
	)
	for keys, want := range map[string][]string{
		"results: [{id: a, times: 1, sums: [2, 3, 4, 5, 6, 8, 9]}, {id: a, times: 1, sums: [9, 10, 11, 12, 13]}]": {
			"results[1].id repeated_id", "results[1].sums[0] sum_twice", "results[1].sums[4] range", "results sum_missing",
		},
		"chance: spinner, results: [{id: a, times: 101, add: -10001}]":           {"results[0].times range", "results[0].add range", "results no_shares"},
		"chance: spinner, results: " + list(37, "{id: r%d, times: 1, share: 1}"): {"results too_many"},
		"deal: [21, 0, 8, 7, 7]": {"deal[0] few_population_cards", "deal[1] range", "deal[4] few_population_cards"},
		"deal: []":               {"deal deal_length"},
		"population: [{value: 1, copies: 200}, {value: 1, copies: 200}]": {"population[1].value repeated_value", "population many_cards"},
		"population: " + list(25, "{value: %d, copies: 2}"):              {"population too_many"},
		"warheads: [{id: w, copies: 1, megatons: 1, kills: 1}]":          {"warheads few_cards"},
		"warheads: [{id: w, copies: 250, megatons: 0, kills: 10001}]":    {"warheads[0].megatons range", "warheads[0].kills range", "warheads[0].copies many_cards"},
		"propaganda: [{id: a b, copies: 20, amount: 1}, {id: w10, copies: -1, amount: 0}]": {
			"propaganda[0].id bad_id", "propaganda[1].id repeated_id", "propaganda[1].amount range", "propaganda[1].copies range",
		},
		"secrets: " + list(49, "{id: s%d, copies: 1, effect: skip}"):                                           {"secrets[48] many_kinds"},
		"secrets: [{id: s, copies: 1, effect: skip, amount: 2, names: {ja: " + strings.Repeat("核", 81) + "}}]": {"secrets[0].names.ja long_name", "secrets[0].amount idle_amount"},
		"anti_missiles: [{id: a, copies: 1, stops: [atlass]}]":                                                 {"anti_missiles[0].stops[0] unknown_carrier"},
		harmless + "carriers: [], anti_missiles: [{id: a, copies: 1, stops: [atlas]}]":                         {"anti_missiles[0].stops[0] no_carriers", "warheads kills_nobody"},
		harmless + allDuds + "doomsday: true":                                                                  {"warheads kills_nobody"},
		allDuds + "secrets: []":                                                                                {"warheads endless_war"},
	} {
		_, err := Game.ReadEdition([]byte("{extends: dice, " + keys + "}"))
		if diff := cmp.Diff(want, faultsOf(err), inAnyOrder); diff != "" {
			t.Errorf("%s: (-want +got)\n%s%v", keys, diff, err)
		}
	}
}

func TestPairsMustCoverEveryRollOnce(t *testing.T) {
	_, err := Game.ReadEdition([]byte("{extends: dice, chance: pairs, results: [{id: a, times: 1, pairs: [[2, 1], [2, 1], [0, 1]]}]}"))
	counts := map[string]int{}
	for _, fault := range faultsOf(err) {
		counts[fault]++
	}
	want := map[string]int{"results[0].pairs[1] pair_twice": 1, "results[0].pairs[2] range": 1, "results pair_missing": 20}
	if diff := cmp.Diff(want, counts); diff != "" {
		t.Error(diff)
	}
}

func TestPositionFaults(t *testing.T) {
	const sound = "{population: 5, queue: [w10, w10]}"
	for player, want := range map[string][]string{
		"":                               {"players player_count"},
		"{population: 0}":                {"turn dead_turn"},
		"{population: 0, hand: [w10]}":   {"players[1] dead_holds", "turn dead_turn"},
		"{population: -1, queue: [w10]}": {"players[1].population range", "players[1].queue queue_size"},
		"{population: 5, queue: [w100, w100], hand: [gain5, atlaz]}": {
			"players[1].hand[0] held_secret", "players[1].hand[1] unknown_card", "players[1].queue[1] card_used_up",
		},
		"{population: 5, queue: [w10, w10], hand: [w10, w10, w10, w10, w10, w10, w10, w10]}": {"players[1].hand hand_size"},
		"{population: 5, queue: [w10, w10], carrier: w10, lost_turns: -1}":                   {"players[1].carrier face_up", "players[1].lost_turns range"},
		"{population: 5, queue: [w10, w10], carrier: atlas, load: 10}":                       {"players[1].load load"},
		"{population: 5, queue: [w10, w10], carrier: b70, load: 50}":                         {"players[1].load load"},
		"{population: 5, queue: [w10, w10], load: 10}":                                       {"players[1].load load"},
	} {
		_, err := replay("position: {turn: p2, players: [" + strings.TrimSuffix(sound+", "+player, ", ") + "]}")
		for i := range want {
			want[i] = "position." + want[i]
		}
		if diff := cmp.Diff(want, faultsOf(err), inAnyOrder); diff != "" {
			t.Errorf("%s: (-want +got)\n%s%v", player, diff, err)
		}
	}
}
