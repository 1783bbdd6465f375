package countytown

import "github.com/sandtable-games/sandtable/game"

// Phrases holds all that the puzzles say.
var Phrases = new(game.Phrasebook)

var (
	goalTown    = Phrases.Add("puzzle.goal.town", "C10", "China's last attacks: clear the town.")
	goalRaiders = Phrases.Add("puzzle.goal.raiders", "C10", "China's last attacks: eliminate the raiders.")
	goalBoth    = Phrases.Add("puzzle.goal.both", "C10", "China's last attacks: clear the town and eliminate the raiders.")
	goalReturn  = Phrases.Add("puzzle.goal.return", "C10", "Japan's last attacks: get one unit back into the town.")

	halfAnAttack = Phrases.Add("puzzle.refusal.half_an_attack", "C7", "send an attack whole, up to its fight")
	noResigning  = Phrases.Add("puzzle.refusal.resign", "", "nobody resigns in a puzzle")

	wrongEnd       = Phrases.Add("puzzle.wrong.end", "C10", "This is the last turn, and the goal is not yet safe.")
	wrongUncovered = Phrases.Add("puzzle.wrong.uncovered", "C7", "A unit attacks only once, and that leaves nobody to attack {{space}}.")
	wrongGun       = Phrases.Add("puzzle.wrong.gun", "C7", "The gun fires only once, and its shell is needed against {{space}}.")
	wrongNeeded    = Phrases.Add("puzzle.wrong.needed", "C7", "{{unit}} can attack only once, and is needed against {{space}}.")
	wrongReserve   = Phrases.Add("puzzle.wrong.reserve", "C8", "Keep {{unit}} back, to attack the defenders again if they retreat to {{space}}.")
	wrongParty     = Phrases.Add("puzzle.wrong.party", "C7", "This attack is better without {{unit}}.")
	wrongNoGun     = Phrases.Add("puzzle.wrong.no_gun", "C7", "The gun belongs in this attack: its shell is worth a column.")
	wrongWeak      = Phrases.Add("puzzle.wrong.weak", "C7", "{{unit}} can be spared for this attack, and should join it.")
	wrongFaction   = Phrases.Add("puzzle.wrong.faction", "C7", "This is a fight for {{unit}}. Communists and Nationalists never attack together.")
	wrongOpenWay   = Phrases.Add("puzzle.wrong.open_way", "C8", "Too soon: {{unit}} could retreat to {{space}}. Close that way first.")
	wrongShelter   = Phrases.Add("puzzle.wrong.shelter", "C7", "Too soon: {{unit}} may yet retreat to {{space}}, and a space can be attacked only once.")
	wrongEscape    = Phrases.Add("puzzle.wrong.escape", "C8", "If driven back now, {{unit}} would get away to {{space}}.")
	wrongOrder     = Phrases.Add("puzzle.wrong.order", "C7", "Another attack has to come before this one.")
	wrongHold      = Phrases.Add("puzzle.wrong.hold", "C7", "The shell is worth a column, and there is no later turn to save it for.")
	wrongShell     = Phrases.Add("puzzle.wrong.shell", "C7", "Here the column without the shell has more of the results that you need.")
	wrongStay      = Phrases.Add("puzzle.wrong.stay", "C8", "Left empty, {{space}} is a way for the enemy to retreat or come back.")
	wrongStayOut   = Phrases.Add("puzzle.wrong.stay_out", "C10", "Only a unit inside the town wins the game.")
	wrongLeave     = Phrases.Add("puzzle.wrong.leave", "C3", "{{unit}} is needed at {{space}}, where it bars the enemy's way.")
	wrongOther     = Phrases.Add("puzzle.wrong.other", "C8", "Another choice leaves your units better placed.")

	rightCutOff  = Phrases.Add("puzzle.right.cut_off", "C8", "Take {{space}} first: that closes the retreat from {{from}}.")
	rightTrapped = Phrases.Add("puzzle.right.trapped", "C8", "The defenders of {{space}} have no retreat, so even a retreat result hits them.")
	rightAgain   = Phrases.Add("puzzle.right.again", "C8", "Attack {{space}} first: if its defenders retreat to {{via}}, you can attack them again.")
	rightGun     = Phrases.Add("puzzle.right.gun", "C7", "The gun joins the attack on {{space}}, where its shell is worth a column.")
	rightSpare   = Phrases.Add("puzzle.right.spare", "C7", "Attack {{space}} without {{unit}}, which is needed against {{via}}.")
	rightAttack  = Phrases.Add("puzzle.right.attack", "C7", "Attack {{space}} with the marked units.")
	rightShell   = Phrases.Add("puzzle.right.shell", "C7", "Fire: the shell is worth a column.")
	rightBlock   = Phrases.Add("puzzle.right.block", "C8", "Advance {{unit}}, to close {{space}} to the enemy.")
	rightEnter   = Phrases.Add("puzzle.right.enter", "C10", "Advance {{unit}} into the town.")
	rightStay    = Phrases.Add("puzzle.right.stay", "C8", "Stay: advancing gains nothing here.")
	rightOther   = Phrases.Add("puzzle.right.other", "C8", "This choice keeps your best chance.")

	// These tell a right attack from a wrong one on the same space.
	rightCutOffAlone = Phrases.Add("puzzle.right.cut_off_alone", "C8", "Take {{space}} first, with {{unit}} alone: that closes the retreat from {{from}}.")
	rightAlone       = Phrases.Add("puzzle.right.alone", "C7", "Attack {{space}} with {{unit}} alone.")
	rightPair        = Phrases.Add("puzzle.right.pair", "C7", "Attack {{space}} with {{unit}} and {{other}}, and no others.")
	rightWith        = Phrases.Add("puzzle.right.with", "C7", "Attack {{space}} with the {{number}} marked units: {{unit}} must be among them.")
	rightWithout     = Phrases.Add("puzzle.right.without", "C7", "Attack {{space}} with only the {{number}} marked units: {{unit}} stays out.")
)
