package document

import (
	"reflect"
	"slices"
)

// Object is a JSON Schema, or a part of one.
type Object = map[string]any

// Schema describes the files that Bind reads into a value of this type, in their tidy form.
func Schema(of any) Object { return schemaOf(reflect.TypeOf(of), "") }

func schemaOf(of reflect.Type, tag reflect.StructTag) Object {
	if of == reflect.TypeFor[*Node]() {
		return Object{}
	}
	switch of.Kind() {
	case reflect.Pointer:
		return schemaOf(of.Elem(), tag)
	case reflect.Struct:
		return structSchema(of)
	case reflect.Map:
		return Object{"type": []string{"object", "null"}, "additionalProperties": schemaOf(of.Elem(), tag)}
	case reflect.Slice:
		return Object{"type": []string{"array", "null"}, "items": schemaOf(of.Elem(), tag)}
	case reflect.Array:
		return Object{"type": "array", "items": schemaOf(of.Elem(), tag), "minItems": of.Len(), "maxItems": of.Len()}
	case reflect.Bool:
		return Object{"type": "boolean"}
	case reflect.Int:
		return Object{"type": "integer"}
	}
	if choices := choicesOf(tag); choices != nil {
		return Object{"enum": choices}
	}
	return Object{"type": "string"}
}

func structSchema(of reflect.Type) Object {
	properties, required := Object{}, []string{}
	for key, field := range fieldsOf(of) {
		property := schemaOf(field.Type, field.Tag)
		if doc := field.Tag.Get("doc"); doc != "" {
			property["description"] = doc
		}
		if properties[key] = property; isRequired(field) {
			required = append(required, key)
		}
	}
	slices.Sort(required)
	return Object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

// freeKeys returns the keys, at any depth of the targets, that hold one text tagged text:"free".
func freeKeys(targets []any) map[string]bool {
	keys, seen := map[string]bool{}, map[reflect.Type]bool{}
	var visit func(of reflect.Type, key string, tag reflect.StructTag)
	visit = func(of reflect.Type, key string, tag reflect.StructTag) {
		switch of.Kind() {
		case reflect.Pointer:
			visit(of.Elem(), key, tag)
		case reflect.Map, reflect.Slice, reflect.Array:
			visit(of.Elem(), "", "")
		case reflect.Struct:
			if !seen[of] {
				seen[of] = true
				for key, field := range fieldsOf(of) {
					visit(field.Type, key, field.Tag)
				}
			}
		case reflect.String:
			if tag.Get("text") == "free" {
				keys[key] = true
			}
		}
	}
	for _, target := range targets {
		visit(reflect.TypeOf(target), "", "")
	}
	return keys
}
