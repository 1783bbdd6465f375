package document

import (
	"bytes"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// charset is an encoding's name in the WHATWG Encoding Standard.
type charset string

const (
	utf16LE  charset = "utf-16le"
	utf16BE  charset = "utf-16be"
	gb18030  charset = "gb18030"
	shiftJIS charset = "shift_jis"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode returns a file's text with plain line ends, whichever encoding an editor saved it in.
// The list is closed: each further encoding would make some files that are read today ambiguous.
func Decode(data []byte) (string, *Fault) {
	if len(data) > MaxBytes {
		return "", tooLarge.at(0, "limit", MaxBytes)
	}
	var text string
	switch order, wide := utf16Order(data); {
	case wide:
		text = decodeAs(order, data)
	case utf8.Valid(data):
		text = string(data)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return "", notText.at(lineAt(string(data), strings.IndexRune(string(data), utf8.RuneError)))
	default:
		var fault *Fault
		if text, fault = decodeLegacy(data); fault != nil {
			return "", fault
		}
	}
	text = lineEnds.Replace(text)
	if at := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }); at >= 0 {
		return "", notText.at(lineAt(text, at))
	}
	return text, nil
}

// utf16Order goes by the byte-order mark, or else by where the zero halves of ASCII letters fall.
func utf16Order(data []byte) (order charset, wide bool) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return utf16LE, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > max(zeros[1], len(data)/8):
		return utf16BE, true
	}
	return utf16LE, zeros[1] > len(data)/8
}

// decodeLegacy tells GB18030 from Shift_JIS. Many byte strings are valid in both, but read in the
// wrong one they turn into characters that hardly anyone types.
func decodeLegacy(data []byte) (string, *Fault) {
	chinese, japan := decodeAs(gb18030, data), decodeAs(shiftJIS, data)
	badChinese, badJapan := strings.IndexRune(chinese, utf8.RuneError), strings.IndexRune(japan, utf8.RuneError)
	switch {
	case badChinese >= 0 && badJapan >= 0:
		return "", notText.at(max(lineAt(chinese, badChinese), lineAt(japan, badJapan)))
	case badJapan >= 0:
		return chinese, nil
	case badChinese >= 0:
		return japan, nil
	}
	oddChinese, oddJapan := countOdd(chinese, commonChinese()), countOdd(japan, commonJapanese())
	if oddJapan < oddChinese {
		return japan, nil
	}
	if oddChinese == oddJapan {
		return chinese, firstDifference(chinese, japan)
	}
	return chinese, nil
}

// firstDifference finds where two readings disagree outside comments.
func firstDifference(chinese, japan string) *Fault {
	others := strings.Split(japan, "\n")
	for i, line := range strings.Split(chinese, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if other, _, _ := strings.Cut(others[min(i, len(others)-1)], "#"); line != other {
			return twoEncodings.at(i+1, "chinese", Shorten(strings.TrimSpace(line)), "japanese", Shorten(strings.TrimSpace(other)))
		}
	}
	return nil
}

// The signs and level 1 of GB 2312, and the signs, kana and level 1 of JIS X 0208.
var (
	commonChinese  = sync.OnceValue(func() map[rune]bool { return characters(gb18030, 0xa1, 0xd7, 0xa1, 0xfe) })
	commonJapanese = sync.OnceValue(func() map[rune]bool { return characters(shiftJIS, 0x81, 0x98, 0x40, 0xfc) })
)

// characters returns those whose two bytes lie in two ranges.
func characters(in charset, firstLead, lastLead, firstTrail, lastTrail byte) map[rune]bool {
	var codes []byte
	for lead := firstLead; lead <= lastLead; lead++ {
		for trail := firstTrail; trail <= lastTrail; trail++ {
			codes = append(codes, lead, trail)
		}
	}
	found := map[rune]bool{}
	for _, r := range decodeAs(in, codes) {
		found[r] = true
	}
	return found
}

func countOdd(text string, common map[rune]bool) (odd int) {
	for _, r := range text {
		if r >= utf8.RuneSelf && !common[r] {
			odd++
		}
	}
	return odd
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:max(offset, 0)], "\n") }
