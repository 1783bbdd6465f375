package match

import (
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

const (
	// NoAnswer stands in for a bot's level when a target has let the flight go by.
	NoAnswer = "no answer"
	// thinkingLead is how long before its move is to be shown a bot may begin, so that no screen shows how long it thought.
	thinkingLead = 1500 * time.Millisecond

	maxEventKinds     = 64
	maxEventKindBytes = 32
	maxMilliseconds   = 30_000
	minFlight         = 2000
)

var (
	noParty   = refusal.Declare(refusal.Invalid, "no_party", "this game has no game night")
	badTiming = refusal.Declare(refusal.Invalid, "bad_timing", "a party may time at most {{kinds}} kinds of event; each time is at most {{limit}} ms, and a flight at least {{least}}")
)

// partyGame is a State that can be played as a game night.
type partyGame interface {
	Unanswered() (game.Move, bool)
	Thrower() game.Seat
	Hand(game.Seat) []string
	Scores([]game.Move) []int
}

// HasParty reports whether the table's game has remarks, scores and a big screen.
func (s *Snapshot) HasParty() bool {
	_, ok := s.State.(partyGame)
	return ok
}

// Timing is how long each thing takes at a party, in milliseconds.
type Timing struct {
	Events map[string]int `json:"events,omitempty" doc:"How long each kind of event is shown."`
	Beat   int            `json:"beat,omitempty" doc:"The pause before a bot's move."`
	Flight int            `json:"flight" doc:"How long any target has to answer."`
	Throw  int            `json:"throw,omitempty" doc:"How long the dice wait for a person to throw them."`
}

// Check refuses a timing that is out of range, or is for a game with no party.
func (t *Timing) Check(start game.State) error {
	if _, ok := start.(partyGame); !ok {
		return noParty()
	}
	within := func(ms int) bool { return ms >= 0 && ms <= maxMilliseconds }
	sound := len(t.Events) <= maxEventKinds && within(t.Beat) && within(t.Throw) && within(t.Flight) && t.Flight >= minFlight
	for kind, ms := range t.Events {
		sound = sound && len(kind) <= maxEventKindBytes && within(ms)
	}
	if !sound {
		return badTiming("kinds", maxEventKinds, "limit", maxMilliseconds, "least", minFlight)
	}
	return nil
}

// A Cue is when every screen shows a move. Moves with no cue take no time.
type Cue struct {
	N       int    `json:"n" doc:"How many moves there are with this one."`
	From    int64  `json:"from" doc:"Milliseconds since 1970, by the server's clock."`
	To      int64  `json:"to"`
	Thrower string `json:"thrower,omitempty" doc:"The seat that can bring it forward by throwing."`
}

// timeline is the one playback of a live party, which follows from the times in its log.
type timeline struct {
	// Cues are those that had not ended when the last was added.
	Cues     []Cue
	showEnds int64
	// timeAskedAt is the version at which a target last asked for time.
	timeAskedAt int
}

// InStep reports whether all screens show the game at the same time, and bots wait for them.
func (s *Snapshot) InStep() bool {
	return s.Terms.Party != nil && s.Terms.Live && !s.everyone(func(p Preferences) bool { return p.Hurry })
}

// shownMoves returns how many moves the screens have shown, or begun to.
func (s *Snapshot) shownMoves(now int64) int {
	if i := slices.IndexFunc(s.Cues, func(cue Cue) bool { return cue.From > now }); i >= 0 && s.InStep() {
		return s.Cues[i].N - 1
	}
	return len(s.Moves)
}

// Unanswered returns the move that a target makes by letting the flight go by, if a party's target is being asked.
func (s *Snapshot) Unanswered() (game.Move, bool) {
	if s.Terms.Party == nil || s.Mover() == nil {
		return 0, false
	}
	return s.State.(partyGame).Unanswered()
}

func (s *Snapshot) inFlight() bool {
	_, asked := s.Unanswered()
	return asked
}

// FlightRuns reports whether a party's target is being asked, and has not asked for time.
func (s *Snapshot) FlightRuns() bool { return s.inFlight() && !s.TimeAsked() }

// botShownAt returns when the next move is to be shown, if a bot makes it.
func (s *Snapshot) botShownAt() int64 {
	if s.inFlight() {
		return s.showEnds + int64(s.Terms.Party.Flight)
	}
	return s.showEnds + int64(s.Terms.Party.Beat)
}

// botBegins returns the earliest time at which a bot may move, or the zero time.
func (s *Snapshot) botBegins() time.Time {
	if !s.InStep() {
		return time.Time{}
	}
	return time.UnixMilli(s.botShownAt()).Add(-thinkingLead)
}

// FlightEnds returns when the target takes the hit unasked, or the zero time. It depends on nothing in their hand.
// Whoever shares a screen must first be handed it, so that screen keeps the time for them.
func (s *Snapshot) FlightEnds(down Downtime) time.Time {
	if !s.FlightRuns() || !s.InStep() || s.Paused || s.sharesScreen(s.State.ToMove()) {
		return time.Time{}
	}
	return s.after(s.showEnds, time.Duration(s.Terms.Party.Flight)*time.Millisecond, down)
}

// TimeAsked reports whether the target has asked for time.
func (s *Snapshot) TimeAsked() bool { return s.Started && s.timeAskedAt == s.Version }

func (s *Snapshot) sharesScreen(seat game.Seat) bool {
	for other := range s.SeatCount() {
		if device := s.Seats[seat].Device; other != seat && device != "" && s.Seats[other].Device == device {
			return true
		}
	}
	return false
}

// cue gives a time to the move that is about to be made.
func (c *Change) cue(move game.Move, by chooser) {
	next := max(c.showEnds, c.entry.At)
	cue := Cue{N: len(c.Moves) + 1, From: next}
	if by == byBot {
		cue.From = max(c.botShownAt(), next)
	} else if seat := c.State.(partyGame).Thrower(); seat >= 0 && c.Seats[seat].Human() && c.Seats[seat].Preferences.StandIn == "" {
		cue.From, cue.Thrower = next+int64(c.Terms.Party.Throw), c.SeatName(seat)
	}
	cue.To = cue.From
	for _, event := range c.State.Events(move, game.Spectator, nil) {
		cue.To += int64(c.Terms.Party.Events[event.Kind])
	}
	if c.showEnds = cue.To; cue.To > next {
		c.Cues = append(slices.DeleteFunc(slices.Clone(c.Cues), func(old Cue) bool { return old.To <= c.entry.At }), cue)
	}
	c.changeRoom()
}

// dropCues follows an undo.
func (c *Change) dropCues() {
	c.Cues = slices.DeleteFunc(slices.Clone(c.Cues), func(cue Cue) bool { return cue.N > len(c.Moves) })
	if c.showEnds = c.entry.At; len(c.Cues) > 0 {
		c.showEnds = max(c.showEnds, c.Cues[len(c.Cues)-1].To)
	}
	c.changeRoom()
}

// AskForTime stops the flight that a target is being asked about at a version, until they answer.
func (c *Change) AskForTime(seat game.Seat, version int) error {
	if err := c.isAt(version); err != nil {
		return err
	}
	if err := c.Awaits(seat); err != nil {
		return err
	}
	if !c.FlightRuns() {
		return nil
	}
	return c.act(action{Kind: "ask_for_time", Seat: seat})
}

func (c *Change) askForTime(action) error {
	c.timeAskedAt = c.Version
	c.uncounted++
	c.changeRoom()
	return nil
}

func (s *Snapshot) cueToThrow(seat game.Seat, n int, now int64) int {
	return slices.IndexFunc(s.Cues, func(cue Cue) bool { return cue.N == n && cue.Thrower == s.SeatName(seat) && cue.From > now })
}

// Throw shows at once the roll that makes n moves, if it is waiting for that seat. The roll has already been made.
func (c *Change) Throw(seat game.Seat, n int) error {
	if c.cueToThrow(seat, n, c.entry.At) < 0 {
		return nil
	}
	return c.act(action{Kind: "throw", Seat: seat, N: n})
}

func (c *Change) throw(a action) error {
	c.uncounted++
	i := c.cueToThrow(a.Seat, a.N, c.entry.At)
	if i < 0 {
		return nil
	}
	saved := min(c.Cues[i].From-c.entry.At, int64(c.Terms.Party.Throw))
	c.Cues = slices.Clone(c.Cues)
	c.Cues[i].Thrower = ""
	for later := range c.Cues[i:] {
		c.Cues[i+later].From -= saved
		c.Cues[i+later].To -= saved
	}
	c.showEnds -= saved
	c.changeRoom()
	return nil
}
