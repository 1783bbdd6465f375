package api

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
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
	failed  bool // it could not be encoded, so no other can go on from it
	since   int
	room    roomVersion
	chat    int
	remarks int
	held    heldGame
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
// A view is a *View, or in a rich and compact stream the json.RawMessage of one that leaves out what the caller already has.
// If the caller loses the seat, the table is deleted or a view fails, the last thing given is that error.
// Prepare must not wait, nor keep the view. What it returns is called before the next view, and may take as long as it likes.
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
	if s.failed {
		return nil
	}
	if update.Ended != nil {
		return s.prepare(update.Ended)
	}
	at := seatSnapshot{update.Reading, update.Seat}
	from := len(at.Moves)
	if !s.sent || s.since != at.Version {
		from = at.KeptSince(s.since)
	}
	var frame any
	if s.rich && s.compact {
		builder := borrowBuilder(at.State)
		view := builder.build(&s.held, at, from)
		s.addChanged(&view.Rich, at)
		view.Answers = update.Answers
		text, err := builder.encode()
		if s.failed = err != nil; s.failed {
			return s.prepare(err)
		}
		defer builder.release() // Only now, since a builder that failed may hold half a step.
		frame = text
	} else {
		view := s.wholeView(at, from)
		view.Answers, frame = update.Answers, view
	}
	s.sent, s.since = true, at.Version
	return s.prepare(frame)
}

func (s *Stream) wholeView(at seatSnapshot, from int) *View {
	if s.rich {
		return s.service.richView(at, from)
	}
	return plainView(at)
}

// addChanged adds the room, the chat and the remarks, each unless the caller has it as it is.
func (s *Stream) addChanged(rich *Rich, at seatSnapshot) {
	room := roomVersion{
		at.RoomRevision, at.Present, at.Deadline(at.Downtime), s.service.moverAbsentAt(at.Reading),
		clockStarts(at.Reading), at.FlightEnds(at.Downtime), at.Held(),
	}
	if !s.sent || room != s.room {
		s.service.addRoom(rich, at)
	}
	if !s.sent || at.ChatRevision != s.chat {
		rich.Chat = at.ChatBefore(0)
	}
	if !s.sent || at.RemarkRevision != s.remarks {
		rich.Remarks = at.Remarks
	}
	s.room, s.chat, s.remarks = room, at.ChatRevision, at.RemarkRevision
}
