package nuclearwar

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/game"
)

func helpFor(s *State, viewer game.Seat) *help { return s.Help(viewer).(*help) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: (-want +got)\n%s", what, diff)
	}
}

func TestForecasts(t *testing.T) {
	s := play(t, `position: {turn: p1, war: true, players: [
  {population: 30, hand: [w50, anti-p, prop5, atlas], queue: [b70, w20], carrier: polaris},
  {population: 30, queue: [prop5, w10], carrier: atlas}]}, moves: [draw w10]`)
	expect(t, "p1's queue", helpFor(s, 0).Queue, []forecast{
		{Card: "b70", Turns: 0, Outcome: willWait, Scraps: "polaris"},
		{Card: "w20", Turns: 1, Outcome: willFire, Carrier: "b70"},
	})
	expect(t, "p1's choices", helpFor(s, 0).Place, []forecast{
		{Card: "anti-p", Turns: 2, Outcome: thrownAway},
		{Card: "atlas", Turns: 2, Outcome: willWait},
		{Card: "prop5", Turns: 2, Outcome: voidInWar},
		{Card: "w10", Turns: 2, Outcome: willFire, Carrier: "b70", Risky: true},
		{Card: "w50", Turns: 2, Outcome: tooHeavy, Carrier: "b70", Warning: true},
	})
	expect(t, "p2's queue", helpFor(s, 1).Queue, []forecast{
		{Card: "prop5", Turns: 1, Outcome: voidInWar, Scraps: "atlas"},
		{Card: "w10", Turns: 2, Outcome: noCarrier, Warning: true},
	})
}

func TestTheForecastForTheOldestCardComesTrue(t *testing.T) {
	for _, text := range []string{"dice", "{extends: dice, carrier_waits: true}"} {
		for s := range randomStates(edition(t, text), 3, 20) {
			if s.step != Placing || s.phase != takingTurns {
				continue
			}
			outcome, after := helpFor(s, s.actor).Queue[0].Outcome, *s
			after.Apply(s.Pick(0))
			if (outcome == willFire) != (after.step == AimingWarhead) || (outcome == willTakePeople) != (after.step == AimingPropaganda) {
				t.Fatalf("the forecast was %s, and the next step is %s", outcome, stepNames[after.step])
			}
		}
	}
}

func TestCasualtiesBeforeAiming(t *testing.T) {
	aim := helpFor(play(t, skirmish+aiming+"]"), 0).Aim
	// The table's losses for 5 kills, times the rolls that give each.
	const mean = (3*4 + 5*6 + 6*5 + 7*6 + 10*5 + 15*4 + 10*2 + 15*1) / 36.0
	if aim.Least != 0 || aim.Most != 15 || math.Abs(aim.Mean-mean) > 1e-9 || len(aim.Targets) != 2 {
		t.Errorf("got %+v", aim)
	}
	if target := helpFor(play(t, skirmish+defending+"]"), 1).Aim.Targets[0]; math.Abs(target.KillLeast-29.0/36) > 1e-9 || target.KillMost != target.KillLeast {
		t.Errorf("a target who knows that they have 5 is told %+v", target)
	}
}

func TestThePlannerFindsTheBestLoading(t *testing.T) {
	s := play(t, `position: {turn: p1, players: [{population: 90, queue: [w20, w10], carrier: atlas},
  {population: 5, hand: [b70, atlas, w20, w20, w10, w20, w100], queue: [prop5, w10]}]}, moves: [`+retaliating+"]")
	retaliationHelp := helpFor(s, 1).Retaliation
	var plan []string
	for _, shot := range retaliationHelp.Plan {
		plan = append(plan, shot.Move)
		for _, text := range []string{shot.Move + " p1", "pass", "roll 1 2"} {
			m, err := game.ParseMove(s, text)
			if err != nil {
				t.Fatal(err)
			}
			s.Apply(m)
		}
	}
	expect(t, "plan", plan, []string{"fire atlas w20", "fire b70 w20", "drop w20", "drop w10"})
	expect(t, "spare", retaliationHelp.Spare, []string{"prop5", "w10", "w100"})
	expect(t, "pairs", len(retaliationHelp.Shots), 4)
}

