package match

import (
	"errors"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// giveSeat carries out a request for a seat.
func (c *Change) giveSeat(p Proposal) {
	who := c.occupant(p.Seat)
	who.former = append(slices.Clip(who.former), who.Token)
	who.Token, who.Device, who.Push, who.PushFault = p.token, p.device, nil, ""
	c.notePresent(p.Seat)
	c.note(noteGiven, p.Seat)
	if c.State.ToMove() == p.Seat {
		c.restartWait()
	}
}

// Reclaim takes a seat back for a token that it was given away from. The tokens that came after that one end.
func (c *Change) Reclaim(token string) error {
	switch seat, former := c.findToken(HashSecret(token)); {
	case seat == game.Nobody:
		return badToken()
	case former < 0:
		return nil
	default:
		return c.act(action{Kind: "reclaim", Seat: seat, N: former})
	}
}

var errNoFormerToken = errors.New("it names a token that its seat never had")

func (c *Change) reclaim(a action) error {
	who := c.occupant(a.Seat)
	if a.N < 0 || a.N >= len(who.former) {
		return errNoFormerToken
	}
	who.Token, who.former, who.Device, who.Push, who.PushFault = who.former[a.N], who.former[:a.N], "", nil, ""
	who.Erased = false
	c.notePresent(a.Seat)
	c.note(noteReclaimed, a.Seat)
	return nil
}

// Rekey puts a new token in the place of one that somebody else may have. Notices stop, since they may be going to that person.
func (c *Change) Rekey(old, token string) error {
	if _, done := c.Owns(token); done {
		return nil
	}
	seat, former := c.findToken(HashSecret(old))
	if seat == game.Nobody {
		return badToken()
	}
	return c.act(action{Kind: "rekey", Seat: seat, N: former + 1, Token: HashSecret(token)})
}

// rekey has 0 as N for the seat's present token, and counts its former ones from 1.
func (c *Change) rekey(a action) error {
	switch who := c.occupant(a.Seat); {
	case a.Token == nil || a.N < 0 || a.N > len(who.former):
		return errNoFormerToken
	case a.N == 0:
		who.Token, who.Push, who.PushFault = a.Token, nil, ""
	default:
		who.former = slices.Clone(who.former)
		who.former[a.N-1] = a.Token
	}
	return nil
}
