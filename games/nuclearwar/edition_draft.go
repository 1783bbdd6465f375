package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// draft is an edition as written.
type draft struct {
	game.Heading
	Population   []populationDraft  `json:"population" required:"true" doc:"The population cards."`
	Deal         []int              `json:"deal" required:"true" doc:"Population cards for each player with 2, 3, 4, 5 and 6 players. A shorter list seats fewer."`
	Warheads     []warheadDraft     `json:"warheads" nullable:"true" doc:"The warheads."`
	Carriers     []carrierDraft     `json:"carriers" nullable:"true" doc:"The missiles and bombers."`
	AntiMissiles []antiMissileDraft `json:"anti_missiles" nullable:"true" doc:"The cards that intercept."`
	Propaganda   []propagandaDraft  `json:"propaganda" nullable:"true" doc:"The cards that take people in peace."`
	Secrets      []secretDraft      `json:"secrets" nullable:"true" doc:"The secrets and top secrets."`
	Chance       string             `json:"chance" required:"true" enum:"dice,pairs,spinner" doc:"What decides an attack: the sum of two dice, the pair of dice, or the spinner."`
	Results      []resultDraft      `json:"results" required:"true" doc:"What an attack can do. The target loses kills × times + add."`

	MustFire          bool `json:"must_fire" doc:"A warhead that fits its carrier has to be fired."`
	SecretRetaliation bool `json:"secret_retaliation" doc:"A player killed by a secret is owed a final retaliation."`
	Doomsday          bool `json:"doomsday" doc:"The result named triple, on 100 megatons or more, kills everyone."`
	InterceptorNext   bool `json:"interceptor_next" doc:"The last player to intercept in a turn has the next turn."`
	Rearm             bool `json:"rearm" doc:"When peace ends a war, each player may lay a new queue."`
	CarrierWaits      bool `json:"carrier_waits" doc:"A face-up carrier stays until it is used or another carrier replaces it."`
	Redeal            bool `json:"redeal" doc:"Deal again, at most 20 times, when a player dies before the first turn."`
	// Shelters is left out when off, so that editions without it are written, and fingerprinted, as they always were.
	Shelters bool `json:"shelters,omitempty" doc:"Nobody loses their last million until three turns for each player have been played."`
}

type populationDraft struct {
	Value  int `json:"value" required:"true" doc:"Millions of people on the card."`
	Copies int `json:"copies" required:"true" doc:"How many there are."`
}

type warheadDraft struct {
	ID       string      `json:"id" required:"true" doc:"The card's name in moves."`
	Copies   int         `json:"copies" required:"true" doc:"How many the deck holds."`
	Megatons int         `json:"megatons" required:"true" doc:"How much of a carrier's capacity it takes."`
	Kills    int         `json:"kills" required:"true" doc:"Millions killed, before the result changes that."`
	Names    *game.Names `json:"names,omitempty" doc:"What players call it."`
}

type carrierDraft struct {
	ID       string      `json:"id" required:"true" doc:"The card's name in moves."`
	Copies   int         `json:"copies" required:"true" doc:"How many the deck holds."`
	Capacity int         `json:"capacity" required:"true" doc:"The most megatons that it carries."`
	Bomber   bool        `json:"bomber,omitempty" doc:"It drops several warheads, up to its capacity in all."`
	Names    *game.Names `json:"names,omitempty" doc:"What players call it."`
}

type antiMissileDraft struct {
	ID     string      `json:"id" required:"true" doc:"The card's name in moves."`
	Copies int         `json:"copies" required:"true" doc:"How many the deck holds."`
	Stops  []string    `json:"stops" nullable:"true" required:"true" doc:"The ids of the carriers that it intercepts."`
	Names  *game.Names `json:"names,omitempty" doc:"What players call it."`
}

type propagandaDraft struct {
	ID     string      `json:"id" required:"true" doc:"The card's name in moves."`
	Copies int         `json:"copies" required:"true" doc:"How many the deck holds."`
	Amount int         `json:"amount" required:"true" doc:"Millions taken from an opponent."`
	Names  *game.Names `json:"names,omitempty" doc:"What players call it."`
}

type secretDraft struct {
	ID        string      `json:"id" required:"true" doc:"The card's name in moves."`
	Copies    int         `json:"copies" required:"true" doc:"How many the deck holds."`
	Effect    string      `json:"effect" required:"true" enum:"gain,give,steal,skip,skip-self,lose,kill" doc:"What it does."`
	Amount    int         `json:"amount,omitempty" doc:"Millions gained, given, taken or lost. A lost turn has none."`
	PeaceOnly bool        `json:"peace_only,omitempty" doc:"It is void in war."`
	Top       bool        `json:"top,omitempty" doc:"It is printed as a top secret, which changes no rule."`
	Names     *game.Names `json:"names,omitempty" doc:"What players call it."`
}

type resultDraft struct {
	ID          string      `json:"id" required:"true" doc:"The result's name in moves."`
	Times       int         `json:"times" required:"true" doc:"What the warhead's kills are multiplied by."`
	Add         int         `json:"add,omitempty" doc:"Millions added after that; may be negative."`
	Sums        []int       `json:"sums,omitempty" doc:"With chance: dice, the sums that give this result."`
	Pairs       [][2]int    `json:"pairs,omitempty" doc:"With chance: pairs, the first and second die that give this result. A pair also serves for its reverse, unless that is listed too."`
	Share       int         `json:"share,omitempty" doc:"With chance: spinner, this result's part of the dial."`
	CarrierLost bool        `json:"carrier_lost,omitempty" doc:"A misfire: even a bomber with room left is discarded."`
	Names       *game.Names `json:"names,omitempty" doc:"What players call it."`
}
