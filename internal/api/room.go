package api

import (
	"encoding/hex"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/table"
)

// Room is who is at a table, and on what terms.
type Room struct {
	ID           string     `json:"id"`
	Game         string     `json:"game"`
	Edition      string     `json:"edition" doc:"The edition's name."`
	Changes      []string   `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the built-in one of its name, or else the nearest."`
	Started      bool       `json:"started"`
	Seats        []SeatInfo `json:"seats" nullable:"false"`
	Spectators   int        `json:"spectators"`
	TimeLimit    int        `json:"time_limit" doc:"Seconds for a decision, or 0 for no limit."`
	Deadline     *time.Time `json:"deadline,omitempty" doc:"When a bot will make the present decision."`
	Now          time.Time  `json:"now" doc:"The server's clock, to set against the deadline."`
	Commitment   string     `json:"commitment" doc:"The hash of the dice's secret seed."`
	Unchecked    int        `json:"unchecked" doc:"How many first moves came from a record, and so not from these dice."`
	Invite       string     `json:"invite,omitempty" doc:"For seated players only."`
	Rematch      *Rematch   `json:"rematch,omitempty"`
	HintsAllowed bool       `json:"hints_allowed"`

	TurnLimit   int              `json:"turn_limit,omitempty" doc:"Seconds for all of a seat's decisions in a row."`
	ClockStarts *time.Time       `json:"clock_starts,omitempty" doc:"With a deadline: when the allowance for playback ends."`
	Live        bool             `json:"live,omitempty" doc:"The game is for one sitting."`
	Listed      bool             `json:"listed,omitempty" doc:"It is in the lobby, and anyone may take an open seat."`
	Maker       string           `json:"maker,omitempty" doc:"Before the start: the seat that may remove others and list the table."`
	AbsentAt    *time.Time       `json:"absent_at,omitempty" doc:"With several people: when the one to move will count as absent."`
	Held        bool             `json:"held,omitempty" doc:"A stand-in is to move, and waits until some person plays again."`
	Paused      bool             `json:"paused,omitempty"`
	Ending      match.EndingKind `json:"ending,omitempty" enum:"claimed,abandoned,stopped" doc:"How the game ended, if not by its rules."`
	Proposals   []ProposalInfo   `json:"proposals,omitempty" nullable:"false"`
	Notes       []match.Note     `json:"notes,omitempty" nullable:"false" doc:"The last 100, and all that tell of a seat changing hands."`

	Party     *PartyInfo   `json:"party,omitempty"`
	Evening   *EveningInfo `json:"evening,omitempty" doc:"In a game that keeps a score: in a rematch, or once the game is over."`
	ScreenKey string       `json:"screen_key,omitempty" doc:"For seated players only, in a game that has a big screen: the secret in its link."`
	BigScreen bool         `json:"big_screen,omitempty" doc:"A big screen is following the table."`
}

// SeatInfo is what anyone may know of a seat.
type SeatInfo struct {
	Seat      string `json:"seat"`
	Name      string `json:"name"`
	Kind      string `json:"kind" enum:"open,human,bot"`
	Bot       string `json:"bot,omitempty" doc:"A bot's level."`
	StandIn   string `json:"stand_in,omitempty" doc:"The level of the bot that plays for this person."`
	Screen    string `json:"screen,omitempty" doc:"If people share a screen, the first of their seats."`
	Connected bool   `json:"connected"`
	Hints     bool   `json:"hints" doc:"Whether this person consents to hints."`

	Joined      int        `json:"joined,omitempty" doc:"Tells this occupant from any other that the table has had."`
	Away        bool       `json:"away,omitempty" doc:"The stand-in was not this person's choice."`
	Left        bool       `json:"left,omitempty" doc:"This person has had their data deleted, and will not be back."`
	AbsentAt    *time.Time `json:"absent_at,omitempty" doc:"If a bot has moved for this person since their last move: when they count as absent."`
	ReservedFor string     `json:"reserved_for,omitempty" doc:"The seat at the table before whose player this open seat is kept for."`
}

// ProposalInfo is a question to the players that is still open.
type ProposalInfo struct {
	N       int                `json:"n"`
	Kind    match.ProposalKind `json:"kind" enum:"pause,abandon,seat"`
	Seat    string             `json:"seat" doc:"Who proposed it, or the seat that is asked for."`
	Waiting []string           `json:"waiting" nullable:"false" doc:"The seats that are still to agree."`
	Check   string             `json:"check,omitempty" doc:"For a seat: four digits that the asker was given too."`
}

