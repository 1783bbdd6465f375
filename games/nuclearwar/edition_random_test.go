package nuclearwar

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

func TestGeneratedEditionsCanBePlayedToTheEnd(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(rt *rapid.T) {
		d := anyDraft(rt)
		if _, faults := d.Compile(); faults != nil {
			rt.Skip(faults)
		}
		e, err := Game.ReadEdition([]byte(jsonOf(t, d)))
		if err != nil {
			rt.Fatal(err)
		}
		gametest.Run(rt, e, rapid.IntRange(e.Rules.Players()).Draw(rt, "players"), 1)
	})
}

// anyDraft makes editions that are mostly valid, and often only just: with barely enough cards, they
// reshuffle all the time.
func anyDraft(t *rapid.T) *draft {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	flip := func() bool { return rapid.Bool().Draw(t, "flip") }
	d := &draft{
		Heading: game.Heading{Format: 1, Game: Game.Name, Name: "generated"},
		Chance:  []string{"dice", "pairs", "spinner"}[number(0, 2)],

		MustFire: flip(), SecretRetaliation: flip(), Doomsday: flip(), InterceptorNext: flip(),
		Rearm: flip(), CarrierWaits: flip(), Redeal: flip(), Shelters: flip(),
	}
	for range number(1, mostPlayers-1) {
		d.Deal = append(d.Deal, number(1, 3))
	}
	for i := range number(1, 4) {
		d.Population = append(d.Population, populationDraft{Value: 5*i + number(1, 5), Copies: number(0, 9)})
	}
	d.Population[0].Copies += 3 * (len(d.Deal) + 1)

	plain := 0
	copies := func() int {
		n := number(0, 6)
		plain += n
		return n
	}
	var carriers []string
	for i := range number(1, 5) {
		carriers = append(carriers, fmt.Sprint("c", i))
		d.Carriers = append(d.Carriers, carrierDraft{ID: carriers[i], Copies: copies(), Capacity: 10 * number(1, 12), Bomber: flip()})
	}
	for i := range number(1, 5) {
		d.Warheads = append(d.Warheads, warheadDraft{ID: fmt.Sprint("w", i), Copies: copies(), Megatons: 10 * number(1, 10), Kills: number(0, 20)})
	}
	for i := range number(0, 3) {
		d.AntiMissiles = append(d.AntiMissiles, antiMissileDraft{ID: fmt.Sprint("a", i), Copies: copies(), Stops: carriers[:number(0, len(carriers))]})
	}
	for i := range number(0, 3) {
		d.Propaganda = append(d.Propaganda, propagandaDraft{ID: fmt.Sprint("宣传", i), Copies: copies(), Amount: number(1, 20)})
	}
	short := max(cardsPerPlayer*(len(d.Deal)+1)-plain, 0)
	d.Warheads[0].Copies += short / 2
	d.Carriers[0].Copies += short - short/2
	for i := range number(0, 12) {
		effect := Effect(number(int(Give), int(Lose)))
		secret := secretDraft{ID: fmt.Sprint("s", i), Copies: number(0, 4), Effect: effectNames[effect], PeaceOnly: flip()}
		if effect != Skip && effect != SkipSelf {
			secret.Amount = number(1, 8)
		}
		d.Secrets = append(d.Secrets, secret)
	}

	for _, id := range []string{doomsdayResult, "b", "c", "d"}[:number(1, 4)] {
		d.Results = append(d.Results, resultDraft{ID: id, Times: number(0, 3), Add: number(-3, 5), Share: number(0, 9), CarrierLost: flip()})
	}
	for pair := range dieFaces * dieFaces {
		result := &d.Results[number(0, len(d.Results)-1)]
		if result.Pairs = append(result.Pairs, [2]int{pair/dieFaces + 1, pair%dieFaces + 1}); pair >= 2 && pair <= 2*dieFaces {
			result.Sums = append(result.Sums, pair)
		}
	}
	return d
}

func TestTheLargestEditionCanBePlayed(t *testing.T) {
	gametest.Run(t, edition(t, "{extends: spinner, anti_missiles: [], propaganda: []"+
		", population: "+list(maxPopulationKinds, "{value: %d, copies: 10}")+
		", warheads: "+list(30, "{id: w%[1]d, copies: 4, megatons: %[1]d, kills: %[1]d}")+
		", carriers: "+list(30, "{id: c%[1]d, copies: 4, capacity: %[1]d0, bomber: true}")+
		", secrets: "+list(3, "{id: s%[1]d, copies: 5, effect: kill, amount: %[1]d}")+"}"), mostPlayers, 2)
}

func TestRedealingStops(t *testing.T) {
	e := edition(t, "{extends: dice, redeal: true, population: [{value: 1, copies: 40}], secrets: [{id: s, copies: 150, effect: lose, amount: 99}]}")
	most := 0
	for s := range randomStates(e, 2, 1) {
		most = int(s.redeals)
	}
	expect(t, "redeals", most, mostRedeals)
}
