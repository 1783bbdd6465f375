package match_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
)

var games = registry.New([]bot.Kit{{Game: nuclearwar.Game}, {Game: countytown.Game}})

// The property is seeded, so that it never flakes. Flags on the command line still win.
func init() {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")
}

const (
	tableID = "aaaaaaaaaaaaaaaa"
	invite  = "invite"
)

// model is a table beside a plain account of what it should be.
type model struct {
	*match.Snapshot
	log [][]byte
	now time.Time

	limit    time.Duration
	kinds    []string // for each seat: "", "person" or "bot"
	standIns []bool
	clockAt  time.Time   // when the present decision's time begins to run
	movers   []game.Seat // one for each turn that stands
	choices  []choice    // those that can still be taken back, the latest last
	sent     []sentMove
	earlier  map[*match.Snapshot]string
}

type choice struct {
	seat      game.Seat
	before    string // the game
	continues bool
}

type sentMove struct {
	seat    game.Seat
	request match.MoveRequest
}

func gameOf(s *match.Snapshot) string {
	text, _ := json.Marshal([]any{s.Texts(len(s.Moves)), s.State.View(game.Referee)})
	return string(text)
}

func allOf(s *match.Snapshot) string {
	undo := []bool{}
	for seat := range s.SeatCount() {
		undo = append(undo, s.CanUndo(seat))
	}
	text, _ := json.Marshal([]any{s.Revision, s.RoomRevision, s.Version, s.Started, s.Seats, s.Chat, s.Notes, s.Deadline(nil), undo})
	return gameOf(s) + string(text)
}

// try makes a change, which must be accepted or refused as wanted, and returns how many versions it added.
func (m *model) try(t *rapid.T, want bool, edit func(*match.Change) error) int {
	c := match.NewChange(m.Snapshot, m.now)
	if err := edit(c); (err == nil) != want {
		t.Fatalf("accepted: want %t, got the error %v", want, err)
	}
	if !want || !c.Edited {
		return 0
	}
	entry, err := c.Finish("")
	if err != nil {
		t.Fatal(err)
	}
	added := c.Version
	if m.Snapshot != nil {
		added -= m.Version
	}
	if added > 0 {
		m.clockAt = m.now.Add(min(m.limit, m.allowanceAfter(c.Snapshot)))
	}
	m.Snapshot, m.log, m.earlier[c.Snapshot] = c.Snapshot, append(m.log, entry), allOf(c.Snapshot)
	return added
}

// allowanceAfter follows the turns, and returns the time for playback that a new version brings.
func (m *model) allowanceAfter(next *match.Snapshot) time.Duration {
	seat, last := next.State.ToMove(), len(m.movers)-1
	undone := last >= 0 && len(next.Moves) < len(m.Moves)
	switch {
	case last >= 0 && m.movers[last] == seat:
		if !undone && slices.ContainsFunc(next.Moves[len(m.Moves):], func(p match.Played) bool { return p.By == game.Chance }) {
			return 3 * time.Second
		}
		return 0
	case undone && last > 0 && m.movers[last-1] == seat:
		m.movers = []game.Seat{seat}
		return 0
	}
	if m.movers = append(m.movers, seat); m.Snapshot != nil && len(next.Moves) <= len(m.Moves) {
		return 0
	}
	return 30 * time.Second
}

// forgetAfterSurprise drops the choices if chance, or something hidden, came after the first so many moves.
func (m *model) forgetAfterSurprise(from int) {
	state := m.After(from)
	for _, p := range m.Moves[from:] {
		if secretive, ok := state.(game.Secretive); p.By == game.Chance || ok && secretive.Reveals(p.Move) {
			m.choices = nil
		}
		state.Apply(p.Move)
	}
}

func (m *model) anySeat(t *rapid.T) game.Seat {
	return game.Seat(rapid.IntRange(0, len(m.kinds)-1).Draw(t, "seat"))
}

// person draws a seat that a person holds, most often the one to move or the one that last did.
func (m *model) person(t *rapid.T) game.Seat {
	likely := []game.Seat{m.State.ToMove(), m.anySeat(t)}
	if len(m.choices) > 0 {
		likely = append(likely, m.choices[len(m.choices)-1].seat)
	}
	seat := rapid.SampledFrom(likely).Draw(t, "who")
	if seat < 0 || m.kinds[seat] != "person" {
		t.Skip("no person is there")
	}
	return seat
}

func (m *model) playing() bool {
	return !slices.Contains(m.kinds, "") && m.State.ToMove() != game.Nobody
}

