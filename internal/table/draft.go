package table

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// draft is the next snapshot in the making, with the entry that would bring it about.
// New changes and stored ones go through the same methods, so a reload cannot differ.
type draft struct {
	*snapshot
	entry    entry
	edited   bool
	advanced bool      // the version is to grow
	owned    bool      // the state is the draft's own copy
	player   game.Seat // who chose the first move or the undo, if a person did
}

func newDraft(base *snapshot, at int64) *draft {
	d := &draft{snapshot: new(snapshot), entry: entry{At: at}, player: game.Nobody}
	if base != nil {
		*d.snapshot = *base
	}
	return d
}

func (d *draft) open(from *origin, terms *opening) (err error) {
	if d.line, err = lineOf(from.start, terms.Given); err != nil {
		return err
	}
	terms.Record = from.stored // One copy serves every table of this edition.
	d.entry.Open, d.edited = terms, true
	d.origin, d.terms, d.changed = from, terms, d.entry.At
	d.versions = []milestone{{moves: d.length(), by: game.Nobody}}
	for _, p := range d.moves {
		if p.by == game.Chance {
			d.rolls++
		}
	}
	d.seats = make([]occupant, len(terms.Bots))
	for i, level := range terms.Bots {
		d.seats[i].Bot = level
	}
	d.startIfFull()
	return nil
}

func (d *draft) seat(seat game.Seat, who occupant) {
	d.entry.Seat, d.edited = &seating{seat, who}, true
	d.seats = slices.Clone(d.seats)
	d.seats[seat] = who
	d.startIfFull()
}

func (d *draft) startIfFull() {
	if !d.started && !slices.ContainsFunc(d.seats, func(o occupant) bool { return o.open() }) {
		d.started, d.advanced = true, true
		d.dice = dice.New(d.terms.Seed, d.entropy())
	}
}

func (d *draft) say(said saying) {
	d.entry.Chat, d.edited = &said, true
	d.sayings = append(d.sayings, sayingMark{said.fingerprint(), d.entry.At})
	line := d.chatLine(said, len(d.sayings)-1)
	d.chat = append(d.chat[max(0, len(d.chat)-chatLines+1):], line)
}

func (d *draft) follow(next *followUp) {
	d.entry.Rematch, d.edited, d.rematch = next, true, next
}

func (d *draft) rewind(kept int) {
	d.entry.Undo, d.edited, d.advanced = &kept, true, true
	d.player = d.moves[kept].by
	d.state, d.recent = d.after(kept), nil
	d.moves = slices.Clip(d.moves[:kept]) // Earlier snapshots still read the rest.
}

func (d *draft) play(option game.Option, by chooser) {
	if !d.owned {
		d.recent, d.recentMoves = d.state, len(d.moves)
		d.state, d.owned = d.state.Clone(), true
	}
	p := played{move: option.Move, by: dice.Mover(d.state, option.Move), undo: withCause}
	if by != byServer {
		d.entry.By = by
	}
	if by == byPlayer {
		p.undo, p.continues, d.player = chosen, d.entry.Continues, p.by
	}
	if p.by == game.Chance {
		d.rolls++
	}
	if secretive, ok := d.state.(game.Secretive); p.by == game.Chance || by == byBot || ok && secretive.Reveals(p.move) {
		p.undo = final
	}
	d.state.Apply(p.move)
	d.moves = append(d.moves, p)
	d.entry.Moves = append(d.entry.Moves, option.Text)
	d.edited, d.advanced = true, true
}

// settle makes chance's moves and forced ones, until somebody has a choice.
func (d *draft) settle() {
	for d.started && !d.over() {
		if d.state.ToMove() == game.Chance {
			d.play(d.dice.Roll(d.state, d.rolls), byServer)
			continue
		}
		guide, ok := d.state.(game.Guide)
		wishes := d.mover().Preferences
		if !ok || !wishes.Forced {
			return
		}
		move, forced := guide.Forced(!wishes.AlwaysPass)
		if !forced {
			return
		}
		d.play(game.Option{Move: move, Text: d.state.Text(move)}, byServer)
	}
}

// seal counts the entry. Nothing may be done to the draft afterwards.
func (d *draft) seal() {
	d.revision++
	if !d.advanced {
		return
	}
	reached := milestone{moves: d.length(), by: d.player, undo: d.entry.Undo != nil}
	if d.player != game.Nobody && !reached.undo {
		reached.said = fingerprint(cmp.Or(d.entry.Said, game.NormalMove(d.entry.Moves[0])))
	}
	d.version, d.changed = d.version+1, d.entry.At
	d.versions = append(d.versions, reached)
}

func (d *draft) length() int32 { return int32(len(d.moves)) }
