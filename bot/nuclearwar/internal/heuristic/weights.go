package heuristic

// The weights of a set. One that ends in Worth is multiplied by the card's worth.
const (
	// Laying a warhead that fits the carrier before it.
	warheadFits = iota
	warheadFitsWorth
	warheadFitsInPeace
	// Laying a warhead that nothing will carry.
	warheadWasted
	warheadWastedWorth
	warheadSurplus
	// Laying a carrier, with a warhead in hand for it.
	carrierLoaded
	carrierWorthPerTurn
	carrierFirstWarhead
	carrierUnusedCapacity
	carrierLoadedInPeace
	// Laying a carrier with none.
	carrierEmpty
	carrierEmptyWorth
	// Laying propaganda in peace, and in war.
	propagandaInPeace
	propagandaWorth
	propagandaWorthNearWar
	propagandaInWar
	propagandaWorthInWar
	// Laying an anti-missile.
	antiMissile
	antiMissileWorth
	// Choosing whom to harm, with a warhead and by other means.
	attackTargetSize
	attackShareKilled
	attackTargetArmed
	otherTargetSize
	otherShareTaken
	// holdFire weighs queued propaganda against the warhead that would start a war.
	holdFire
	// interceptThreshold is the least worth of an attack that is intercepted, unless it might kill.
	interceptThreshold
	// CardNoise is how much chance there is in a choice of card.
	CardNoise

	WeightCount
)

// WeightSet weighs what a player looks at.
type WeightSet [WeightCount]float64

// Weights has a set for when two players are alive, and one for more.
type Weights struct{ TwoPlayers, MorePlayers WeightSet }

func forAnyPlayers(s WeightSet) Weights { return Weights{s, s} }

var (
	// Easy is the easy bot's. It always loads a carrier that it has laid, and mostly lays one that it
	// can load, but ignores size, what to keep, and whom it hits.
	Easy = forAnyPlayers(WeightSet{warheadFits: 9, carrierLoaded: 2, propagandaInPeace: 0.5, antiMissile: -1, CardNoise: 4})

	// Normal is the normal bot's. It prefers large cards, keeps what will be useful, and finishes off the weak.
	Normal = forAnyPlayers(WeightSet{
		warheadFits: 6, warheadFitsWorth: 1, warheadWasted: -0.5, warheadWastedWorth: -1,
		carrierLoaded: 1.5, carrierWorthPerTurn: 1, carrierEmpty: -1,
		propagandaInPeace: 1.5, propagandaWorth: 1, propagandaInWar: -0.5, antiMissile: -3, otherShareTaken: 1, CardNoise: 3,
	})

	// Basic plays soundly but ignores the size of cards. The hard bot trains against it, and imagines opponents who play so.
	Basic = forAnyPlayers(WeightSet{
		warheadFits: 4, carrierLoaded: 2, propagandaInPeace: 2, carrierEmpty: -1,
		warheadWasted: -1, propagandaInWar: -0.5, antiMissile: -3, CardNoise: 1,
	})
)

// Initial is the guess that training starts from.
var Initial = forAnyPlayers(WeightSet{
	warheadFits: 2, warheadFitsWorth: 1, warheadWasted: -0.3, warheadWastedWorth: -1, warheadSurplus: 0.1,
	carrierLoaded: 0.3, carrierWorthPerTurn: 1.5, carrierUnusedCapacity: -0.2, carrierEmpty: -0.5,
	propagandaInPeace: 0.3, propagandaWorth: 1.5, propagandaWorthNearWar: -0.7, propagandaInWar: -0.1, propagandaWorthInWar: -0.1,
	antiMissile: -1, antiMissileWorth: -1,
	attackTargetSize: 0.3, otherShareTaken: 1, holdFire: 1, CardNoise: 0.02,
})
