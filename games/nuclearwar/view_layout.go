package nuclearwar

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// layout is what a client needs to draw an edition.
type layout struct {
	// Cards is in the edition's order: warheads, carriers, anti-missiles, propaganda, secrets.
	Cards      []cardLayout      `json:"cards"`
	Population []populationDraft `json:"population"`
	Chance     string            `json:"chance" enum:"dice,pairs,spinner"`
	Results    []resultLayout    `json:"results"`
	// Rolls gives the result's id for the first die and the second, unless the edition spins.
	Rolls [][]string `json:"rolls,omitempty"`
	// Throws is the same for every edition, so that an editor can read a table that still has faults.
	Throws []throwLayout `json:"throws"`
}

// throwLayout says where an edition's results list one throw of the dice.
type throwLayout struct {
	Dice [2]int `json:"dice"`
	// Sum stands for the throw in a table by sums.
	Sum int `json:"sum"`
	// Pairs stand for it in a table by pairs. The first that a result lists decides.
	Pairs [][2]int `json:"pairs"`
}

type cardLayout struct {
	ID        string      `json:"id"`
	Class     string      `json:"class" set:"CardClass"`
	Copies    int         `json:"copies"`
	Names     *game.Names `json:"names,omitempty"`
	Megatons  int         `json:"megatons,omitempty"`
	Kills     int         `json:"kills,omitempty"`
	Odds      *odds       `json:"odds,omitempty"`
	Capacity  int         `json:"capacity,omitempty"`
	Bomber    bool        `json:"bomber,omitempty"`
	Carries   []string    `json:"carries,omitempty"`
	StoppedBy []string    `json:"stopped_by,omitempty"`
	Stops     []string    `json:"stops,omitempty"`
	Amount    int         `json:"amount,omitempty"`
	Effect    string      `json:"effect,omitempty" set:"Effect"`
	PeaceOnly bool        `json:"peace_only,omitempty"`
	Top       bool        `json:"top,omitempty"`
}

type resultLayout struct {
	resultDraft
	Chance float64 `json:"chance"`
}

// odds is what a warhead does if it is not intercepted and the target has people enough.
type odds struct {
	Least int     `json:"least"`
	Most  int     `json:"most"`
	Mean  float64 `json:"mean"`
	// Doomsday is the chance that it kills everyone.
	Doomsday float64 `json:"doomsday,omitempty"`
	Tolls    []Toll  `json:"tolls"`
}

func oddsOf(tolls []Toll) *odds {
	o := &odds{Tolls: slices.DeleteFunc(slices.Clone(tolls), func(t Toll) bool { return t.Chance == 0 })}
	for i, toll := range o.Tolls {
		if i == 0 || toll.Loss < o.Least {
			o.Least = toll.Loss
		}
		o.Most = max(o.Most, toll.Loss)
		o.Mean += toll.Chance * float64(toll.Loss)
		if toll.Doomsday {
			o.Doomsday += toll.Chance
		}
	}
	return o
}

func (r *rules) Layout() any {
	l := &layout{Population: r.Population, Chance: r.Chance}
	for _, entry := range r.entries() {
		card := r.card(r.kinds[entry.ID])
		l.Cards = append(l.Cards, cardLayout{
			ID: card.ID, Class: classNames[card.Class], Copies: card.Copies, Names: entry.names,
			Megatons: card.Megatons, Kills: card.kills, Odds: card.odds,
			Capacity: card.Capacity, Bomber: card.Bomber, Carries: r.ids(card.fits), StoppedBy: r.ids(card.StoppedBy),
			Stops: entry.stops, Amount: card.Amount, Effect: effectNames[card.Effect], PeaceOnly: card.PeaceOnly, Top: entry.top,
		})
	}
	for i, result := range r.Results {
		l.Results = append(l.Results, resultLayout{result, r.chanceOf(i)})
	}
	for first := 1; first <= dieFaces; first++ {
		for second := 1; second <= dieFaces; second++ {
			l.Throws = append(l.Throws, throwLayout{[2]int{first, second}, first + second, pairsFor(first, second)})
		}
	}
	if r.spinner {
		return l
	}
	for _, row := range r.rolled {
		var ids []string
		for _, result := range row {
			ids = append(ids, r.Results[result].ID)
		}
		l.Rolls = append(l.Rolls, ids)
	}
	return l
}

func (r *rules) chanceOf(result int) float64 {
	return float64(r.weights[result]) / float64(r.totalWeight)
}

func (r *rules) ids(kinds Kinds) (ids []string) {
	for kind := range kinds.All() {
		ids = append(ids, r.id(kind))
	}
	return ids
}
