package match

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// maxSeatRequests bounds what somebody who has only the invitation can add to a log.
const maxSeatRequests = 20

// ProposalKind is what is proposed.
type ProposalKind string

// The kinds of proposal.
const (
	PauseProposal   ProposalKind = "pause"
	AbandonProposal ProposalKind = "abandon"
	SeatProposal    ProposalKind = "seat" // to give a seat to somebody who says that it is theirs
)

// A Proposal is carried out once all its voters agree, and ends when one declines.
type Proposal struct {
	N    int // the revision that made it
	Kind ProposalKind
	// Seat is who proposed it, or the seat that is asked for.
	Seat   game.Seat
	Agreed game.Seats

	voters game.Seats // when it was made
	token  []byte
	device string
}

// refusedProposals keeps proposals from being made without end.
type refusedProposals struct {
	declined     game.Seats // whose proposal was declined or withdrawn at that version
	version      int
	seatRequests int
}

// Voters returns who must agree. A seat's hand is everybody's concern, but a game goes on or not for those who are playing it.
// One survivor does not decide alone: the others may still have a last strike to make.
func (s *Snapshot) Voters(p Proposal) game.Seats {
	var people, playing game.Seats
	for seat := range s.SeatCount() {
		switch who := &s.Seats[seat]; {
		case !who.Human() || who.Erased:
		case p.Kind == SeatProposal && seat != p.Seat, p.Kind != SeatProposal && !who.Away:
			if people = people.With(seat); s.stillIn(seat) {
				playing = playing.With(seat)
			}
		}
	}
	if p.Kind == SeatProposal || bits.OnesCount32(uint32(playing)) < 2 {
		return people
	}
	return playing
}

// vouchersNeeded is how many other people, each at a device of their own, it takes to give a seat away.
func (s *Snapshot) vouchersNeeded() int {
	if _, secretive := s.State.(game.Secretive); secretive {
		return 2
	}
	return 1
}

func (s *Snapshot) enoughVouch(p Proposal) bool {
	devices, voters := map[string]bool{}, s.Voters(p)
	for seat := range s.SeatCount() {
		if device := s.Seats[seat].Device; voters.Has(seat) && device != "" {
			devices[device] = true
		} else if voters.Has(seat) {
			devices[s.SeatName(seat)] = true
		}
	}
	return len(devices) >= s.vouchersNeeded()
}

// CheckNumber is four digits that the asker and the voters both see, and that no other asker can choose to match.
func (s *Snapshot) CheckNumber(p Proposal) string {
	return fmt.Sprintf("%04d", binary.BigEndian.Uint32(HashSecret(fmt.Sprint("request ", p.N, " ", s.Terms.Seed)))%10_000)
}

func (s *Snapshot) findProposal(match func(Proposal) bool) (Proposal, bool) {
	if i := slices.IndexFunc(s.Proposals, match); i >= 0 {
		return s.Proposals[i], true
	}
	return Proposal{}, false
}

func (c *Change) dropProposals(match func(Proposal) bool) {
	if slices.ContainsFunc(c.Proposals, match) {
		c.Proposals = slices.DeleteFunc(slices.Clone(c.Proposals), match)
		c.changeRoom()
	}
}

func (c *Change) addProposal(p Proposal) error {
	p.N, p.voters = c.Revision+1, c.Voters(p)
	c.Proposals = append(slices.Clip(c.Proposals), p)
	c.changeRoom()
	for seat := range c.SeatCount() {
		if asked := (p.voters &^ p.Agreed).Has(seat); asked && !c.Present.Has(seat) || p.Kind == SeatProposal && seat == p.Seat {
			c.notify(seat, ProposalNotice, 0)
		}
	}
	return c.requirePlaying()
}

// Propose asks the others to pause or to abandon the game. If that is already proposed, it agrees.
func (c *Change) Propose(seat game.Seat, kind ProposalKind) error {
	if open, ok := c.findProposal(func(p Proposal) bool { return p.Kind == kind }); ok {
		return c.Answer(seat, open.N, true)
	}
	switch {
	case kind == PauseProposal && c.Paused, kind == AbandonProposal && c.Ending != nil && c.Ending.Kind == Abandoned:
		return nil
	case c.requirePlaying() != nil:
		return c.requirePlaying()
	case !c.Voters(Proposal{Kind: kind}).Has(seat):
		return noSay()
	case c.refused.version == c.Version && c.refused.declined.Has(seat):
		return justDeclined()
	}
	return c.actWithinLimit(action{Kind: "propose", Seat: seat, Text: string(kind)})
}

func (c *Change) propose(a action) error {
	kind := ProposalKind(a.Text)
	if kind != PauseProposal && kind != AbandonProposal {
		return errors.New("it proposes nothing that is known")
	}
	return c.addProposal(Proposal{Kind: kind, Seat: a.Seat, Agreed: only(a.Seat)})
}

