//go:build !js

package document

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var encodings = map[charset]encoding.Encoding{
	utf16LE: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), utf16BE: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	gb18030: simplifiedchinese.GB18030, shiftJIS: japanese.ShiftJIS,
}

// decodeAs gives U+FFFD for what it cannot read.
func decodeAs(in charset, data []byte) string {
	text, err := encodings[in].NewDecoder().Bytes(data)
	if err != nil {
		return string(utf8.RuneError)
	}
	return string(text)
}

func normalise(text string) string { return norm.NFKC.String(text) }
