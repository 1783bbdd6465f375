package registry

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// changedKeys lists the top-level keys in which an edition differs from the built-in one whose name it
// bears, or else from the nearest.
func changedKeys(edition *game.Edition) (fewest []string, err error) {
	own, err := topLevel(edition)
	if err != nil {
		return nil, err
	}
	for i, each := range edition.Game.BuiltIn {
		builtIn, err := edition.Game.Edition(each.Name)
		if err != nil {
			return nil, err
		}
		theirs, err := topLevel(builtIn)
		if err != nil {
			return nil, err
		}
		both := maps.Clone(theirs)
		maps.Copy(both, own)
		changed := slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(key string) bool { return bytes.Equal(own[key], theirs[key]) })
		if each.Name == edition.Name {
			return changed, nil
		}
		if i == 0 || len(changed) < len(fewest) {
			fewest = changed
		}
	}
	return fewest, nil
}

func topLevel(edition *game.Edition) (keys map[string]json.RawMessage, err error) {
	written, err := json.Marshal(edition)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(written, &keys)
	return keys, err
}
