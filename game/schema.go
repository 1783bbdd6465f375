package game

import (
	"encoding/json"

	"github.com/sandtable-games/sandtable/internal/document"
)

type object = document.Object

// Schema returns the JSON Schema of the game's editions.
func (g *Game) Schema() []byte { return publish(g.Name+" edition", g.editionSchema()) }

func (g *Game) editionSchema() object {
	schema := document.Schema(g.NewDraft())
	if properties, ok := schema["properties"].(object); ok {
		properties["format"] = object{"const": format}
		properties["game"] = object{"const": g.Name}
		properties["extends"] = object{"enum": g.builtInNames(), "description": "A built-in edition, whose keys stand wherever this one has none."}
	}
	schema["anyOf"] = []object{{"required": []string{"extends"}}, {"required": schema["required"]}}
	delete(schema, "required")
	return schema
}

// RecordSchema returns the JSON Schema of these games' records.
func (c Catalog) RecordSchema() []byte {
	schema := document.Schema(recordFile[*document.Node]{})
	if properties, ok := schema["properties"].(object); ok {
		properties["game"] = object{"enum": c.names()}
	}
	var byGame []object
	for _, g := range c {
		properties := object{"edition": object{"anyOf": []object{{"type": []string{"string", "null"}}, g.editionSchema()}}}
		if edition, err := g.Edition(""); err == nil && edition.Rules.NewPosition() != nil {
			none := object{"type": []string{"object", "null"}, "maxProperties": 0}
			properties["position"] = object{"anyOf": []object{none, document.Schema(edition.Rules.NewPosition())}}
		}
		byGame = append(byGame, object{
			"if":   object{"properties": object{"game": object{"const": g.Name}}},
			"then": object{"properties": properties},
		})
	}
	schema["allOf"] = byGame
	return publish("Sandtable record", schema)
}

// publish uses draft 7, the newest that text editors all understand.
func publish(title string, schema object) []byte {
	schema["$schema"], schema["title"] = "http://json-schema.org/draft-07/schema#", title
	data, err := json.MarshalIndent(schema, "", "  ")
	if err != nil {
		panic(err) // it holds only strings, numbers, lists and maps
	}
	return append(data, '\n')
}
