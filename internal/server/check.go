package server

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/table"
	"github.com/sandtable-games/sandtable/internal/trial"
)

func (s *Server) checkEdition(ctx context.Context, in *request[checkRequest]) (editionCheck, error) {
	found, err := s.findings(&in.Body.EditionSource)
	if err != nil {
		return editionCheck{}, err
	}
	check := editionCheck{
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
	if err != nil || !in.Body.Trial && in.Body.File == nil {
		return check, err
	}
	if err := visitorOf(ctx).client.allowAnalysis(); err == nil {
		return check, s.playTrials(ctx, found.Edition, &check)
	} else if in.Body.Trial {
		return check, err
	}
	return check, nil // A file is checked at any rate, if without its trial games.
}

func (s *Server) findings(source *EditionSource) (game.Findings, error) {
	if err := source.check(); err != nil {
		return game.Findings{}, err
	}
	data := source.bytes()
	if source.Game != "" {
		kit, err := s.hall.Kit(source.Game)
		if err != nil {
			return game.Findings{}, err
		}
		if !table.Given(data) {
			data = []byte(kit.Game.BuiltIn[0].Name)
		}
		return game.Catalog{kit.Game}.Check(data, nil), nil
	}
	found := s.hall.Catalog.Check(data, nil)
	if found.Game == nil {
		found.Game, found.Draft = s.onlyDraft(data)
	}
	return found, nil
}

// onlyDraft returns what can be read of an edition that does not tell its game, if it can be only one game's.
func (s *Server) onlyDraft(data []byte) (of *game.Game, only game.Draft) {
	for _, g := range s.hall.Catalog {
		if draft, _ := g.ReadDraft(data); draft != nil {
			if only != nil {
				return nil, nil
			}
			of, only = g, draft
		}
	}
	return of, only
}

func (s *Server) playTrials(ctx context.Context, edition *game.Edition, check *editionCheck) error {
	kit, err := s.hall.Kit(edition.Game.Name)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()
	var warnings game.Faults
	_ = s.hall.Trial(ctx, func() { check.TrialGames, warnings, err = trial.Play(ctx, kit, edition) })
	if s.closing.Err() != nil {
		return shuttingDown()
	}
	check.Warnings = append(check.Warnings, warnings...)
	return err
}
