package document

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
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
		text = decodeAs(utf.UTF16(order, utf.IgnoreBOM), data)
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
func utf16Order(data []byte) (order utf.Endianness, wide bool) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return utf.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > max(zeros[1], len(data)/8):
		return utf.BigEndian, true
	}
	return utf.LittleEndian, zeros[1] > len(data)/8
}

// decodeLegacy tells GB18030 from Shift_JIS. Many byte strings are valid in both, but read in the
// wrong one they turn into characters that hardly anyone types.
func decodeLegacy(data []byte) (string, *Fault) {
	chinese, japan := decodeAs(simplifiedchinese.GB18030, data), decodeAs(japanese.ShiftJIS, data)
	badChinese, badJapan := strings.IndexRune(chinese, utf8.RuneError), strings.IndexRune(japan, utf8.RuneError)
	switch {
	case badChinese >= 0 && badJapan >= 0:
		return "", notText.at(max(lineAt(chinese, badChinese), lineAt(japan, badJapan)))
	case badJapan >= 0:
		return chinese, nil
	case badChinese >= 0:
		return japan, nil
	}
	oddChinese := countOdd(chinese, simplifiedchinese.GB18030, func(code []byte) bool {
		return len(code) == 2 && code[1] >= 0xa1 && code[0] >= 0xa1 && code[0] <= 0xd7 // GB 2312: signs and level 1
	})
	oddJapan := countOdd(japan, japanese.ShiftJIS, func(code []byte) bool {
		return len(code) == 2 && code[0] <= 0x98 // JIS X 0208: signs, kana and level 1
	})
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

func countOdd(text string, in encoding.Encoding, common func(code []byte) bool) int {
	encoder, odd := in.NewEncoder(), 0
	for _, r := range text {
		if r >= utf8.RuneSelf {
			if code, err := encoder.Bytes([]byte(string(r))); err != nil || !common(code) {
				odd++
			}
		}
	}
	return odd
}

func decodeAs(in encoding.Encoding, data []byte) string {
	text, err := in.NewDecoder().Bytes(data)
	if err != nil {
		return string(utf8.RuneError)
	}
	return string(text)
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:max(offset, 0)], "\n") }