func (m *model) sit(t *rapid.T) {
	seat, invited := m.anySeat(t), rapid.IntRange(0, 9).Draw(t, "invitation") < 9
	claim := match.Claim{Invite: map[bool]string{true: invite}[invited]}
	want := invited && m.kinds[seat] == ""
	if m.kinds[seat] == "person" && rapid.Bool().Draw(t, "again") {
		if m.try(t, invited, func(c *match.Change) error {
			return c.Sit(tableID, m.SeatName(seat), fmt.Sprint("token", seat), claim, 40)
		}) > 0 {
			t.Fatal("the same claim again made a version")
		}
		return
	}
	token := fmt.Sprint("token", seat)
	if m.kinds[seat] != "" {
		token = "a stranger's"
	}
	if m.try(t, want, func(c *match.Change) error { return c.Sit(tableID, m.SeatName(seat), token, claim, 40) }); want {
		m.kinds[seat] = "person"
	}
}

func (m *model) seatBot(t *rapid.T) {
	seat := m.anySeat(t)
	want := m.kinds[seat] != "person"
	if m.try(t, want, func(c *match.Change) error { return c.SeatBot(game.Spectator, invite, m.SeatName(seat), "easy") }); want {
		m.kinds[seat] = "bot"
	}
}

func (m *model) legalMove(t *rapid.T) game.Move {
	if m.State.ToMove() == game.Nobody {
		t.Skip("the game is over")
	}
	return rapid.SampledFrom(m.State.Legal(nil)).Draw(t, "move")
}

func (m *model) move(t *rapid.T) {
	seat, before, length := m.person(t), gameOf(m.Snapshot), len(m.Moves)
	request := match.MoveRequest{Version: m.Version, Move: m.State.Text(m.legalMove(t)), Continues: rapid.Bool().Draw(t, "continues")}
	if rapid.IntRange(0, 9).Draw(t, "early") == 9 {
		request.Version++
	}
	want := m.playing() && m.State.ToMove() == seat && request.Version == m.Version
	if added := m.try(t, want, func(c *match.Change) error { return c.Move(seat, request) }); !want {
		return
	} else if added != 1 {
		t.Fatalf("a move made %d versions", added)
	}
	m.sent, m.choices = append(m.sent, sentMove{seat, request}), append(m.choices, choice{seat, before, request.Continues})
	m.forgetAfterSurprise(length)
}

func (m *model) resend(t *rapid.T) {
	if len(m.sent) == 0 {
		t.Skip("nothing was sent")
	}
	again, seat, revision := rapid.SampledFrom(m.sent).Draw(t, "sent"), m.person(t), m.Revision
	if m.try(t, seat == again.seat, func(c *match.Change) error { return c.Move(seat, again.request) }); m.Revision != revision {
		t.Fatal("a move was played twice")
	}
}

func (m *model) mayUndo(seat game.Seat) bool {
	return m.playing() && len(m.choices) > 0 && m.choices[len(m.choices)-1].seat == seat
}

func (m *model) undo(t *rapid.T) {
	seat, request := m.person(t), match.UndoRequest{Version: m.Version, Action: rapid.Bool().Draw(t, "action")}
	undo := func(c *match.Change) error { return c.Undo(seat, request) }
	if m.try(t, m.mayUndo(seat), undo) == 0 {
		return
	}
	var taken choice
	for more := true; more; more = request.Action && taken.continues && m.mayUndo(seat) {
		taken, m.choices = m.choices[len(m.choices)-1], m.choices[:len(m.choices)-1]
	}
	if gameOf(m.Snapshot) != taken.before {
		t.Fatal("the undo did not bring back the game as it was")
	}
	if m.try(t, request.Action, undo) > 0 {
		t.Fatal("an undo that was sent again took back more")
	}
}

func (m *model) prefer(t *rapid.T) {
	seat, length := m.person(t), len(m.Moves)
	standIn := rapid.SampledFrom([]string{"", "", "random"}).Draw(t, "stand-in")
	changes := match.PreferenceChanges{StandIn: &standIn, Forced: new(rapid.Bool().Draw(t, "forced"))}
	m.try(t, true, func(c *match.Change) error { return c.Prefer(seat, changes) })
	m.standIns[seat] = standIn != ""
	m.forgetAfterSurprise(length)
}

func (m *model) chat(t *rapid.T) {
	seat := m.person(t)
	if m.try(t, true, func(c *match.Change) error {
		_, err := c.Say(seat, match.ChatRequest{Text: "hello"}, 500)
		return err
	}) > 0 {
		t.Fatal("chat made a version")
	}
}

func (m *model) wait(t *rapid.T) {
	m.now = m.now.Add(rapid.SampledFrom([]time.Duration{time.Millisecond, 999 * time.Millisecond, 9 * time.Second}).Draw(t, "pause"))
}

