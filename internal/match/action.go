package match

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// action is a change to who is at a table, or to what they have agreed. Each kind's function says what its fields mean.
type action struct {
	Kind  string    `json:"kind"`
	Seat  game.Seat `json:"seat"`
	Other game.Seat `json:"other,omitempty"`
	N     int       `json:"n,omitempty"`
	Text  string    `json:"text,omitempty"`
	Token []byte    `json:"token,omitempty"` // a hash
	Until int64     `json:"until,omitempty"`
}

// act carries out an action, new or stored. What depends on the time, on who is connected or on a limit
// is checked before this, and only when the action is new.
func (c *Change) act(a action) error {
	if err := errors.Join(c.checkSeat(a.Seat), c.checkSeat(a.Other)); err != nil {
		return err
	}
	if a.Token != nil && len(a.Token) != sha256.Size || !validTime(a.Until) {
		return errors.New("its action is not whole")
	}
	c.entry.Action, c.Edited = &a, true
	if a.Kind != "stop" && a.Kind != "list" && a.Kind != "unlist" {
		if err := c.checkPerson(a.Seat); err != nil {
			return err
		}
	}
	do, known := actions[a.Kind]
	if !known {
		return fmt.Errorf("its action, %.20q, is unknown", a.Kind)
	}
	return do(c, a)
}

// actions has the kinds that a log may hold. Later releases must read them alike.
var actions = map[string]func(*Change, action) error{
	"leave": (*Change).leave, "remove": (*Change).remove, "change_seat": (*Change).changeSeat,
	"list": (*Change).list, "unlist": (*Change).list,
	"replace": (*Change).replace, "claim": (*Change).claim, "stop": (*Change).stop,
	"propose": (*Change).propose, "request_seat": (*Change).requestSeat,
	"agree": (*Change).agree, "decline": (*Change).decline, "resume": (*Change).resume,
	"reclaim": (*Change).reclaim, "rekey": (*Change).rekey, "erase": (*Change).erase,
	"delivery":     (*Change).delivery,
	"ask_for_time": (*Change).askForTime, "throw": (*Change).throw, "end_evening": (*Change).endEvening,
}

// actWithinLimit is act for what a person could ask for without end.
func (c *Change) actWithinLimit(a action) error {
	if err := c.roomForEntry(); err != nil {
		return err
	}
	return c.act(a)
}
