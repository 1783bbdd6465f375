package match

import (
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// connectedDelay is how long a seat that seems connected is given before it is told of its turn,
	// since a sleeping phone's connection can look alive for a while.
	connectedDelay = 30 * time.Second
	// undoDelay is how long a turn must have stood while the player before could still take it back.
	undoDelay = 15 * time.Second

	// sendingLease is how long other servers leave a notice to the one that began to send it.
	sendingLease = 30 * time.Second
	// A notice that failed is tried again after firstRetry, and then after twice as long each time, up to longestRetry.
	firstRetry   = 5 * time.Second
	longestRetry = time.Hour
	maxTries     = 32
)

// NoticeKind is what a notice tells of.
type NoticeKind string

// The kinds of notice.
const (
	TurnNotice     NoticeKind = "turn"
	TimeoutNotice  NoticeKind = "timeout"
	ReplacedNotice NoticeKind = "replaced"
	ProposalNotice NoticeKind = "proposal"
	RematchNotice  NoticeKind = "rematch"
)

// A Notice is something to tell a person who may not be looking.
type Notice struct {
	Seat game.Seat  `json:"seat"`
	Kind NoticeKind `json:"kind"`
	At   int64      `json:"at"` // when to send it
}

// A PendingNotice has not been delivered yet.
type PendingNotice struct {
	Notice
	N     int // the revision that made it
	tries int
}

// Delivery is what became of a notice.
type Delivery string

// The outcomes. Sending is none yet.
const (
	Sending     Delivery = "sending"
	Sent        Delivery = "sent"
	Gone        Delivery = "gone"        // the subscription has ended, so the notice waits for another
	Refused     Delivery = "refused"     // the push service will never take it
	Unreachable Delivery = "unreachable" // it is to be tried again
)

func samePush(a, b *Subscription) bool { return a == b || a != nil && b != nil && *a == *b }

// Subscribe sets where a person is notified. With nil they no longer are.
func (c *Change) Subscribe(seat game.Seat, to *Subscription) error {
	person := c.Seats[seat]
	if samePush(person.Push, to) {
		return nil
	}
	if err := c.roomForEntry(); err != nil && to != nil {
		return err
	}
	person.Push = to
	c.seat(seat, person)
	return nil
}

// Resubscribe is Subscribe, but only in the place of the subscription with the old endpoint, or of one that has ended.
func (c *Change) Resubscribe(seat game.Seat, old string, to *Subscription) error {
	if who := &c.Seats[seat]; who.Push == nil || who.Push.Endpoint != old && who.PushFault != Gone {
		return nil
	}
	return c.Subscribe(seat, to)
}

// notify plans a notice in a new entry. A stored entry has its own, which replace these.
func (c *Change) notify(seat game.Seat, kind NoticeKind, delay time.Duration) {
	if c.Seats[seat].Push != nil {
		c.entry.Notices = append(c.entry.Notices, Notice{seat, kind, c.entry.At + delay.Milliseconds()})
	}
}

// planTurnNotice tells the seat to move, if this change gave it the move.
func (c *Change) planTurnNotice() {
	mover, seat := c.Mover(), c.State.ToMove()
	if mover == nil || mover.Push == nil || mover.Preferences.StandIn != "" || c.Paused || c.entry.Undo != nil {
		return
	}
	if c.base.Started && !c.base.Paused && c.base.State.ToMove() == seat {
		return
	}
	var delay time.Duration
	if c.Present.Has(seat) {
		delay = connectedDelay
	} else if _, undoable := c.undoPoint(c.player); undoable {
		delay = undoDelay
	}
	if c.InStep() { // Who is to move can tell of a result.
		delay = max(delay, time.Duration(c.showEnds-c.entry.At)*time.Millisecond)
	}
	c.notify(seat, TurnNotice, delay)
}

// queueNotices drops the notices that this change has made untrue, and adds its own.
func (c *Change) queueNotices() {
	if len(c.notices)+len(c.entry.Notices) == 0 {
		return
	}
	c.notices = slices.DeleteFunc(slices.Clone(c.notices), func(old PendingNotice) bool {
		who := &c.Seats[old.Seat]
		replaced := slices.ContainsFunc(c.entry.Notices, func(n Notice) bool { return n.Seat == old.Seat && n.Kind == old.Kind })
		return replaced || who.Push == nil ||
			old.Kind == TurnNotice && (c.advanced || c.Paused || who.Preferences.StandIn != "") ||
			old.Kind == ProposalNotice && len(c.Proposals) == 0 ||
			old.Kind == ReplacedNotice && !who.Away || old.Kind == TimeoutNotice && !who.Missed()
	})
	for _, notice := range c.entry.Notices {
		c.notices = append(c.notices, PendingNotice{Notice: notice, N: c.Revision + 1})
	}
}

// NextNotice returns the notice that is to be sent first.
func (s *Snapshot) NextNotice() (next PendingNotice, ok bool) {
	for _, notice := range s.notices {
		if who := &s.Seats[notice.Seat]; who.Push != nil && who.PushFault != Gone && (!ok || notice.At < next.At) {
			next, ok = notice, true
		}
	}
	return next, ok
}

// BeginNotice reserves a notice that is due for the caller to send, so that no other server does.
func (c *Change) BeginNotice() (notice PendingNotice, to Subscription, ok bool) {
	if notice, ok = c.NextNotice(); !ok || notice.At > c.entry.At {
		return notice, to, false
	}
	return notice, *c.Seats[notice.Seat].Push, c.noteDelivery(notice, Sending, sendingLease) == nil
}

// EndNotice stores what became of a notice. The push service may have said how long to wait before another try.
func (c *Change) EndNotice(notice PendingNotice, to Subscription, outcome Delivery, wait time.Duration) error {
	switch current := c.Seats[notice.Seat].Push; {
	case current == nil:
		return nil
	case outcome != Sent && *current != to:
		// The fault was that of a subscription which has been replaced since.
		return c.noteDelivery(notice, Sending, 0)
	case outcome != Unreachable:
		return c.noteDelivery(notice, outcome, 0)
	}
	backoff := firstRetry << min(notice.tries, 10)
	return c.noteDelivery(notice, outcome, min(max(wait, backoff), longestRetry))
}

func (c *Change) noteDelivery(notice PendingNotice, outcome Delivery, again time.Duration) error {
	return c.act(action{Kind: "delivery", Seat: notice.Seat, N: notice.N, Text: string(outcome), Until: c.entry.At + again.Milliseconds()})
}

// delivery has the outcome as its Text, and as Until the time of the next try. The notice may have been dropped meanwhile.
func (c *Change) delivery(a action) error {
	c.uncounted++
	outcome := Delivery(a.Text)
	if fault := map[Delivery]Delivery{Gone: Gone, Refused: Refused, Unreachable: Unreachable}[outcome]; outcome != Sending && fault != c.Seats[a.Seat].PushFault {
		c.occupant(a.Seat).PushFault = fault
	}
	var left []PendingNotice
	for _, notice := range c.notices {
		if notice.Seat == a.Seat && notice.N == a.N {
			if notice.At = a.Until; outcome == Sending {
				notice.tries++
			}
			if outcome == Sent || outcome == Refused || notice.tries > maxTries {
				continue
			}
		}
		left = append(left, notice)
	}
	c.notices = left
	return nil
}