// addRoom adds what changes when people come and go.
func (s *Service) addRoom(rich *Rich, at seatSnapshot) {
	edition := at.Origin.Record.Edition
	room := &Room{
		ID: at.ID, Game: edition.Game.Name, Edition: edition.Name, Changes: at.Origin.Changes, Started: at.Started,
		Seats: seatInfos(at.Reading), Spectators: at.Present.Spectators,
		TimeLimit: at.Terms.TimeLimit, TurnLimit: at.Terms.TurnLimit, Now: s.Tables.Now().UTC().Truncate(time.Millisecond),
		Deadline: unlessZero(at.Deadline(at.Downtime)), ClockStarts: unlessZero(clockStarts(at.Reading)),
		Commitment: dice.Commitment(at.Terms.Seed), Unchecked: len(at.Terms.Given),
		Rematch: rematchOf(at), HintsAllowed: at.HintsAllowed(),
		Live: at.Terms.Live, Listed: at.InLobby() && s.config.Lobby, AbsentAt: unlessZero(s.moverAbsentAt(at.Reading)),
		Held: at.Held(), Paused: at.Paused, Notes: at.Notes,
	}
	if maker := at.Maker(); !at.Started && maker != game.Nobody {
		room.Maker = at.SeatName(maker)
	}
	if at.HasParty() {
		addParty(room, at)
	}
	if at.Ending != nil {
		room.Ending = at.Ending.Kind
	}
	for _, p := range at.Proposals {
		room.Proposals = append(room.Proposals, proposalInfo(at.Snapshot, p))
	}
	for seat := range at.SeatCount() {
		if at.Seats[seat].Missed() {
			room.Seats[seat].AbsentAt = unlessZero(at.AbsentAt(seat, s.absentAfter(at.Snapshot), at.Downtime))
		}
	}
	if rich.Table = room; at.seat == game.Spectator {
		return
	}
	own := &at.Seats[at.seat]
	room.Invite, rich.Preferences = at.Terms.Invite, &own.Preferences
	if rich.Push = string(own.PushFault); own.Push != nil && own.PushFault == "" {
		rich.Push = "on"
	}
	if own.Push != nil {
		rich.PushID = hex.EncodeToString(match.HashSecret(own.Push.Endpoint)[:8])
	}
}

func unlessZero(at time.Time) *time.Time {
	if at.IsZero() {
		return nil
	}
	return &at
}

func clockStarts(at table.Reading) time.Time {
	if at.Deadline(at.Downtime).IsZero() {
		return time.Time{}
	}
	return at.ClockStarts()
}

func (s *Service) absentAfter(at *match.Snapshot) time.Duration {
	if at.Terms.Live {
		return s.config.AbsentLive
	}
	return s.config.AbsentSlow
}

func (s *Service) moverAbsentAt(at table.Reading) time.Time {
	if at.Mover() == nil || at.People() < 2 {
		return time.Time{}
	}
	return at.AbsentAt(at.State.ToMove(), s.absentAfter(at.Snapshot), at.Downtime)
}

func proposalInfo(s *match.Snapshot, p match.Proposal) ProposalInfo {
	info := ProposalInfo{N: p.N, Kind: p.Kind, Seat: s.SeatName(p.Seat), Waiting: seatNames(s, s.Voters(p)&^p.Agreed)}
	if p.Kind == match.SeatProposal {
		info.Check = s.CheckNumber(p)
	}
	return info
}

func seatInfos(s table.Reading) []SeatInfo {
	infos := make([]SeatInfo, len(s.Seats))
	for seat := range s.SeatCount() {
		who := &s.Seats[seat]
		infos[seat] = SeatInfo{
			Seat: s.SeatName(seat), Name: who.Name, Kind: "open", Bot: who.Bot,
			StandIn: who.Preferences.StandIn, Connected: s.Present.Seats.Has(seat), Hints: who.Preferences.Hints,
			Joined: who.Joined, Away: who.Away, Left: who.Erased,
		}
		switch {
		case who.Human():
			infos[seat].Kind = "human"
		case who.Bot != "":
			infos[seat].Kind = "bot"
		case s.Reserved.Has(seat):
			infos[seat].ReservedFor = s.SeatName(s.SeatBefore(seat))
		}
		first := slices.IndexFunc(s.Seats[:seat], func(o match.Occupant) bool { return o.Device == who.Device })
		if who.Device != "" && first >= 0 {
			infos[first].Screen, infos[seat].Screen = infos[first].Seat, infos[first].Seat
		}
	}
	return infos
}
