package expert

import "github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"

var (
	whenOpening = hint.Phrases.Add("coach.when.opening", "", "Before the first turn")
	whenTurn    = hint.Phrases.Add("coach.when.turn", "", "Turn {{turn}}")

	warnWarhead     = hint.Phrases.Add("coach.warn.warhead", "N4", "Nothing in your queue can carry {{card}}, so it will be wasted.")
	warnAntiMissile = hint.Phrases.Add("coach.warn.anti_missile", "N6", "{{card}} works only from your hand. In the queue it is thrown away.")
	warnCarrier     = hint.Phrases.Add("coach.warn.carrier", "N4", "{{carrier}} is waiting for a warhead, and {{warhead}} in your hand fits it.")
	warnPropaganda  = hint.Phrases.Add("coach.warn.propaganda", "N4", "{{card}} does nothing while the war lasts, and you have a better card to lay.")
	warnPass        = hint.Phrases.Add("coach.warn.pass", "N6", "You hold an anti-missile that stops this attack.")
	warnDone        = hint.Phrases.Add("coach.warn.done", "N7", "You can still fire. Whatever you keep is lost.")

	whyWarhead     = hint.Phrases.Add("coach.why.warhead", "N4", "No carrier ahead of {{card}} could lift it, so it was a turn and a warhead thrown away.")
	whyAntiMissile = hint.Phrases.Add("coach.why.anti_missile", "N6", "{{card}} could protect you only from your hand.")
	whyCarrier     = hint.Phrases.Add("coach.why.carrier", "N4", "{{carrier}} was waiting for a warhead, and you held {{warhead}}, which fits it.")
	whyPropaganda  = hint.Phrases.Add("coach.why.propaganda", "N4", "{{card}} does nothing in war, so it cost you a turn.")
	whyPass        = hint.Phrases.Add("coach.why.pass", "N6", "You could have stopped this attack, and drawn a new card too.")
	whyBigger      = hint.Phrases.Add("coach.why.bigger", "N6", "{{warhead}} fitted the same carrier, and hits harder than {{card}}.")
	whyArm         = hint.Phrases.Add("coach.why.arm", "N4", "{{carrier}} and then {{warhead}} would have made an attack, and you held both.")
	whyPersuade    = hint.Phrases.Add("coach.why.persuade", "N4", "It was still peace, when {{card}} both costs an opponent people and gives them to you.")
	whyEmpty       = hint.Phrases.Add("coach.why.empty", "N4", "You held no warhead for {{carrier}}, so it was likely to fly empty.")
	whyKeep        = hint.Phrases.Add("coach.why.keep", "", "{{card}} was worth more if kept for later.")
	whyRetaliation = hint.Phrases.Add("coach.why.retaliation", "N7", "A kill would bring a final retaliation that you might not survive.")
	whyPeace       = hint.Phrases.Add("coach.why.peace", "N6", "Firing started a war, while peace served you better.")
	whyFire        = hint.Phrases.Add("coach.why.fire", "N4", "Holding fire threw away both the warhead and its carrier.")
	whyRearm       = hint.Phrases.Add("coach.why.rearm", "N9", "Rearming was free, and you had better cards for the peace.")
	whyOrder       = hint.Phrases.Add("coach.why.order", "N5", "It was safer to play {{card}} first.")
	whyProvoke     = hint.Phrases.Add("coach.why.provoke", "N7", "{{other}} looked close to death, and the dead retaliate. {{seat}} was the safer target.")
	whyFinish      = hint.Phrases.Add("coach.why.finish", "", "{{seat}} looked weak enough to be finished off, and {{other}} did not.")
	whyLeader      = hint.Phrases.Add("coach.why.leader", "", "{{seat}} seemed to have more people than {{other}}, and so was the greater danger.")
	whyTarget      = hint.Phrases.Add("coach.why.target", "", "From what you could see, choosing {{seat}} wins more often than choosing {{other}}.")
	whyOther       = hint.Phrases.Add("coach.why.other", "", "From what you could see, the other move wins more often.")

	sequelKilled = hint.Phrases.Add("coach.sequel.killed", "", "Soon afterwards, {{seat}} finished you off.")
	sequelDied   = hint.Phrases.Add("coach.sequel.died", "", "Soon afterwards, you had nobody left.")
	sequelLost   = hint.Phrases.Add("coach.sequel.lost", "", "In the turns that followed, you lost {{amount}} million people.")
	sequelSpared = hint.Phrases.Add("coach.sequel.spared", "", "You lost nobody in the turns that followed.")
)
