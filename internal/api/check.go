package api

import (
	"cmp"
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/trial"
)

// CheckRequest asks what is wrong with an edition.
type CheckRequest struct {
	EditionSource
	Trial bool `json:"trial,omitempty" doc:"Have bots play trial games, and warn if one does not end. A file always gets them."`
}

// EditionCheck is what was found in an edition.
type EditionCheck struct {
	Game       string       `json:"game,omitempty"`
	Edition    any          `json:"edition,omitempty" doc:"The edition in full, if it could be read, even with faults."`
	YAML       string       `json:"yaml,omitempty" doc:"The edition as a file, if it has no faults."`
	Layout     any          `json:"layout,omitempty" doc:"What a client needs to draw it, if it has no faults."`
	Faults     []game.Fault `json:"faults" nullable:"false" doc:"Paths start from the edition, also within a record. A position's start with position."`
	Warnings   []game.Fault `json:"warnings" nullable:"false" doc:"What an edition with no faults allows, but its author probably did not mean."`
	Position   any          `json:"position,omitempty" doc:"A record's position, as far as it could be read, even with faults."`
	Players    int          `json:"players,omitempty" doc:"A record's number of players, if it is written."`
	TrialGames int          `json:"trial_games,omitempty" doc:"How many trial games were played."`
}

// CheckEdition says what is wrong with an edition. Before it plays trial games it asks allowTrial.
func (s *Service) CheckEdition(ctx context.Context, request CheckRequest, allowTrial func() error) (EditionCheck, error) {
	found, err := s.findings(&request.EditionSource)
	if err != nil {
		return EditionCheck{}, err
	}
	check := EditionCheck{
		Edition: found.Draft, Position: found.Position, Players: found.Players,
		Faults: append([]game.Fault{}, found.Faults...), Warnings: append([]game.Fault{}, found.Warnings...),
	}
	if found.Draft != nil {
		check.Game = found.Game.Name
	}
	if found.Edition == nil {
		return check, nil
	}
	file, err := found.Edition.YAML()
	check.YAML, check.Layout = string(file), found.Edition.Rules.Layout()
	if err != nil || !request.Trial && request.File == nil {
		return check, err
	}
	if err := allowTrial(); err == nil {
		return check, s.playTrials(ctx, found.Edition, &check)
	} else if request.Trial {
		return check, err
	}
	return check, nil // A file is checked at any rate, if without its trial games.
}

func (s *Service) findings(source *EditionSource) (game.Findings, error) {
	if err := source.check(); err != nil {
		return game.Findings{}, err
	}
	data := source.bytes()
	if source.Game != "" {
		kit, err := s.Games.Kit(source.Game)
		if err != nil {
			return game.Findings{}, err
		}
		if !registry.Given(data) {
			data = []byte(kit.Game.BuiltIn[0].Name)
		}
		return game.Catalog{kit.Game}.Check(data, nil), nil
	}
	found := s.Games.Check(data, nil)
	if found.Game == nil {
		found.Game, found.Draft = s.onlyDraft(data)
	}
	return found, nil
}

// onlyDraft returns what can be read of an edition that does not tell its game, if it can be only one game's.
func (s *Service) onlyDraft(data []byte) (of *game.Game, only game.Draft) {
	for _, g := range s.Games.Catalog {
		if draft, _ := g.ReadDraft(data); draft != nil {
			if only != nil {
				return nil, nil
			}
			of, only = g, draft
		}
	}
	return of, only
}

func (s *Service) playTrials(ctx context.Context, edition *game.Edition, check *EditionCheck) (err error) {
	var warnings game.Faults
	notBegun := s.Scheduler.RunTrial(ctx, func() { check.TrialGames, warnings, err = trial.Play(ctx, s.Games.KitOf(edition), edition) })
	check.Warnings = append(check.Warnings, warnings...)
	return cmp.Or(notBegun, err)
}
