package game

import (
	"fmt"
	"strings"
)

// Fault is one mistake in an edition, a position or a record.
type Fault struct {
	// Path leads to the value at fault, as in "units[3].at" or "rows.B". Lists count from 0.
	Path string `json:"path"`
	// Line is where the file holds that value. The reader of the file fills it in.
	Line int `json:"line,omitempty"`
	// File is set when the value is in another file than the one that was read.
	File string `json:"file,omitempty"`
	// Written is set only by Check.
	Written any `json:"written,omitempty" doc:"From the check of an edition: the value that could not be read, or that stands under an unknown or repeated key, with every scalar as text."`
	Phrase
}

// Faults is all that is wrong with a file.
type Faults []Fault

// Add notes a fault at the path that format and args spell.
func (f *Faults) Add(why *Phrase, format string, args ...any) {
	*f = append(*f, Fault{Path: fmt.Sprintf(format, args...), Phrase: *why})
}

// Error lists the faults, one to a line.
func (f Faults) Error() string {
	var text strings.Builder
	for i, fault := range f {
		if i > 0 {
			text.WriteByte('\n')
		}
		if fault.File != "" {
			text.WriteString(fault.File + ": ")
		}
		if fault.Line > 0 {
			fmt.Fprintf(&text, "line %d: ", fault.Line)
		}
		if fault.Path != "" {
			text.WriteString(fault.Path + ": ")
		}
		text.WriteString(fault.Error())
	}
	return text.String()
}
