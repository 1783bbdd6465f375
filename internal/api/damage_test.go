package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/table"
)

var bothGames = []bot.Kit{{Game: nuclearwar.Game}, {Game: countytown.Game}}

// Some of the tables in the first release's database.
const (
	timedCards = "4x4a4p64kw25dgag" // two people, to the end, with chat
	branched   = "pympa6wufv5krseg" // from a record, with a seat still open
	withBot    = "2qhmpwaaxci6rzau" // a person and a bot, with a rematch
	undone     = "d7xrzqbghs26qweq" // County Town, with an undo
)

func releasedLogs(t *testing.T) map[string][][]byte {
	t.Helper()
	path, logs := storetest.SQLite(t), map[string][][]byte{}
	data, err := os.ReadFile("../systemtest/testdata/releases/v0.1.0/sqlite.db")
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err == nil {
		_, err = store.Backup(t.Context(), path, storetest.SQLite(t), func(id string, entries [][]byte) error {
			logs[id] = entries
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return logs
}

func TestEachKindOfDamageIsNamed(t *testing.T) {
	logs, check := releasedLogs(t), registry.New(bothGames).CheckLog
	for id, log := range logs {
		if err := check(id, log); err != nil {
			t.Errorf("the sound table %s: %v", id, err)
		}
	}
	if check("Not a name", logs[undone]) == nil {
		t.Error("a table that no address could reach passes")
	}
	for _, test := range []struct{ table, pattern, with, want string }{
		{timedCards, `"seat":1`, `"seat":3`, "entry 2: it names seat 3"},
		{timedCards, `"seat":1`, `"seat":-1`, "it names seat -1"},
		{timedCards, `"seat":1`, `"seat":300`, "cannot unmarshal"},
		{timedCards, `"seat":1`, `"seat":0`, "seat 0 was already taken"},
		{timedCards, `"chat":\{"seat":0`, `"chat":{"seat":2`, "it names seat 2"},
		{timedCards, `"text":"[^"]*"`, `"text":""`, "chat is empty"},
		{timedCards, `"token":"[^"]*"`, `"token":"AAAA"`, "token is not whole"},
		{timedCards, `"token":`, `"tokem":`, "neither a person nor a bot"},
		{timedCards, `"token":`, `"bot":"easy","token":`, "neither a person nor a bot"},
		{timedCards, `"entropy":"`, `"entropy":"z`, "not hex"},
		{timedCards, `"stand_in":""`, `"stand_in":"wizard"`, `level, "wizard", is unknown`},
		{timedCards, `"bots":\["",""\]`, `"bots":[""]`, "1 seats for a game of 2"},
		{timedCards, `"bots":\["",""\]`, `"bots":["","",""]`, "3 seats for a game of 2"},
		{timedCards, `"time_limit":3600`, `"time_limit":-1`, "time limit"},
		{timedCards, `"time_limit":3600`, `"time_limit":9999999999999`, "time limit"},
		{timedCards, `"invite":"\w+"`, `"invite":""`, "lacks the dice's seed or the invitation"},
		{timedCards, `"seed":`, `"seef":`, "lacks the dice's seed"},
		{timedCards, `"at":`, `"at":999`, "its time"},
		{timedCards, `"open":`, `"opem":`, "the first entry opens"},
		{timedCards, `"moves":\[\]`, `"moves":["deal 10"]`, "its record has moves"},
		{timedCards, `"by":"player"`, `"by":"ghost"`, `chooser, "ghost", is unknown`},
		{timedCards, `"by":"player"`, `"said":"x"`, "a choice that it does not hold"},
		{timedCards, `"chat":`, `"chap":`, "it holds nothing"},
		{timedCards, `"chat":`, `"undo":1,"chat":`, "do not go together"},
		{timedCards, `secret lose10`, `secret nothing`, "entry 4: move"},
		{timedCards, `(?s),"moves":\["deal.*`, `}`, "entry 2: it lacks the move of chance"},
		{branched, `"given":\["`, `"given":["x`, "entry 0: move 1"},
		{withBot, `"random"`, `"randon"`, `level, "randon", is unknown`},
		{withBot, `"by":"bot"`, `"by":"player"`, "nobody sits in seat 1"},
		{withBot, `"bots":\["","random"\]`, `"bots":["",""]`, "the game has not started"},
		{withBot, `"rematch":\{"id":"`, `"rematch":{"id":"/`, "rematch"},
		{undone, `"undo":1`, `"undo":2`, "an undo cannot keep 2 of these 2 moves"},
		{undone, `"undo":1`, `"undo":-1`, "an undo cannot keep -1"},
		{withBot, `"rematch":\{[^}]*\}`, `"undo":0`, "an undo cannot keep 0"},
	} {
		whole := bytes.Join(logs[test.table], []byte("\n"))
		at := regexp.MustCompile(test.pattern).FindIndex(whole)
		if at == nil {
			t.Fatalf("%s has no %s", test.table, test.pattern)
		}
		err := check(test.table, bytes.Split(slices.Replace(whole, at[0], at[1], []byte(test.with)...), []byte("\n")))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s for %s: got %v, want %q", test.with, test.pattern, err, test.want)
		}
	}
}

// oddValues are put in the place of any stored value.
var oddValues = []any{nil, -1, 0, 1, 2, 3, 127, 1 << 40, int64(1) << 62, true, "", "x", "bot", "player", "hard", "end", []any{}, []any{""}, map[string]any{}}

// mutateValue changes, adds or removes one value somewhere within another.
func mutateValue(rng *rand.Rand, value any) any {
	switch value := value.(type) {
	case map[string]any:
		keys := slices.Sorted(maps.Keys(value))
		if choice := rng.IntN(8); choice == 0 || len(keys) == 0 {
			keys = []string{"undo", "by", "said", "continues", "moves", "seat", "chat", "rematch", "bot", "stand_in", "given", "time_limit"}
		} else if choice == 1 {
			delete(value, keys[rng.IntN(len(keys))])
			return value
		}
		key := keys[rng.IntN(len(keys))]
		value[key] = mutateValue(rng, value[key])
		return value
	case []any:
		if i := rng.IntN(len(value) + 1); i < len(value) {
			return [][]any{
				slices.Concat(value[:i], value[i+1:]), slices.Concat(value[:i+1], value[i:]),
				slices.Concat(value[:i], []any{mutateValue(rng, value[i])}, value[i+1:]),
			}[rng.IntN(3)]
		}
	}
	odd, _ := json.Marshal(oddValues[rng.IntN(len(oddValues))])
	return json.RawMessage(odd)
}

// mutateLog damages one entry, and ends the log soon after it, since later entries would hide what was let through.
func mutateLog(t *testing.T, rng *rand.Rand, log [][]byte) (mutated [][]byte, at int) {
	for at = rng.IntN(len(log)); bytes.Contains(log[at], []byte(`"by"`)) && rng.IntN(20) > 0; {
		at = rng.IntN(len(log)) // Most entries are moves, which have the fewest fields.
	}
	log = slices.Clone(log[:min(len(log), at+1+rng.IntN(3))])
	switch rng.IntN(8) {
	case 0:
		log[at] = log[rng.IntN(len(log))]
	case 1:
		log[at] = bytes.Clone(log[at])
		log[at][rng.IntN(len(log[at]))] ^= 1 << rng.IntN(8)
	default:
		var value any
		err := json.Unmarshal(log[at], &value)
		if err == nil {
			log[at], err = json.Marshal(mutateValue(rng, value))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return log, at
}

// useTable does to a table what requests and background work would.
func useTable(service *Service, s *match.Snapshot) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	for _, seat := range []game.Seat{game.Spectator, 0, s.SeatCount() - 1} {
		view, _ := service.viewOr(nil, seatSnapshot{table.Reading{Snapshot: s}, seat}, Detail{Rich: true, Since: s.Version - 1})
		if _, err := json.Marshal(view); err != nil {
			return err
		}
	}
	if level := s.BotToMove(time.Now(), nil); level != "" && match.CheckLevel(level) != nil {
		return fmt.Errorf("no bot is %q", level)
	}
	if !s.Started || s.Over() {
		return nil
	}
	move := match.MoveRequest{Version: s.Version, Move: s.State.Text(s.State.Legal(nil)[0])}
	return match.NewChange(s, time.Now()).Move(s.State.ToMove(), move)
}

func panicked(err error) bool {
	return err != nil && strings.Contains(err.Error(), "it cannot be replayed")
}

func TestAMutatedLogIsRefusedOrPlaysOn(t *testing.T) {
	logs, service, rng := releasedLogs(t), openService(t), rand.New(rand.NewPCG(5, 6))
	var refused, played int
	for _, id := range slices.Sorted(maps.Keys(logs)) {
		for range 150 {
			log, at := mutateLog(t, rng, logs[id])
			s, err := match.Replay(nil, log, service.Games.StoredOrigin, func(*match.Snapshot) {})
			if err != nil && !panicked(err) {
				refused++
				continue
			}
			if played++; err == nil {
				err = useTable(service, s)
			}
			if err != nil {
				t.Fatalf("table %s with entry %d as %s: %v", id, at, log[at], err)
			}
		}
	}
	if refused < 100 || played < 100 {
		t.Errorf("%d logs were refused and %d played on; the mutations should give plenty of both", refused, played)
	}
}

func TestAPanicInAReplayIsDamage(t *testing.T) {
	find := registry.New(bothGames).StoredOrigin
	if _, err := match.Replay(nil, releasedLogs(t)[undone], find, func(*match.Snapshot) { panic("in the rules") }); !panicked(err) {
		t.Errorf("got %v", err)
	}
}

func openService(t *testing.T) *Service {
	t.Helper()
	database, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	service := Open(Config{Kits: bothGames, MaxName: 40, MaxChat: 500, Config: table.Config{Store: database, Log: slog.New(slog.DiscardHandler), Idle: time.Hour}})
	t.Cleanup(func() {
		service.Close()
		_ = database.Close()
	})
	return service
}

func TestWhatCouldNotBeReadBackIsNotStored(t *testing.T) {
	service := openService(t)
	made, err := service.Create(t.Context(), Setup{Game: "nuclear-war", Seats: []string{"human", "human"}, TimeLimit: -1})
	if stored, _ := service.Tables.Store.Read(t.Context(), made.ID, 0); err == nil || len(stored) > 0 {
		t.Errorf("%d entries were stored, with the error %v", len(stored), err)
	}
}
