// Package document reads YAML and JSON as people really save them, into tagged Go structs,
// and says on which line each mistake is.
package document

// Limits on a file. Real ones stay far below each.
const (
	MaxBytes   = 1 << 20
	MaxDepth   = 16
	MaxValues  = 50_000 // counted with aliases expanded
	MaxKeys    = 1000   // in one indented block; the YAML parser's time grows with their square
	MaxAliases = 500
	MaxFaults  = 100
)

// Kind is a kind of mistake.
type Kind struct{ Key, English string }

// Kinds lists every kind, so that they can be translated.
var Kinds []Kind

func kind(key, english string) Kind {
	Kinds = append(Kinds, Kind{"fault.file." + key, english})
	return Kinds[len(Kinds)-1]
}

// The kinds that callers tell apart.
var (
	UnknownKey = kind("unknown_key", `unknown key "{{key}}"; the nearest known one is "{{nearest}}"`)
	MissingKey = kind("missing_key", `the key "{{key}}" is missing; add it`)
)

var (
	tooLarge      = kind("too_large", "the file is larger than the limit of {{limit}} bytes")
	tooDeep       = kind("too_deep", "lists and keys are nested more than {{limit}} deep; check the brackets and the indentation")
	tooManyValues = kind("too_many_values", "the file holds more than the limit of {{limit}} values, counting what aliases repeat")
	tooManyKeys   = kind("too_many_keys", "more than the limit of {{limit}} keys stand side by side")
	tooManyAlias  = kind("too_many_aliases", "the file uses more than the limit of {{limit}} aliases")
	empty         = kind("empty", "the file is empty")
	notText       = kind("not_text", "this is not text in UTF-8, UTF-16, GB18030 or Shift_JIS; save the file as plain text in UTF-8")
	twoEncodings  = kind("two_encodings", `this reads "{{chinese}}" in GB18030 and "{{japanese}}" in Shift_JIS; save the file as UTF-8`)
	badSyntax     = kind("syntax", "this is not valid YAML or JSON ({{cause}}); check the indentation, commas, brackets and quotes here and on the line above")
	unclosed      = kind("unclosed", "the {{mark}} on this line is never closed; close it")
	twoDocuments  = kind("two_documents", `a second document starts here; keep one to a file, and remove the "---"`)
	unknownAlias  = kind("unknown_alias", `no anchor "&{{name}}" comes before this alias`)
	repeatedKey   = kind("repeated_key", `the key "{{key}}" is also on line {{other}}; keep one of the two`)
	wantKeys      = kind("want_keys", `expected keys with values, as in "{key: value}", but found {{found}}`)
	wantList      = kind("want_list", `expected a list, as in "[a, b]", but found {{found}}`)
	wantLength    = kind("want_length", "expected a list of {{want}}, but found {{count}}")
	wantText      = kind("want_text", "expected a word or text, but found {{found}}")
	wantNumber    = kind("want_number", "expected a whole number of at most nine digits, but found {{found}}")
	wantSwitch    = kind("want_switch", "expected true or false, but found {{found}}")
	wantChoice    = kind("want_choice", "expected one of {{choices}}, but found {{found}}")
)

// Fault is one mistake. Args holds pairs of a name and a value for its kind's English.
type Fault struct {
	Kind Kind
	Path string
	Line int
	Args []any
	// Stray marks an unknown key without which the rest still makes sense.
	Stray bool
}

func (k Kind) at(line int, args ...any) *Fault { return &Fault{Kind: k, Line: line, Args: args} }
