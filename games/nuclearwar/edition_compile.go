package nuclearwar

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// cardEntry is a card as written, whichever list it stands in.
type cardEntry struct {
	Card
	path   string
	names  *game.Names
	stops  []string
	effect string
	top    bool
}

// entries lists the cards in the edition's order.
func (d *draft) entries() (all []cardEntry) {
	add := func(list string, i int, e cardEntry) {
		e.path = fmt.Sprintf("%s[%d]", list, i)
		all = append(all, e)
	}
	for i, c := range d.Warheads {
		add("warheads", i, cardEntry{names: c.Names, Card: Card{ID: c.ID, Class: Warhead, Copies: c.Copies, Megatons: c.Megatons, kills: c.Kills}})
	}
	for i, c := range d.Carriers {
		add("carriers", i, cardEntry{names: c.Names, Card: Card{ID: c.ID, Class: Carrier, Copies: c.Copies, Capacity: c.Capacity, Bomber: c.Bomber}})
	}
	for i, c := range d.AntiMissiles {
		add("anti_missiles", i, cardEntry{names: c.Names, stops: c.Stops, Card: Card{ID: c.ID, Class: AntiMissile, Copies: c.Copies}})
	}
	for i, c := range d.Propaganda {
		add("propaganda", i, cardEntry{names: c.Names, Card: Card{ID: c.ID, Class: Propaganda, Copies: c.Copies, Amount: c.Amount}})
	}
	for i, c := range d.Secrets {
		effect := Effect(max(slices.Index(effectNames[:], c.Effect), 0))
		add("secrets", i, cardEntry{names: c.Names, effect: c.Effect, top: c.Top, Card: Card{
			ID: c.ID, Class: Secret, Copies: c.Copies, Amount: c.Amount, Effect: effect, PeaceOnly: c.PeaceOnly,
		}})
	}
	return all
}

// Compile checks the draft and returns its rules, or else every fault in it.
func (d *draft) Compile() (game.Rules, game.Faults) {
	c := checker{draft: d}
	r := &rules{draft: *d, spinner: d.Chance == "spinner"}
	entries := d.entries()
	c.checkPopulation()
	c.checkCards(entries)
	c.checkResults(r)
	c.checkEnding(entries)
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	r.buildBank()
	r.buildDeck(entries)
	return r, nil
}

func (r *rules) buildBank() {
	var copies cardCounts
	r.values = []int{0}
	byValue := func(a, b populationDraft) int { return cmp.Compare(a.Value, b.Value) }
	for _, card := range slices.SortedFunc(slices.Values(r.Population), byValue) {
		copies[len(r.values)] = uint8(card.Copies)
		r.values = append(r.values, card.Value)
		r.meanValue += float64(card.Value * card.Copies)
	}
	r.bank = newIndexedPile(&copies)
	r.meanValue /= float64(r.bank.size)
}

func (r *rules) buildDeck(entries []cardEntry) {
	slices.SortFunc(entries, func(a, b cardEntry) int { return cmp.Compare(a.ID, b.ID) })
	r.kinds = make(map[string]Kind, len(entries))
	for i, e := range entries {
		kind := Kind(i + 1)
		r.cards[kind], r.kinds[e.ID], r.copies[kind] = e.Card, kind, uint8(e.Copies)
		r.drawTexts[kind] = verbNames[draw] + " " + e.ID
		r.all |= only(kind)
		r.classes[e.Class] |= only(kind)
	}
	r.deck = newIndexedPile(&r.copies)
	for _, e := range entries {
		for _, carrier := range e.stops {
			r.card(r.kinds[carrier]).StoppedBy |= only(r.kinds[e.ID])
		}
	}
	for kind := range r.classes[Warhead].All() {
		warhead := r.card(kind)
		for i, result := range r.Results {
			warhead.Tolls = append(warhead.Tolls, r.toll(warhead, result, r.chanceOf(i)))
		}
		warhead.odds = oddsOf(warhead.Tolls)
		for carrier := range r.classes[Carrier].All() {
			if r.fits(carrier, 0, kind) {
				r.card(carrier).fits |= only(kind)
			}
		}
	}
}

// toll works out what a result does with a warhead (N6.4, N9).
func (d *draft) toll(warhead *Card, result resultDraft, chance float64) Toll {
	return Toll{
		Result: result.ID, Chance: chance, Loss: max(warhead.kills*result.Times+result.Add, 0),
		Doomsday: d.Doomsday && result.ID == doomsdayResult && warhead.Megatons >= doomsdayMegatons,
	}
}
