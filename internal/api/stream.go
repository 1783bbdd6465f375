package api

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/patch"
	"github.com/sandtable-games/sandtable/internal/table"
)

// A Stream sends one caller's view of a table after each change.
type Stream struct {
	service       *Service
	watcher       *table.Watcher
	rich, compact bool
	prepare       func(view any) (send func())

	// These tell of the view last sent, and are used by one sender at a time.
	sent    bool
	since   int
	room    roomVersion
	chat    int
	remarks int
	state   any
	help    any
	legal   heldMoves
}

// roomVersion changes whenever anything that addRoom adds does, but for the time of day.
type roomVersion struct {
	revision int
	present  table.Presence
	deadline time.Time
	absentAt time.Time
	starts   time.Time
	flight   time.Time
	held     bool
}

// Follow calls prepare with the caller's view now, and after each change, until the stream is closed.
// A view is a *View, or in a rich and compact stream a *CompactView, which leaves out what the caller already has.
// If the caller loses the seat, or the table is deleted, the last thing given is that error.
// Prepare must not wait. What it returns is called before the next view, and may take as long as it likes.
func (s *Service) Follow(ctx context.Context, caller Caller, detail Detail, compact bool, prepare func(view any) (send func())) (*Stream, error) {
	stream := &Stream{service: s, rich: detail.Rich, compact: compact, since: detail.Since, prepare: prepare}
	var err error
	if stream.watcher, err = s.Tables.Watch(ctx, caller.Table, caller.Token, caller.ScreenKey, detail.Rich, stream.show); err != nil {
		return nil, err
	}
	return stream, nil
}

// Close ends the stream. A view that is being sent may still arrive.
func (s *Stream) Close() { s.watcher.Close() }

// Move makes a move for the caller's seat. Its answer is a view in the stream, which names the id if that is not 0.
func (s *Stream) Move(ctx context.Context, id int, move match.MoveRequest) error {
	return s.watcher.Change(ctx, id, func(c *match.Change, seat game.Seat) error { return c.Move(seat, move) })
}

func (s *Stream) show(update table.Update) (send func()) {
	if update.Ended != nil {
		return s.prepare(update.Ended)
	}
	at := seatSnapshot{update.Reading, update.Seat}
	if s.rich && s.compact {
		return s.prepare(s.compactView(at, update.Answers))
	}
	view := plainView(at)
	view.Answers = update.Answers
	if s.rich {
		view.Rich = s.news(at)
	}
	return s.prepare(view)
}

func (s *Stream) compactView(at seatSnapshot, answers int) *CompactView {
	view := &View{Report: describe(at.Snapshot, withoutMoves{at.State}, at.seat), Version: at.Version, Answers: answers, Rich: s.news(at)}
	s.toPatches(view)
	return &CompactView{view, s.legal.advance(at.State, !view.Over && at.State.ToMove() == at.seat)}
}

// toPatches replaces each state in a view, and its help, with a patch on the one that the caller had before it.
func (s *Stream) toPatches(view *View) {
	for i := range view.Steps {
		advance(&s.state, &view.Steps[i].State)
	}
	advance(&s.state, &view.State)
	if advance(&s.help, &view.Help); view.Help == nil {
		s.help = nil
	}
}

// advance makes a value the one that the caller holds, and leaves a patch in its place.
// A value that JSON cannot hold stays, so that the view fails as any other with it would.
func advance(held, value *any) {
	if *value == nil {
		return
	}
	if change, err := patch.Between(*held, *value); err == nil {
		*held, *value = *value, change
	}
}

// news is the rich part of the next view, which goes on from the one before.
func (s *Stream) news(at seatSnapshot) *Rich {
	from := len(at.Moves)
	if !s.sent || s.since != at.Version {
		from = at.KeptSince(s.since)
	}
	rich, whole := richGame(at, from, !s.compact, s.help), !s.sent || !s.compact
	room, chat := roomVersion{at.RoomRevision, at.Present, at.Deadline(at.Downtime), s.service.moverAbsentAt(at.Reading), clockStarts(at.Reading), at.FlightEnds(at.Downtime), at.Held()}, at.ChatRevision
	if whole || room != s.room {
		s.service.addRoom(rich, at)
	}
	if whole || chat != s.chat {
		addChat(rich, at)
	}
	if whole || at.RemarkRevision != s.remarks {
		rich.Remarks = at.Remarks
	}
	s.sent, s.since, s.room, s.chat, s.remarks = true, at.Version, room, chat, at.RemarkRevision
	return rich
}
