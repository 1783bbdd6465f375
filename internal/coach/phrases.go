package coach

import "github.com/sandtable-games/sandtable/game"

// Phrases holds what the coach says in any game.
var Phrases = new(game.Phrasebook)

var (
	noMistakes   = Phrases.Add("coach.summary.clean", "", "No single decision clearly cost you.")
	someMistakes = Phrases.Add("coach.summary.mistakes", "", "Your costliest decision took your chance to win from {{better}}% to {{played}}%.")

	goodLuck = Phrases.Add("coach.luck.good", "", "Luck was with you: in all, it added about {{points}} points to your chance.")
	badLuck  = Phrases.Add("coach.luck.bad", "", "Luck was against you: in all, it took about {{points}} points off your chance.")
	fairLuck = Phrases.Add("coach.luck.even", "", "Your luck was about even.")

	tryUnfinished = Phrases.Add("coach.try.unfinished", "", "Go on: this decision is not finished yet.")
	tryResigns    = Phrases.Add("coach.try.resigns", "", "resigning is no answer")
	tryBest       = Phrases.Add("coach.try.best", "", "Well done. The coach found nothing better.")
	tryGood       = Phrases.Add("coach.try.good", "", "Good. That is nearly as strong as the coach's answer.")
	tryBetter     = Phrases.Add("coach.try.better", "", "That is better than in the game, but there is more to find.")
	tryNoBetter   = Phrases.Add("coach.try.no_better", "", "That is no better than in the game.")

	generalAim    = Phrases.Add("hint.aim.general", "", "Make the move with the best chance to win.")
	generalWhen   = Phrases.Add("coach.when.general", "", "Your move")
	generalWhy    = Phrases.Add("coach.why.general", "", "The other move won more often when the game was played out.")
	generalSequel = Phrases.Add("coach.sequel.general", "", "This is how play went on.")
)
