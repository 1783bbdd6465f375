package match

import "github.com/sandtable-games/sandtable/game"

// PreferenceChanges names the preferences to change. The others stay.
type PreferenceChanges struct {
	Forced     *bool   `json:"forced,omitempty" doc:"The server makes this seat's forced moves."`
	AlwaysPass *bool   `json:"always_pass,omitempty" doc:"It makes them even where that gives away something hidden."`
	Hints      *bool   `json:"hints,omitempty" doc:"Consent to hints."`
	Hurry      *bool   `json:"hurry,omitempty" doc:"When every person asks for it, bots play by rule of thumb, at once."`
	StandIn    *string `json:"stand_in,omitempty" doc:"The level of a bot to play this seat, or empty to take the seat back."`
	Returning  *bool   `json:"returning,omitempty" doc:"With stand_in: the person means to come back, so the bot moves only while another person is playing."`
}

// Prefer changes how a person's seat is played.
func (c *Change) Prefer(seat game.Seat, changes PreferenceChanges) error {
	person := c.Seats[seat]
	if err := changes.applyTo(&person.Preferences); err != nil || person.Preferences == c.Seats[seat].Preferences {
		return err
	}
	// Each change of bot breaks off its thinking, which could otherwise stall a turn without end.
	if level := person.Preferences.StandIn; level != "" && level != c.Seats[seat].Preferences.StandIn &&
		c.Mover() != nil && seat == c.turn.seat && c.limitPassed(c.turn) && !c.Paused && !c.Held() {
		return timeIsUp()
	}
	// However much was said, a seat can always be taken back from its stand-in.
	if takenBack := person.Preferences.StandIn == "" && c.Seats[seat].Preferences.StandIn != ""; !takenBack {
		if err := c.roomForEntry(); err != nil {
			return err
		}
	}
	c.seat(seat, person)
	c.playAutomatic()
	return nil
}

func (c *PreferenceChanges) applyTo(p *Preferences) error {
	if c.StandIn != nil && *c.StandIn != "" {
		if err := CheckLevel(*c.StandIn); err != nil {
			return err
		}
	}
	setIfGiven(&p.Forced, c.Forced)
	setIfGiven(&p.AlwaysPass, c.AlwaysPass)
	setIfGiven(&p.Hints, c.Hints)
	setIfGiven(&p.Hurry, c.Hurry)
	setIfGiven(&p.StandIn, c.StandIn)
	p.Returning = p.Returning && c.StandIn == nil
	setIfGiven(&p.Returning, c.Returning)
	p.Returning = p.Returning && p.StandIn != ""
	return nil
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}
