// Package shortcode writes and reads codes that a person copies by eye.
package shortcode

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// alphabet is Crockford's, which leaves out letters that are taken for digits.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// Write returns a character for each random byte, of which it keeps 5 bits, with a dash after each group.
func Write(random []byte, group int) string {
	var shown strings.Builder
	for i, b := range random {
		if i > 0 && i%group == 0 {
			shown.WriteByte('-')
		}
		shown.WriteByte(alphabet[int(b)%len(alphabet)])
	}
	return shown.String()
}

// Plain undoes what keyboards and readers do to a code. A Japanese one gives ー for a dash.
func Plain(typed string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I', r == 'L':
			return '1'
		case r == 'ー', !unicode.IsLetter(r) && !unicode.IsDigit(r):
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}
