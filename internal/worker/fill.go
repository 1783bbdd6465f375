package worker

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/sandtable-games/sandtable/internal/problem"
)

// fill sets the fields of a route's input from a request, by the tags that huma goes by on a server.
func fill(input any, request Request, named map[string]string) error {
	whole := reflect.ValueOf(input).Elem()
	for _, field := range reflect.VisibleFields(whole.Type()) {
		tag, value := field.Tag.Get, whole.FieldByIndex(field.Index)
		var text string
		switch {
		case field.Name == "Body":
			text = request.Body
		case tag("path") != "":
			text = named[tag("path")]
		case tag("header") != "":
			text = request.Headers[strings.ToLower(tag("header"))]
		case tag("query") != "":
			text = cmp.Or(request.Query[tag("query")], tag("default"))
		}
		if text == "" {
			continue
		}
		// A number or a truth in a query is written as in JSON.
		if value.Kind() == reflect.String {
			value.SetString(text)
		} else if err := json.Unmarshal([]byte(text), value.Addr().Interface()); err != nil {
			return problem.BadRequest("cause", err.Error())
		}
	}
	return nil
}
