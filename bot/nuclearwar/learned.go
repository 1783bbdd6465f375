package nuclearwar

import (
	_ "embed"
	"encoding/json"
)

// These two files are written by self-play; see learn_test.go.
var (
	//go:embed style.json
	styleFile []byte
	//go:embed network.json
	networkFile []byte
)

var (
	tuned   = mustRead[temper](styleFile)
	trained = mustRead[network](networkFile)
)

func mustRead[T any](file []byte) (value T) {
	if err := json.Unmarshal(file, &value); err != nil {
		panic(err)
	}
	return value
}