// RequestSeat asks the others at the table id to give a seat that has been absent for wait to whoever holds token.
// It replaces any earlier request for that seat.
func (c *Change) RequestSeat(id, seatName, token string, claim Claim, wait time.Duration) (Proposal, error) {
	seat, err := c.findSeat(seatName)
	if err != nil {
		return Proposal{}, err
	}
	hash := HashSecret(token)
	own := func(p Proposal) bool { return bytes.Equal(p.token, hash) }
	open, repeated := c.findProposal(own)
	switch {
	case !c.invites(claim.Invite):
		return Proposal{}, badInvite()
	case repeated, bytes.Equal(c.Seats[seat].Token, hash):
		return open, nil
	case c.requirePlaying() != nil:
		return Proposal{}, c.requirePlaying()
	case !c.Seats[seat].Human() || c.Seats[seat].Erased:
		return Proposal{}, seatTaken()
	case !c.enoughVouch(Proposal{Kind: SeatProposal, Seat: seat}):
		return Proposal{}, tooFewToAgree("needed", c.vouchersNeeded())
	case c.Present.Has(seat):
		return Proposal{}, ownerIsHere()
	case c.requireAbsent(seat, wait) != nil:
		return Proposal{}, notAbsent()
	case c.refused.seatRequests >= maxSeatRequests:
		return Proposal{}, tooManyAsks("limit", maxSeatRequests)
	}
	err = c.act(action{Kind: "request_seat", Seat: seat, Token: hash, Text: deviceHash(id, claim.Device)})
	open, _ = c.findProposal(own)
	return open, err
}

func (c *Change) requestSeat(a action) error {
	if a.Token == nil {
		return errors.New("its request has no token")
	}
	c.refused.seatRequests++
	c.dropProposals(func(p Proposal) bool { return p.Kind == SeatProposal && p.Seat == a.Seat })
	return c.addProposal(Proposal{Kind: SeatProposal, Seat: a.Seat, token: a.Token, device: a.Text})
}

// Answer agrees to a proposal or declines it, unless it is no longer open. A seat that is asked for may decline too.
func (c *Change) Answer(seat game.Seat, n int, agrees bool) error {
	p, open := c.findProposal(func(p Proposal) bool { return p.N == n })
	switch {
	case !open, agrees && p.Agreed.Has(seat):
		return nil
	case !c.Voters(p).Has(seat) && (agrees || seat != p.Seat):
		return noSay()
	case !agrees:
		return c.act(action{Kind: "decline", Seat: seat, N: n})
	case p.Kind == SeatProposal && c.Present.Has(p.Seat):
		return ownerIsHere()
	}
	return c.act(action{Kind: "agree", Seat: seat, N: n})
}

var errNoProposal = errors.New("it answers a proposal that is not open")

func (c *Change) agree(a action) error {
	i := slices.IndexFunc(c.Proposals, func(p Proposal) bool { return p.N == a.N })
	if i < 0 {
		return errNoProposal
	}
	c.Proposals = slices.Clone(c.Proposals)
	c.Proposals[i].Agreed |= only(a.Seat)
	c.changeRoom()
	return nil
}

func (c *Change) decline(a action) error {
	named := func(p Proposal) bool { return p.N == a.N }
	p, open := c.findProposal(named)
	if !open {
		return errNoProposal
	}
	c.dropProposals(named)
	if withdrawn := p.Kind != SeatProposal && a.Seat == p.Seat; !withdrawn {
		c.note(noteDeclined+NoteKind(p.Kind), a.Seat)
	}
	if c.refused.version != c.Version {
		c.refused.version, c.refused.declined = c.Version, 0
	}
	if p.Kind != SeatProposal {
		c.refused.declined |= only(p.Seat)
	}
	return nil
}

// settleProposals carries out those that all have agreed to. One lapses when its voters change, so that losing a voter is not their consent.
func (c *Change) settleProposals() {
	for _, p := range c.Proposals {
		lapsed := c.Over() || c.Voters(p) != p.voters || c.Seats[p.Seat].Erased
		if !lapsed && p.voters&^p.Agreed != 0 {
			continue
		}
		c.dropProposals(func(other Proposal) bool { return other.N == p.N })
		switch {
		case lapsed:
		case p.Kind == PauseProposal:
			c.Paused, c.pausedAt = true, c.entry.At
			c.note(notePaused, game.Nobody)
		case p.Kind == AbandonProposal:
			c.end(Ending{Kind: Abandoned})
			c.Proposals = nil
		default:
			c.giveSeat(p)
		}
	}
}

// Resume ends a pause. Any one player may, or an absent one could hold up the rest for good.
func (c *Change) Resume(seat game.Seat) error {
	if !c.Paused {
		return nil
	}
	if !c.stillIn(seat) && !c.Voters(Proposal{Kind: PauseProposal}).Has(seat) {
		return noSay()
	}
	err := c.act(action{Kind: "resume", Seat: seat})
	c.playAutomatic()
	return err
}

func (c *Change) resume(a action) error {
	if c.Paused && c.entry.At > c.pausedAt {
		c.pauses = append(slices.Clip(c.pauses), [2]int64{c.pausedAt, c.entry.At})
	}
	c.Paused = false
	c.restartWait()
	c.note(noteResumed, a.Seat)
	return c.requirePlaying()
}
