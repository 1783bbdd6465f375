// Package patchtest applies patches as a client does.
package patchtest

import (
	"maps"
	"slices"
	"strconv"
)

// Apply returns a value after a patch. Both are as encoding/json decodes them, and neither is changed.
func Apply(before, patch any) any {
	changes, isObject := patch.(map[string]any)
	if !isObject {
		return patch.([]any)[0]
	}
	if list, isList := before.([]any); isList {
		list = slices.Clone(list)
		for key, change := range changes {
			i, _ := strconv.Atoi(key)
			list[i] = Apply(list[i], change)
		}
		return list
	}
	if len(changes) == 0 {
		return before
	}
	object := maps.Clone(before.(map[string]any))
	for key, change := range changes {
		if whole, isList := change.([]any); isList && len(whole) == 0 {
			delete(object, key)
		} else {
			object[key] = Apply(object[key], change)
		}
	}
	return object
}