func TestEveryFirstShotHasAPlanThatFiresAllItCan(t *testing.T) {
	plans := 0
	for s := range randomStates(edition(t, "dice"), 3, 20) {
		if s.step != Retaliating {
			continue
		}
		for _, first := range helpFor(s, s.actor).Retaliation.Shots {
			after, seat := *s, s.actor
			target := nextAmong(s.living, seat)
			after.players[target].population = maxPopulation
			for _, shot := range append([]plannedShot{{Move: first.Move}}, first.FollowedBy...) {
				for _, text := range []string{shot.Move + " " + seatNames[target], "pass", "roll 1 2"} {
					m, err := game.ParseMove(&after, text)
					if err != nil {
						t.Fatalf("%s, followed by %v: %v", first.Move, first.FollowedBy, err)
					}
					after.Apply(m)
				}
			}
			if left := helpFor(&after, seat).Retaliation.Shots; len(left) > 0 {
				t.Fatalf("%s, followed by %v, leaves %s unfired", first.Move, first.FollowedBy, left[0].Move)
			}
			plans += min(len(first.FollowedBy), 1)
		}
	}
	if plans == 0 {
		t.Error("no first shot had another after it")
	}
}

func TestRangesHoldTheTruth(t *testing.T) {
	for _, name := range []string{"spinner", "party"} {
		for s := range randomStates(edition(t, name), 4, 15) {
			for _, viewer := range []game.Seat{game.Spectator, 1} {
				for seat, populationRange := range helpFor(s, viewer).Ranges {
					if people := s.players[seat].population; people < populationRange.Least || people > *populationRange.Most {
						t.Fatalf("%d people are said to be %d to %d", people, populationRange.Least, *populationRange.Most)
					}
				}
			}
		}
	}
	s := play(t, "players: 6, moves: ["+strings.Repeat("deal 25, ", 4)+strings.Repeat("deal 1, ", 7)+"deal 1]")
	expect(t, "p2, to the holder of every 25", helpFor(s, 0).Ranges[1], populationRange{6, new(60), 24})
}

func TestPopulationCards(t *testing.T) {
	cards := func(s *State) []populationStack { return s.View(0).(*view).Players[0].PopulationCards }
	expect(t, "as dealt", cards(play(t, "players: 2, moves: [deal 5, deal 5, deal 10]")), []populationStack{{10, 1}, {5, 2}})
	expect(t, "with change made", cards(play(t, skirmish+"draw give2, secret give2 p2]")), []populationStack{{25, 1}, {2, 1}, {1, 1}})
}

func TestForcedMoves(t *testing.T) {
	for _, c := range []struct{ moves, discreet, open string }{
		{"", "", ""},
		{"draw gain5", "secret gain5", "secret gain5"},
		{"draw kill10", "", ""},
		{"draw prop5", "", "place prop5"},
		{defending, "", "pass"},
		{aiming + ", target p3", "pass", "pass"},
		{retaliating + ", fire b70 w50 p1, pass, roll 1 1, fire polaris w10 p1, pass, roll 1 1", "", ""},
	} {
		s := play(t, skirmish+c.moves+"]")
		for discreet, want := range map[bool]string{true: c.discreet, false: c.open} {
			got := ""
			if m, forced := s.Forced(discreet); forced {
				got = s.Text(m)
			}
			expect(t, fmt.Sprint(c.moves, ", discreet ", discreet), got, want)
		}
	}
}

func TestEventsAndTalliesOfAKill(t *testing.T) {
	s := play(t, skirmish+defending+", pass]")
	m, _ := game.ParseMove(s, "roll 6 5")
	expect(t, "events", jsonOf(t, s.Events(m, game.Spectator, nil)), `[`+
		`{"kind":"roll","data":{"seat":"p1","other":"p2","carrier":"atlas","warhead":"w20","result":"double","dice":[6,5],"amount":5}},`+
		`{"kind":"loss","data":{"seat":"p2","amount":5}},`+
		`{"kind":"death","data":{"seat":"p2","other":"p1","card":"w20","cause":"attack"}},`+
		`{"kind":"retaliation","data":{"seat":"p2"}}]`)
	var tallies []string
	s.Tally(m, func(chart, key string) { tallies = append(tallies, chart+": "+key) })
	expect(t, "tallies", tallies, []string{"causes_of_death: attack", "times_of_death: in war"})
}
