package site

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"github.com/sandtable-games/sandtable/scripts/internal/gotool"
)

const enginePackage = "./cmd/engine"

var browser = gotool.Target{System: "js", Processor: "wasm"}

// hotPackages are where a search spends its time. Inlining in the others would add a tenth to the engine.
var hotPackages = []string{
	"./bot/...", "./games/...", "./game", "./hex", "math/...", "slices", "cmp", "runtime", "internal/runtime/...",
}

// buildEngine returns the compressed program, and the script of the worker that runs it.
func buildEngine(release string) (program, script []byte, err error) {
	flags := []string{"-buildvcs=false", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	// These only put a search's result into words.
	for _, part := range []string{"countytown/internal/expert", "countytown/internal/hint", "nuclearwar/internal/expert", "nuclearwar/internal/hint"} {
		flags = append(flags, "-gcflags=./bot/"+part+"=-l")
	}
	if program, err = browser.Build(enginePackage, release, flags...); err != nil {
		return nil, nil, err
	}
	if program, err = joinData(program); err != nil {
		return nil, nil, err
	}
	// In a single segment, the browser's decoder needs no window beside its output.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithWindowSize(32<<20), zstd.WithSingleSegment(true))
	if err != nil {
		return nil, nil, err
	}
	script, err = workerScript()
	return encoder.EncodeAll(program, nil), script, err
}

// workerScript starts with Go's own script, which must be that of the compiler that built the program.
func workerScript() ([]byte, error) {
	goRoot, err := browser.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	worker, err := os.ReadFile(filepath.Join(parts, "worker.js"))
	// Go's script is not minified, and an eighth of it is indentation.
	return append(bytes.ReplaceAll(runtime, []byte("\t"), nil), worker...), err
}
