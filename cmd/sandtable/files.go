package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/document"
)

// readInput reads a file, or standard input for "-".
func readInput(command *cobra.Command, path string) ([]byte, error) {
	if path == "-" {
		return readLimited(command.InOrStdin())
	}
	return readFile(path)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readLimited(file)
}

// readLimited reads one byte past the limit, which is enough for the parser to refuse the file.
func readLimited(from io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(from, document.MaxBytes+1))
}

// readRecord reads the record at path, and any edition file that it names.
func readRecord(command *cobra.Command, path string) (*game.Record, error) {
	data, err := readInput(command, path)
	if err != nil {
		return nil, err
	}
	record, err := catalog().ReadRecord(data, editionOpener(path))
	return record, withFileName(path, err)
}

// editionOpener returns how to read an edition's file that the record at path names.
func editionOpener(path string) func(edition string) ([]byte, error) {
	return func(edition string) ([]byte, error) {
		// Records travel between systems, so either kind of slash parts folders.
		if edition = filepath.FromSlash(strings.ReplaceAll(edition, `\`, "/")); !filepath.IsAbs(edition) {
			edition = filepath.Join(filepath.Dir(path), edition)
		}
		if info, err := os.Stat(edition); err == nil && !info.Mode().IsRegular() {
			return nil, errors.New("it is not a plain file")
		}
		return readFile(edition)
	}
}

// findEdition returns a built-in edition, or else reads the file of that name.
func findEdition(command *cobra.Command, g *game.Game, name string) (*game.Edition, error) {
	edition, err := g.Edition(name)
	isBuiltIn := func(builtIn game.BuiltIn) bool { return builtIn.Name == game.NormalMove(name) }
	if err == nil || name == "" || slices.ContainsFunc(g.BuiltIn, isBuiltIn) {
		return edition, err
	}
	unknown := err
	data, err := readInput(command, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w, and there is no file of that name", unknown)
	} else if err != nil {
		return nil, err
	}
	edition, err = g.ReadEdition(data)
	return edition, withFileName(name, err)
}

// withFileName puts the file's name before each of its faults.
func withFileName(path string, err error) error {
	faults, _ := errors.AsType[game.Faults](err)
	for i := range faults {
		if faults[i].File == "" && path != "-" {
			faults[i].File = path
		}
	}
	return err
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