func (m *model) deadline() time.Time {
	if seat := m.State.ToMove(); m.playing() && m.limit > 0 && m.kinds[seat] == "person" && !m.standIns[seat] {
		return m.clockAt.Add(m.limit)
	}
	return time.Time{}
}

func (m *model) botLevel() string {
	switch seat, deadline := m.State.ToMove(), m.deadline(); {
	case !m.playing():
		return ""
	case m.kinds[seat] == "bot":
		return "easy"
	case m.standIns[seat]:
		return "random"
	case !deadline.IsZero() && !m.now.Before(deadline):
		return "normal"
	}
	return ""
}

// bot brings the move of a bot that may have been thinking about an older version, or about a seat that is not its own.
func (m *model) bot(t *rapid.T) {
	level := rapid.SampledFrom([]string{cmp.Or(m.botLevel(), "normal"), "hard"}).Draw(t, "level")
	version, move := m.Version-rapid.SampledFrom([]int{0, 0, 1}).Draw(t, "behind"), m.legalMove(t)
	want := level == m.botLevel() && version == m.Version
	played := m.try(t, true, func(c *match.Change) error {
		c.PlayBot(version, level, move)
		return nil
	}) > 0
	if played != want {
		t.Fatalf("a bot's move: played is %t, want %t", played, want)
	}
	if played {
		m.choices = nil
	}
}

func (m *model) check(t *rapid.T) {
	if full := !slices.Contains(m.kinds, ""); m.Started != full || full != (m.Version > 0) {
		t.Fatalf("started is %t at version %d with the seats %q", m.Started, m.Version, m.kinds)
	}
	if m.Started && m.State.ToMove() == game.Chance {
		t.Fatal("the table waits for chance")
	}
	for seat := range m.SeatCount() {
		if found, err := m.Identify(fmt.Sprint("token", seat)); (err == nil && found == seat) != (m.kinds[seat] == "person") {
			t.Fatalf("the token of seat %d gives %d, %v", seat, found, err)
		}
		if m.CanUndo(seat) != m.mayUndo(seat) {
			t.Fatalf("seat %d can undo: %t", seat, m.CanUndo(seat))
		}
	}
	if !m.Deadline(nil).Equal(m.deadline()) || m.BotToMove(m.now, nil) != m.botLevel() {
		t.Fatalf("the deadline is %v and the bot %q, want %v and %q", m.Deadline(nil), m.BotToMove(m.now, nil), m.deadline(), m.botLevel())
	}
	if m.Due(m.now, nil).IsZero() != (m.botLevel() == "" && m.deadline().IsZero()) {
		t.Fatalf("it is due at %v", m.Due(m.now, nil))
	}
}

func TestSeatsUndoAndTheClockFollowAPlainModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name, players := "county-town", 2
		if rapid.Bool().Draw(t, "cards") {
			name, players = "nuclear-war", rapid.IntRange(2, 4).Draw(t, "players")
		}
		origin, err := games.EditionOrigin(name, nil, players)
		if err != nil {
			t.Fatal(err)
		}
		seconds := rapid.SampledFrom([]int{10, 1, 0}).Draw(t, "limit")
		m := &model{
			now: time.UnixMilli(1e12), limit: time.Duration(seconds) * time.Second,
			kinds: make([]string, players), standIns: make([]bool, players), earlier: map[*match.Snapshot]string{},
		}
		terms := match.Terms{Bots: make([]string, players), Seed: fmt.Sprint(rapid.Int().Draw(t, "dice")), Invite: invite, TimeLimit: seconds}
		m.try(t, true, func(c *match.Change) error { return c.Open(origin, terms) })
		for !m.Started {
			rapid.SampledFrom([]func(*rapid.T){m.sit, m.sit, m.sit, m.wait, m.seatBot}).Draw(t, "before the start")(t)
			m.check(t)
		}
		for range 4 {
			t.Repeat(map[string]func(*rapid.T){
				"": m.check, "sit": m.sit, "seat a bot": m.seatBot, "move": m.move, "move on": m.move, "move again": m.move,
				"resend": m.resend, "undo": m.undo, "prefer": m.prefer, "chat": m.chat, "wait": m.wait, "bot": m.bot,
			})
		}

		for s, was := range m.earlier {
			if allOf(s) != was {
				t.Fatalf("the snapshot of revision %d changed afterwards", s.Revision)
			}
		}
		live := map[int]string{}
		for s, was := range m.earlier {
			live[s.Revision] = was
		}
		_, err = match.Replay(nil, m.log, games.StoredOrigin, func(s *match.Snapshot) {
			if allOf(s) != live[s.Revision] {
				panic("the replay differs from the live table")
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}
