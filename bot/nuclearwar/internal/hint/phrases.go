package hint

import "github.com/sandtable-games/sandtable/game"

// Phrases holds the reasons for hints, and all else that the coach says of this game.
var Phrases = new(game.Phrasebook)

var (
	hintOnly      = Phrases.Add("hint.only", "", "This is your only move.")
	hintLoad      = Phrases.Add("hint.load", "N4", "{{warhead}} fits {{carrier}}, which comes up before it, so it can be fired.")
	hintArm       = Phrases.Add("hint.arm", "N4", "{{carrier}} can carry the {{warhead}} in your hand, if you lay that next.")
	hintHope      = Phrases.Add("hint.hope", "N4", "You hold no warhead for {{carrier}} yet, but you may draw one in time.")
	hintPersuade  = Phrases.Add("hint.persuade", "N4", "If peace holds, {{card}} takes people from an opponent and gives them to you.")
	hintDump      = Phrases.Add("hint.dump", "N4", "{{card}} will probably do nothing, but it is the card that you can best spare.")
	hintFinish    = Phrases.Add("hint.finish", "N7", "{{seat}} may have few people left, so this could finish them.")
	hintLeader    = Phrases.Add("hint.leader", "", "{{seat}} seems to have the most people of your opponents.")
	hintTarget    = Phrases.Add("hint.target", "", "Aiming at {{seat}} gave you the best chances when the game was played on.")
	hintStrike    = Phrases.Add("hint.strike", "N6", "Every loss brings {{seat}}, your last opponent, closer to defeat.")
	hintGive      = Phrases.Add("hint.give", "N5", "These people will do you the least harm with {{seat}}.")
	hintSecret    = Phrases.Add("hint.secret", "N2", "All your secrets must be played, and {{card}} is as safe as any to play now.")
	hintHoldPeace = Phrases.Add("hint.hold_peace", "N6", "Firing would start a war, and peace serves you better for now.")
	hintHoldFear  = Phrases.Add("hint.hold_fear", "N7", "A kill now would bring a final retaliation that could cost you the game.")
	hintIntercept = Phrases.Add("hint.intercept", "N6", "{{card}} stops this attack, and you draw a card in its place.")
	hintSave      = Phrases.Add("hint.save", "N6", "Your anti-missile is likely to be worth more against a later attack.")
	hintRetaliate = Phrases.Add("hint.retaliate", "N7", "Whatever you do not fire is lost, so fire {{warhead}} now.")
	hintKeep      = Phrases.Add("hint.keep", "N9", "Your queue is as good as any that you could lay now.")
	hintRearm     = Phrases.Add("hint.rearm", "N9", "Rearming costs nothing, and lets you lay cards that suit the peace.")
)

var (
	aimStrike    = Phrases.Add("hint.aim.strike", "", "Strike {{seat}} this turn.")
	aimHold      = Phrases.Add("hint.aim.hold", "", "Hold your fire this turn.")
	aimPersuade  = Phrases.Add("hint.aim.persuade", "", "Win people over while the peace lasts.")
	aimSecrets   = Phrases.Add("hint.aim.secrets", "", "Make the best of your secrets.")
	aimSurvive   = Phrases.Add("hint.aim.survive", "", "Save as many people as you can, now and later.")
	aimRetaliate = Phrases.Add("hint.aim.retaliate", "", "Have the last word.")
	aimPeace     = Phrases.Add("hint.aim.peace", "", "Get your queue ready for the peace.")
	aimArm       = Phrases.Add("hint.aim.arm", "", "Prepare an attack: a carrier first, and then a warhead that fits.")
	aimWait      = Phrases.Add("hint.aim.wait", "", "Keep your best cards, and wait for a better draw.")

	// The aims of plans whose steps differ in theirs.
	aimLayStrike     = Phrases.Add("hint.aim.lay_strike", "", "Lay a card for later, and strike {{seat}} this turn.")
	aimLayHold       = Phrases.Add("hint.aim.lay_hold", "", "Lay a card for later, and hold your fire this turn.")
	aimLayPersuade   = Phrases.Add("hint.aim.lay_persuade", "", "Lay a card for later, and win people over with the one that comes up.")
	aimPersuadeArm   = Phrases.Add("hint.aim.persuade_arm", "", "Win people over with one card, and prepare an attack with the other.")
	aimSpareArm      = Phrases.Add("hint.aim.spare_arm", "", "Give up a card that you can spare, and prepare an attack with the other.")
	aimSparePersuade = Phrases.Add("hint.aim.spare_persuade", "", "Give up a card that you can spare, and win people over with the other.")

	exceptCarrier     = Phrases.Add("hint.except.carrier", "N4", "You would usually follow {{carrier}} with {{warhead}}, but when the game was played on, giving up the carrier did better.")
	exceptPass        = Phrases.Add("hint.except.pass", "N6", "You would usually intercept, but an anti-missile works only once, and a worse attack may follow.")
	exceptAntiMissile = Phrases.Add("hint.except.anti_missile", "N4", "Anti-missiles usually stay in the hand, but you must lay something, and your other cards are worth more than {{card}}.")
	exceptWarhead     = Phrases.Add("hint.except.warhead", "N4", "A warhead usually follows a carrier that can lift it, but you must lay something, and you will miss {{card}} least.")
	exceptPropaganda  = Phrases.Add("hint.except.propaganda", "N4", "Propaganda does nothing in war, so {{card}} is a cheap card to give up.")
)
