package document

import (
	"strings"
	"unicode"
)

// maxKeyRunes bounds how far ahead the tidier looks for a key's colon.
const maxKeyRunes = 40

const keyCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

// narrow returns the ASCII character that an input method or a word processor replaced by r.
func narrow(r rune) rune {
	switch r {
	case '、', '､':
		return ','
	case '【':
		return '['
	case '】':
		return ']'
	case '“', '”', '„':
		return '"'
	case '‘', '’':
		return '\''
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '\n':
		return r
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func invisible(r rune) bool { return r == '\u200b' || r == '\u2060' || r == '\u00ad' }

// tidier rewrites hand-typed YAML as the YAML that was meant, keeping every line's number. It also
// measures the text, so that one that is too deep or too long is refused before a parser sees it.
type tidier struct {
	in     []rune
	at     int
	out    strings.Builder
	line   int
	open   []opening // the brackets not yet closed
	blocks []block   // the indented blocks not yet closed
	values int
	// freeKeys hold names, in which Chinese and Japanese punctuation is meant as typed.
	freeKeys map[string]bool
}

type block struct{ column, keys int }

type opening struct {
	mark rune
	line int
}

func tidy(text string, freeKeys map[string]bool) (string, *Fault) {
	t := &tidier{line: 1, freeKeys: freeKeys, in: []rune(strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, text))}
	for t.at < len(t.in) {
		if fault := t.tidyLine(); fault != nil {
			return "", fault
		}
	}
	if len(t.open) > 0 {
		last := t.open[len(t.open)-1]
		return "", unclosed.at(last.line, "mark", string(last.mark))
	}
	return t.out.String(), nil
}

// peek returns the narrow form of a character ahead, or a line end past the text.
func (t *tidier) peek(ahead int) rune {
	if t.at+ahead >= len(t.in) {
		return '\n'
	}
	return narrow(t.in[t.at+ahead])
}

func (t *tidier) emit(text string, consumed int) {
	t.out.WriteString(text)
	t.at += consumed
}

func (t *tidier) skipSpaces() {
	for t.peek(0) == ' ' {
		t.at++
	}
}

// atComment also passes over the "//" that people add to JSON, and the fence around text copied from a chat.
func (t *tidier) atComment() bool {
	r := t.peek(0)
	return r == '#' || (r == '/' || r == '`') && t.peek(1) == r
}

func (t *tidier) tidyLine() *Fault {
	if t.indent(); len(t.blocks) > 0 && t.blocks[len(t.blocks)-1].keys > MaxKeys {
		return tooManyKeys.at(t.line, "limit", MaxKeys)
	}
	// Each dash, key, anchor or tag in a row opens one more level.
	for inRow := 0; t.peek(0) != '\n'; {
		switch r := t.peek(0); {
		case r == ' ':
			t.emit(" ", 1)
			t.skipSpaces()
			continue
		case len(t.open) > 0 && strings.ContainsRune(",]}", r):
			inRow = 0
		case r != '[' && r != '{':
			inRow++
		}
		if fault := t.token(); fault != nil {
			return fault
		}
		if t.values++; t.values > 2*MaxValues {
			return tooManyValues.at(t.line, "limit", MaxValues)
		}
		if max(len(t.blocks), inRow, len(t.open)) > MaxDepth {
			return tooDeep.at(t.line, "limit", MaxDepth)
		}
	}
	t.emit("\n", 1)
	t.line++
	return nil
}

// indent copies a line's indentation and notes which block the line is in.
func (t *tidier) indent() {
	const widest = 20 * MaxDepth
	here := block{}
	for ; t.peek(0) == ' '; t.at++ {
		if here.column++; t.in[t.at] == '\t' {
			here.column++
		}
	}
	if t.peek(0) == '\n' || t.atComment() {
		return
	}
	if len(t.open) > 0 {
		// Inside brackets indentation means nothing to people, but parsers insist on some.
		t.emit(strings.Repeat(" ", 3+t.blocks[len(t.blocks)-1].column), 0)
		return
	}
	here.column = min(here.column, widest)
	for last := len(t.blocks) - 1; last >= 0 && t.blocks[last].column >= here.column; last-- {
		here.keys, t.blocks = t.blocks[last].keys, t.blocks[:last]
	}
	t.emit(strings.Repeat(" ", here.column), 0)
	switch dash, next := t.peek(0) == '-', t.peek(1); {
	case dash && (unicode.IsLetter(next) || next == '{' || next == '['):
		t.emit("- ", 1)
	case !dash || next != ' ' && next != '\n':
		here.keys++
	}
	t.blocks = append(t.blocks, here)
}

func (t *tidier) token() *Fault {
	switch r := t.peek(0); {
	case t.atComment():
		for t.peek(0) != '\n' {
			t.at++
		}
	case r == '"' || r == '\'':
		return t.quoted(r)
	case r == '[' || r == '{':
		t.open = append(t.open, opening{r, t.line})
		t.emit(string(r), 1)
	case r == ']' || r == '}':
		t.open = t.open[:max(len(t.open)-1, 0)]
		t.emit(string(r), 1)
	case r == ',' || r == ':':
		t.emit(string(r)+" ", 1)
		t.skipSpaces()
	case (r == '-' || r == '?') && t.peek(1) == ' ':
		t.emit(string(r)+" ", 2)
	case r == '&' || r == '!':
		for t.peek(0) != ' ' && t.peek(0) != '\n' {
			t.emit(string(t.peek(0)), 1)
		}
	default:
		t.plain()
	}
	return nil
}

// quoted copies a quoted text as typed. Only curly or full-width quotes close their like.
func (t *tidier) quoted(mark rune) *Fault {
	straight := t.in[t.at] == mark
	t.emit(string(mark), 1)
	for t.peek(0) != '\n' {
		switch r := t.in[t.at]; {
		case r == '\\' && mark == '"' && t.peek(1) != '\n', r == '\'' && mark == r && t.peek(1) == r:
			t.emit(string(t.in[t.at:t.at+2]), 2)
		case r == mark || !straight && narrow(r) == mark:
			t.emit(string(mark), 1)
			return nil
		default:
			t.emit(string(r), 1)
		}
	}
	return unclosed.at(t.line, "mark", string(mark))
}

// key returns the key that starts some characters ahead, and its length up to and with its colon.
func (t *tidier) key(ahead int) (key string, length int) {
	var text []rune
	for i := ahead; i < ahead+maxKeyRunes && t.peek(i) != '\n' && t.peek(i) != ','; i++ {
		if text = append(text, t.peek(i)); t.peek(i) == ':' {
			if key := strings.Trim(string(text[:len(text)-1]), " "); key != "" && strings.Trim(key, keyCharacters) == "" {
				return key, len(text)
			}
			break
		}
	}
	return "", 0
}

// plain copies a key with its colon, or an unquoted value.
func (t *tidier) plain() {
	key, length := t.key(0)
	// A backslash or slash after the colon marks a path such as C:\games.
	if key != "" && t.peek(length) != '\\' && t.peek(length) != '/' {
		t.emit(key+": ", length)
		t.skipSpaces()
		if t.freeKeys[foldKey(key)] && !strings.ContainsRune("\"'{[&*|>#\n", t.peek(0)) {
			t.freeText()
		}
		return
	}
	for r := t.peek(0); ; {
		t.emit(string(r), 1)
		next := t.peek(0)
		if next == '\n' || next == '#' && (r == ' ' || t.in[t.at] != '#') || next == ':' && t.peek(1) == ' ' ||
			len(t.open) > 0 && strings.ContainsRune(",[]{}", next) {
			return
		}
		r = next
	}
}

// freeText copies an unquoted name as typed, up to whatever plainly ends it.
func (t *tidier) freeText() {
	for r := t.peek(0); r != '\n' && (r != ' ' || t.peek(1) != '#'); r = t.peek(0) {
		typed := t.in[t.at]
		if len(t.open) > 0 {
			if next, _ := t.key(1); r == '}' || strings.ContainsRune(",[]{", typed) || r == ',' && next != "" {
				return
			}
		}
		t.emit(string(typed), 1)
	}
}
