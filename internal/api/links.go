package api

import (
	"encoding/json"

	"github.com/sandtable-games/sandtable/internal/link"
	"github.com/sandtable-games/sandtable/internal/registry"
)

// LinkContent is what a link holds.
type LinkContent struct {
	Record json.RawMessage `json:"record" doc:"A record. With no moves it stands for its edition or position."`
	Puzzle string          `json:"puzzle,omitempty" maxLength:"100" doc:"The id of the puzzle that starts where the record ends."`
}

// Link is the part of a link's address that holds its content.
type Link struct {
	Text string `json:"text"`
}

// PackLink returns the link to a record that can be played through.
func (s *Service) PackLink(content LinkContent) (Link, error) {
	if _, _, err := s.playRecord(RecordSource{Record: content.Record}); err != nil {
		return Link{}, err
	}
	data, err := json.Marshal(content)
	if err != nil {
		return Link{}, err
	}
	text, err := link.Pack(data)
	return Link{text}, err
}

// UnpackLink returns what a link holds, if its record can be played through.
func (s *Service) UnpackLink(from Link) (content LinkContent, err error) {
	data, err := link.Unpack(from.Text)
	if err != nil {
		return content, err
	}
	if json.Unmarshal(data, &content) != nil || !registry.Given(content.Record) {
		return LinkContent{}, link.Damaged()
	}
	_, _, err = s.playRecord(RecordSource{Record: content.Record})
	return content, err
}
