package pig

import "github.com/sandtable-games/sandtable/game"

type layout struct {
	Goal int `json:"goal"`
}

type view struct {
	Scores [2]int `json:"scores"`
	Stake  int    `json:"stake"`
	Die    int    `json:"die,omitempty"`
}

// View is the same for everyone, since Pig hides nothing.
func (s *state) View(game.Seat) any { return view{s.scores, s.stake, s.die} }

var (
	rolled = phrases.Event("rolled")
	lost   = phrases.Event("lost")
	banked = phrases.Event("banked")
)

type pointsEvent struct {
	Seat   string `json:"seat"`
	Points int    `json:"points"`
}

func (s *state) Events(m game.Move, _ game.Seat, events []game.Event) []game.Event {
	switch m {
	case risk:
		return events
	case bank:
		return append(events, game.Event{Kind: banked, Data: pointsEvent{seats[s.turn], s.stake}})
	case 1:
		return append(events, game.Event{Kind: lost, Data: pointsEvent{seats[s.turn], s.stake}})
	}
	return append(events, game.Event{Kind: rolled, Data: pointsEvent{seats[s.turn], int(m)}})
}

var (
	yourTurn  = phrases.Add("prompt.your_turn", "", "your turn: a 1 loses all that is at stake")
	theirTurn = phrases.Add("prompt.their_turn", "", "{{seat}} is playing")
	reached   = phrases.Add("prompt.reached", "", "the goal of {{goal}} is reached")
)

var _ game.Guide = (*state)(nil)

func (s *state) Prompt(viewer game.Seat) *game.Phrase {
	switch s.ToMove() {
	case game.Nobody:
		return reached("goal", s.goal)
	case viewer:
		return yourTurn()
	}
	return theirTurn("seat", seats[s.turn])
}

type help struct {
	// Wins is whether banking now would win.
	Wins bool `json:"wins"`
}

func (s *state) Help(game.Seat) any { return help{s.stake > 0 && s.scores[s.turn]+s.stake >= s.goal} }

// Forced leaves even a turn's first roll to the player, who would miss it.
func (s *state) Forced(bool) (game.Move, bool) { return 0, false }
