package nuclearwar

// A style weighs what a rule-of-thumb player looks at. Each constant names one weight.
const (
	// Laying a warhead that fits the carrier before it.
	loadBase = iota
	loadWorth
	loadInPeace
	// Laying a warhead that nothing will carry.
	dumpBase
	dumpWorth
	dumpSurplus
	// Laying a carrier, with a warhead in hand for it.
	armBase
	armPerTurn
	armFirst
	armUnused
	armInPeace
	// Laying a carrier with none.
	hopeBase
	hopeWorth
	// Laying propaganda in peace, and in war.
	persuadeBase
	persuadeWorth
	persuadeUnderThreat
	voidBase
	voidWorth
	// Laying an anti-missile.
	antiBase
	antiWorth
	// Choosing whom to harm, with a warhead and by other means.
	strikeLarge
	strikeDying
	strikeArmed
	drainLarge
	drainDying
	// holdFire weighs queued propaganda against the warhead that would start a war.
	holdFire
	// saveAnti is the least worth of an attack that is intercepted, unless it might kill.
	saveAnti
	// whim is how much chance there is in a choice of card.
	whim

	weights
)

type style [weights]float64

// temper is a style for a duel, and one for more players.
type temper struct{ Duel, Crowd style }

func always(s style) temper { return temper{s, s} }

var (
	// casual is the easy bot. It always loads a carrier that it has laid, and mostly lays one that it
	// can load, but has no eye for size, for what to keep, or for whom it hits.
	casual = always(style{loadBase: 9, armBase: 2, persuadeBase: 0.5, antiBase: -1, whim: 4})

	// steady is the normal bot. It prefers large cards, keeps what will be useful, and finishes off the weak.
	steady = always(style{
		loadBase: 6, loadWorth: 1, dumpBase: -0.5, dumpWorth: -1, armBase: 1.5, armPerTurn: 1, hopeBase: -1,
		persuadeBase: 1.5, persuadeWorth: 1, voidBase: -0.5, antiBase: -3, drainDying: 1, whim: 3,
	})

	// plain is a player of sound habits and no finesse, whom the hard bot learned against and imagines.
	plain = always(style{
		loadBase: 4, armBase: 2, persuadeBase: 2, hopeBase: -1, dumpBase: -1, voidBase: -0.5, antiBase: -3, whim: 1,
	})
)
