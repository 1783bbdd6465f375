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

// plainStyle pairs carriers with warheads and uses propaganda in peace, with no eye for size or for whom it hits.
var plainStyle = style{
	loadBase: 4, armBase: 2, persuadeBase: 2, hopeBase: -1, dumpBase: -1, voidBase: -0.5, antiBase: -3, whim: 1,
}

var plain = temper{plainStyle, plainStyle}
