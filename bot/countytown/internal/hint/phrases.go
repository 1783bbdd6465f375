package hint

import "github.com/sandtable-games/sandtable/game"

// Phrases holds the reasons for hints.
var Phrases = new(game.Phrasebook)

var (
	hintBesiegers  = Phrases.Add("hint.setup.besiegers", "", "Stack strong units to storm a wall, and keep every ring hex in your zones of control so that the raiders cannot slip out.")
	hintGarrison   = Phrases.Add("hint.setup.garrison", "", "Man the walls that the besiegers face, and keep the raiders out of their reach.")
	hintGuerrillas = Phrases.Add("hint.setup.guerrillas", "", "Use the guerrillas to delay the relief and to close the gaps round the town.")
	hintRelief     = Phrases.Add("hint.setup.relief", "", "Enter where the way to the town is shortest and least guarded.")

	hintStrike  = Phrases.Add("hint.move.strike", "", "Move {{unit}} to {{space}}, from where it can attack {{other}}.")
	hintCut     = Phrases.Add("hint.move.cut", "", "Move {{unit}} to {{space}} to close a line of retreat for {{other}}.")
	hintHunt    = Phrases.Add("hint.move.hunt", "", "Move {{unit}} to {{space}} to close in on the raiders: China cannot win while they live.")
	hintScreen  = Phrases.Add("hint.move.screen", "", "Move {{unit}} to {{space}} to stand in the way of the relief.")
	hintSeal    = Phrases.Add("hint.move.seal", "", "Move {{unit}} to {{space}} to guard a way into and out of the town.")
	hintClose   = Phrases.Add("hint.move.approach", "", "Move {{unit}} to {{space}}, on its way to the town.")
	hintEnter   = Phrases.Add("hint.move.enter", "", "Move {{unit}} into the town at {{space}}: the town decides the game.")
	hintHold    = Phrases.Add("hint.move.hold", "", "Move {{unit}} to {{space}} to make the town harder to take.")
	hintFlee    = Phrases.Add("hint.move.flee", "", "Move {{unit}} to {{space}}: Japan wins if the raiders survive.")
	hintRest    = Phrases.Add("hint.move.rest", "", "Move {{unit}} to {{space}}, away from the enemy, where it can recover.")
	hintRegroup = Phrases.Add("hint.move.regroup", "", "Move {{unit}} to {{space}}, where it is better placed for the enemy's turn.")
	hintMoved   = Phrases.Add("hint.move.end", "", "Your units are well placed. End the phase.")

	hintAttack  = Phrases.Add("hint.combat.attack", "", "Attack {{space}} with {{attack}} against {{defence}}: a {{percent}}% chance to hit the defenders or drive them out.")
	hintJoin    = Phrases.Add("hint.combat.join", "", "Add {{unit}} to the attack for a better column.")
	hintFight   = Phrases.Add("hint.combat.fight", "", "No other unit is better used here. Fight.")
	hintFought  = Phrases.Add("hint.combat.end", "", "No attack that is left is worth its risk. End the phase.")
	hintShell   = Phrases.Add("hint.combat.shell", "", "Fire a shell: the better column is worth it here.")
	hintSave    = Phrases.Add("hint.combat.save", "", "Keep the shell: it would change too little here.")
	hintHit     = Phrases.Add("hint.combat.hit", "", "Let {{unit}} take the hit: that costs you least.")
	hintRetreat = Phrases.Add("hint.combat.retreat", "", "Retreat {{unit}} to {{space}}, the best place open to it.")
	hintAdvance = Phrases.Add("hint.combat.advance", "", "Advance {{unit}} to take {{space}}.")
	hintStay    = Phrases.Add("hint.combat.stay", "", "Stay: your units do more good where they are.")
)
