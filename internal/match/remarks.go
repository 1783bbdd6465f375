package match

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

const (
	// keptRemarks is how many a view has, besides the bets that stand.
	keptRemarks = 60
	// A seat may make remarkBurst remarks within remarkPeriod.
	remarkBurst  = 6
	remarkPeriod = 10 * time.Second
	maxHeadlines = 8
	maxKeyBytes  = 64
)

var (
	badRemark    = refusal.Declare(refusal.Invalid, "bad_remark", "a remark needs a known kind, and with it another seat, some cards, or a move and a headline")
	notHeld      = refusal.Declare(refusal.Invalid, "not_held", "you can show only cards that are in your hand")
	notOut       = refusal.Declare(refusal.Forbidden, "not_out", "only a player who is out may bet or choose headlines")
	remarksBurst = refusal.Declare(refusal.Conflict, "too_many_remarks", "you may make at most {{limit}} remarks in {{seconds}} seconds")
)

// RemarkKind is what a remark is.
type RemarkKind string

const (
	showCards RemarkKind = "show"
	betDeath  RemarkKind = "bet_death"
	betWinner RemarkKind = "bet_winner"
	headline  RemarkKind = "headline"
)

var stamps = []RemarkKind{"threat", "plea", "peace", "accusation"}

func (k RemarkKind) isBet() bool { return k == betDeath || k == betWinner }

// RemarkRequest is table talk that is not text. It changes nothing in the game, and anyone may know it.
type RemarkRequest struct {
	Kind   RemarkKind `json:"kind" enum:"threat,plea,peace,accusation,show,bet_death,bet_winner,headline"`
	Target string     `json:"target,omitempty" doc:"For a stamp or a bet: another seat."`
	Cards  []string   `json:"cards,omitempty" nullable:"false" maxItems:"255" doc:"For show: cards in the speaker's hand, which the server checks."`
	About  int        `json:"about,omitempty" doc:"For a headline: the number of the move that it reports."`
	Choice int        `json:"choice,omitempty" doc:"For a headline: which one, from 0 to 7."`
	Key    string     `json:"key,omitempty" maxLength:"64" doc:"Any text that is new for each remark. One that is resent with its key is made once."`
}

// A TableRemark is one that was made.
type TableRemark struct {
	N     int       `json:"n" doc:"Counts the table's remarks from 1."`
	Seat  string    `json:"seat"`
	At    time.Time `json:"at"`
	Moves int       `json:"moves" doc:"How many moves had been shown. Shown cards were in the hand after so many."`
	RemarkRequest
	living int // how many were still in the game
}

type remarkEntry struct {
	Seat game.Seat `json:"seat"`
	RemarkRequest
}

// remarkMark is enough of a remark to know it when it is resent, and to count it.
type remarkMark struct {
	chatMark
	seat game.Seat
}

func (r *remarkEntry) fingerprint() uint64 {
	return fingerprint(fmt.Sprintf("%d %q", r.Seat, r.Key))
}

// check refuses a remark that lacks what its kind needs, or has more.
func (r *remarkEntry) check(base *Snapshot) error {
	if err := errors.Join(base.checkPerson(r.Seat), base.RequireStarted()); err != nil {
		return err
	}
	target := game.Seat(slices.Index(base.State.Seats(), r.Target))
	aimed, isHeadline := r.Kind.isBet() || slices.Contains(stamps, r.Kind), r.Kind == headline
	switch {
	case !aimed && !isHeadline && r.Kind != showCards, len(r.Key) > maxKeyBytes,
		aimed && (target < 0 || target == r.Seat), !aimed && r.Target != "",
		(r.Kind == showCards) != (len(r.Cards) > 0),
		isHeadline && (r.About < 1 || r.About > len(base.Moves) || r.Choice < 0 || r.Choice >= maxHeadlines),
		!isHeadline && (r.About != 0 || r.Choice != 0):
		return badRemark()
	}
	return nil
}

// Remark adds a person's remark, unless that very one has been made.
func (c *Change) Remark(seat game.Seat, request RemarkRequest) error {
	party, ok := c.State.(partyGame)
	if !ok {
		return noParty()
	}
	said, recent := remarkEntry{seat, request}, 0
	mark := said.fingerprint()
	for _, earlier := range c.remarkMarks {
		if request.Key != "" && earlier.fingerprint == mark {
			return nil
		}
		if earlier.seat == seat && c.entry.At-earlier.at < remarkPeriod.Milliseconds() {
			recent++
		}
	}
	switch kind := request.Kind; {
	case !c.Started:
		return notStarted()
	case said.check(c.Snapshot) != nil:
		return badRemark()
	case (kind.isBet() || kind == headline) && c.stillIn(seat):
		return notOut()
	case kind.isBet() && c.Over() && c.shownMoves(c.entry.At) == len(c.Moves):
		return gameIsOver()
	case !containsAll(party.Hand(seat), request.Cards):
		return notHeld()
	case recent >= remarkBurst:
		return remarksBurst("limit", remarkBurst, "seconds", int(remarkPeriod.Seconds()))
	case c.roomForEntry() != nil:
		return c.roomForEntry()
	}
	c.remark(said)
	return nil
}

// containsAll uses up hand.
func containsAll(hand, cards []string) bool {
	for _, card := range cards {
		i := slices.Index(hand, card)
		if i < 0 {
			return false
		}
		hand = slices.Delete(hand, i, i+1)
	}
	return true
}

func (c *Change) remark(said remarkEntry) {
	c.entry.Remark, c.Edited = &said, true
	c.remarkMarks = append(c.remarkMarks, remarkMark{chatMark{said.fingerprint(), c.entry.At}, said.Seat})
	made := TableRemark{N: len(c.remarkMarks), Seat: c.SeatName(said.Seat), At: c.now().UTC(), Moves: len(c.Moves), RemarkRequest: said.RemarkRequest}
	if made.Kind != showCards {
		made.Moves = c.shownMoves(c.entry.At)
	}
	if made.Kind.isBet() {
		made.living = bits.OnesCount32(uint32(living(c.After(made.Moves))))
	}
	// A bet can be changed until the next death, and a headline at any time.
	changed := func(old TableRemark) bool {
		return old.Seat == made.Seat && old.Kind == made.Kind && (made.Kind.isBet() && old.living == made.living || made.Kind == headline && old.About == made.About)
	}
	c.Remarks = append(slices.DeleteFunc(slices.Clone(c.Remarks), func(old TableRemark) bool {
		return changed(old) || old.N <= made.N-keptRemarks && !old.Kind.isBet()
	}), made)
	c.RemarkRevision = c.Revision + 1
}
