// Package weightfile stores a bot's weights as JSON, with the name of what each weighs and how they were made.
//
// Weights are read by name. A file whose names differ from the code's is refused, since its numbers
// would otherwise be applied to the wrong features without any sign but weaker play.
package weightfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// Origin says how a set of weights was made.
type Origin struct {
	Method string `json:"method"`
	// Command made the weights. It is empty if no one command did.
	Command string `json:"command,omitempty"`
	// From is the origin of the weights that training began with, unless it began afresh.
	From *Origin `json:"from,omitempty"`
	// Results is how they did against the weights that were shipped at the time.
	Results []string `json:"results,omitempty"`
}

// Table binds named rows and columns to weights in memory.
type Table struct {
	name          string
	rows, columns []string
	// cell returns a *float32 or a *float64.
	cell func(row, column int) any
}

// NewTable returns a table whose weights are where cell points.
func NewTable[T float32 | float64](name string, rows, columns []string, cell func(row, column int) *T) Table {
	return Table{name, rows, columns, func(row, column int) any { return cell(row, column) }}
}

// Numbered returns count names: the prefix with 1, 2 and so on.
func Numbered(prefix string, count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i+1)
	}
	return names
}

type file[Cell any] struct {
	Origin Origin                       `json:"origin"`
	Tables map[string]storedTable[Cell] `json:"tables"`
}

type storedTable[Cell any] struct {
	Columns []string          `json:"columns"`
	Rows    map[string][]Cell `json:"rows"`
}

// Read fills in the tables from a file. After an error their weights are not to be used.
func Read(data []byte, tables []Table) (Origin, error) {
	var stored file[json.RawMessage]
	if err := json.Unmarshal(data, &stored); err != nil {
		return Origin{}, err
	}
	if stored.Origin.Method == "" {
		return Origin{}, errors.New("the file does not say how its weights were made")
	}
	var names []string
	for _, t := range tables {
		names = append(names, t.name)
	}
	if err := matchNames("table", names, stored.Tables); err != nil {
		return Origin{}, err
	}
	for _, t := range tables {
		if err := t.read(stored.Tables[t.name]); err != nil {
			return Origin{}, fmt.Errorf("table %q: %w", t.name, err)
		}
	}
	return stored.Origin, nil
}

func (t Table) read(stored storedTable[json.RawMessage]) error {
	if !slices.Equal(stored.Columns, t.columns) {
		return fmt.Errorf("the columns are %q, but the code has %q", stored.Columns, t.columns)
	}
	if err := matchNames("row", t.rows, stored.Rows); err != nil {
		return err
	}
	for row, name := range t.rows {
		cells := stored.Rows[name]
		if len(cells) != len(t.columns) {
			return fmt.Errorf("the row %q has %d weights, not %d", name, len(cells), len(t.columns))
		}
		for column, cell := range cells {
			// Unmarshal would pass over a null in silence.
			if string(cell) == "null" || json.Unmarshal(cell, t.cell(row, column)) != nil {
				return fmt.Errorf("the row %q has %s for a weight", name, cell)
			}
		}
	}
	return nil
}

// matchNames returns an error unless the file has just the names that the code has.
func matchNames[V any](kind string, code []string, stored map[string]V) error {
	for i, name := range code {
		if name == "" || slices.Index(code, name) != i {
			return fmt.Errorf("the code gives %s %d no name of its own", kind, i+1)
		}
		if _, ok := stored[name]; !ok {
			return fmt.Errorf("the file lacks the %s %q", kind, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if !slices.Contains(code, name) {
			return fmt.Errorf("the code has no %s %q", kind, name)
		}
	}
	return nil
}

// Write returns the tables as a file, with a row to a line. Read gives back exactly the same weights.
func Write(origin Origin, tables []Table) ([]byte, error) {
	// flatList matches an indented list of numbers or of names. Compiled here, it stays out of programs that only read.
	flatList, indent := regexp.MustCompile(`\[(\n +("\w+"|[-+.\de]+),?)+\n +\]`), regexp.MustCompile(`\n +`)
	stored := file[any]{origin, map[string]storedTable[any]{}}
	for _, t := range tables {
		rows := map[string][]any{}
		for row, name := range t.rows {
			for column := range t.columns {
				rows[name] = append(rows[name], t.cell(row, column))
			}
		}
		stored.Tables[t.name] = storedTable[any]{t.columns, rows}
	}
	data, err := json.MarshalIndent(stored, "", " ")
	if err != nil {
		return nil, err
	}
	data = flatList.ReplaceAllFunc(data, func(list []byte) []byte { return indent.ReplaceAll(list, nil) })
	return append(data, '\n'), nil
}

// Round cuts every weight to four significant digits, which keeps a file short.
func Round(tables []Table) {
	for _, t := range tables {
		for row := range t.rows {
			for column := range t.columns {
				switch cell := t.cell(row, column).(type) {
				case *float32:
					*cell = float32(rounded(float64(*cell)))
				case *float64:
					*cell = rounded(*cell)
				}
			}
		}
	}
}

func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 4, 64), 64)
	return x
}
