package shapetest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const refPrefix = "#/components/schemas/"

type object = map[string]any

// describer turns Go types into schemas of what encoding/json writes for them. Each struct gets a name.
type describer struct {
	sets     map[string][]string
	comments map[string]string
	names    map[reflect.Type]string
	schemas  map[string]object
	err      error
}

// describe returns the schemas in an OpenAPI document, which is what openapi-typescript reads.
func describe(config Config, found *findings, comments map[string]string) ([]byte, error) {
	d := &describer{sets: config.Sets, comments: comments, names: map[reflect.Type]string{}, schemas: map[string]object{}}
	for name, set := range config.Sets {
		d.define(name, object{"type": "string", "enum": slices.Compact(slices.Clone(set))})
	}
	for name, samples := range found.samples {
		if name != eventSchema {
			d.names[reflect.Indirect(reflect.ValueOf(samples[0])).Type()] = name
		}
	}
	for _, root := range slices.Collect(maps.Keys(d.names)) {
		d.defineStruct(root)
	}
	var events []object
	for _, kind := range slices.Sorted(maps.Keys(found.eventTypes)) {
		properties := object{"kind": object{"const": kind}}
		if data := found.eventTypes[kind]; data != nil {
			properties["data"] = d.schema(data, "")
		}
		events = append(events, closed(properties, slices.Sorted(maps.Keys(properties))))
	}
	d.define(eventSchema, object{"oneOf": events})
	data, err := json.MarshalIndent(object{
		"openapi":    "3.1.0",
		"info":       object{"title": config.Game.Name, "version": "1", "description": "Generated from the game's Go types."},
		"components": object{"schemas": d.schemas},
	}, "", "  ")
	return append(data, '\n'), errors.Join(d.err, err)
}

func (d *describer) fail(format string, args ...any) {
	d.err = errors.Join(d.err, fmt.Errorf(format, args...))
}

func (d *describer) define(name string, schema object) {
	if d.schemas[name] != nil {
		d.fail("two shapes are named %s", name)
	}
	d.schemas[name] = schema
}

func (d *describer) schema(of reflect.Type, tag reflect.StructTag) object {
	if _, sorted := of.MethodByName("SortedByKey"); sorted {
		of = reflect.MapOf(reflect.TypeFor[string](), of.Elem().Field(1).Type)
	}
	if _, words := of.MethodByName("AppendWords"); words {
		of = reflect.TypeFor[[]string]()
	}
	switch of.Kind() {
	case reflect.Pointer:
		return d.schema(of.Elem(), tag)
	case reflect.Struct:
		if d.names[of] == "" {
			d.names[of] = strings.ToUpper(of.Name()[:1]) + of.Name()[1:]
			d.defineStruct(of)
		}
		return ref(d.names[of])
	case reflect.Map:
		values := d.schema(of.Elem(), tag)
		if name := tag.Get("keyset"); name != "" {
			properties := object{}
			for _, key := range d.sets[name] {
				properties[key] = values
			}
			return closed(properties, d.sets[name])
		}
		return object{"type": "object", "additionalProperties": values}
	case reflect.Slice:
		return object{"type": "array", "items": d.schema(of.Elem(), tag)}
	case reflect.Array:
		items := slices.Repeat([]object{d.schema(of.Elem(), tag)}, of.Len())
		return object{"type": "array", "prefixItems": items, "minItems": of.Len(), "maxItems": of.Len()}
	case reflect.String:
		if name := tag.Get("set"); name != "" {
			return ref(name)
		}
		if choices := tag.Get("enum"); choices != "" {
			return object{"type": "string", "enum": strings.Split(choices, ",")}
		}
		return object{"type": "string"}
	case reflect.Bool:
		return object{"type": "boolean"}
	case reflect.Int:
		return object{"type": "integer"}
	case reflect.Float64:
		return object{"type": "number"}
	}
	d.fail("no schema describes %s", of)
	return object{}
}

func (d *describer) defineStruct(of reflect.Type) {
	properties, required := object{}, []string{}
	for _, field := range reflect.VisibleFields(of) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || !field.IsExported() || key == "-" {
			continue
		}
		key = cmp.Or(key, field.Name)
		property := d.schema(field.Type, field.Tag)
		if !strings.Contains(options, "omit") {
			required = append(required, key)
			if field.Type.Kind() == reflect.Pointer || field.Tag.Get("nullable") == "true" {
				property = object{"anyOf": []object{property, {"type": "null"}}}
			}
		}
		properties[key] = described(property, cmp.Or(field.Tag.Get("doc"), d.comments[declarer(of, field).Name()+"."+field.Name]))
	}
	d.define(d.names[of], described(closed(properties, required), d.comments[of.Name()]))
}

// declarer returns the struct that declares a field, which may be embedded in of.
func declarer(of reflect.Type, field reflect.StructField) reflect.Type {
	if depth := len(field.Index) - 1; depth > 0 {
		if of = of.FieldByIndex(field.Index[:depth]).Type; of.Kind() == reflect.Pointer {
			return of.Elem()
		}
	}
	return of
}

func ref(name string) object { return object{"$ref": refPrefix + name} }

func closed(properties object, required []string) object {
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func described(schema object, description string) object {
	if description != "" {
		schema["description"] = description
	}
	return schema
}
