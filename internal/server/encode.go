package server

import (
	"io"

	"github.com/danielgtaylor/huma/v2"
	"github.com/goccy/go-json"

	"github.com/sandtable-games/sandtable/internal/api"
)

var jsonFormat = huma.Format{Marshal: encode, Unmarshal: huma.DefaultJSONFormat.Unmarshal}

// encode writes JSON. Views, which are most of a server's work, go through an encoder
// that gives encoding/json's bytes in a third of the time.
func encode(w io.Writer, value any) error {
	view, ok := value.(*api.View)
	if !ok {
		return huma.DefaultJSONFormat.Marshal(w, value)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(view)
}
