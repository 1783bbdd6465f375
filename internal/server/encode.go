package server

import (
	"io"

	"github.com/danielgtaylor/huma/v2"
	"github.com/goccy/go-json"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/review"
)

var jsonFormat = huma.Format{Marshal: encode, Unmarshal: huma.DefaultJSONFormat.Unmarshal}

// encode writes JSON. Whole views, histories and editions, which each player loads, go through an encoder
// that gives encoding/json's bytes faster. docs/performance.md has the gain.
func encode(w io.Writer, value any) error {
	switch value.(type) {
	case *api.View, *review.History, api.Components:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	default:
		return huma.DefaultJSONFormat.Marshal(w, value)
	}
}
