package countytown

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/sandtable-games/sandtable/hex"
)

// A dictionary is a JSON object as a list sorted by key. Building and comparing maps took a third of a server's time.
type dictionary[V any] []entry[V]

type entry[V any] struct {
	Key   string
	Value V
}

// SortedByKey tells the writers of patches and schemas what this list is.
func (dictionary[V]) SortedByKey() {}

func (d dictionary[V]) MarshalJSON() ([]byte, error) { return json.Marshal(d.asMap()) }

func (d dictionary[V]) asMap() map[string]V {
	entries := make(map[string]V, len(d))
	for _, e := range d {
		entries[e.Key] = e.Value
	}
	return entries
}

// byUnit returns a dictionary with a value for each unit's id, in the memory of d if that has room.
func byUnit[V any](d dictionary[V], r *Rules, units Units, value func(Unit) V) dictionary[V] {
	d = emptied(d, units.Count())
	for _, u := range r.idOrder {
		if units.Has(u) {
			d = append(d, entry[V]{r.id(u), value(u)})
		}
	}
	return d
}

// emptied returns an empty list, never nil, with room for so many items.
func emptied[List ~[]T, T any](list List, room int) List {
	if list == nil || cap(list) < room {
		return make(List, 0, room)
	}
	return list[:0]
}

// bySpace returns a dictionary with a value for each space's name.
func bySpace[V any](spaces hex.Set, value func(hex.Space) V) dictionary[V] {
	d := make(dictionary[V], 0, spaces.Count())
	for space := range nameOrder.of(spaces) {
		d = append(d, entry[V]{spaceNames[space], value(space)})
	}
	return d
}

var (
	nameOrder    = newSpaceOrder(func(a, b hex.Space) int { return cmp.Compare(spaceNames[a], spaceNames[b]) })
	readingOrder = newSpaceOrder(func(a, b hex.Space) int { return cmp.Compare(readingRank(a), readingRank(b)) })
)

// A spaceOrder sorts a set of spaces by making a set of their places in the order.
type spaceOrder struct{ placeOf, at [256]hex.Space }

func newSpaceOrder(compare func(a, b hex.Space) int) *spaceOrder {
	o := new(spaceOrder)
	for space := range hex.Nowhere {
		o.at[space] = space
	}
	slices.SortStableFunc(o.at[:hex.Nowhere], compare)
	for place, space := range o.at[:hex.Nowhere] {
		o.placeOf[space] = hex.Space(place)
	}
	return o
}

func (o *spaceOrder) of(spaces hex.Set) func(yield func(hex.Space) bool) {
	return func(yield func(hex.Space) bool) {
		var places hex.Set
		for space := range spaces.All() {
			places.Add(o.placeOf[space])
		}
		for place := range places.All() {
			if !yield(o.at[place]) {
				return
			}
		}
	}
}
