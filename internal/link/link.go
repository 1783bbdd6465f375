// Package link packs a document into text that an address can hold.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"

	"github.com/sandtable-games/sandtable/internal/refusal"
)

const (
	// MaxLength is the most characters in a link's text.
	MaxLength = 16_000
	// maxContent is the most bytes that a link may unpack to.
	maxContent = 1 << 20
	// format starts the text. The rest is zlib, whose checksum finds damage, in base64url.
	format = "1."
)

var (
	tooLarge = refusal.Declare(refusal.Invalid, "link_too_large", "this is too large for a link, which holds at most {{limit}} characters; send it as a file")
	damaged  = refusal.Declare(refusal.Invalid, "link_damaged", "this link was cut short or changed on its way; ask for it again, or for a file")
	newer    = refusal.Declare(refusal.Invalid, "link_newer", "this link was made by a newer release")
)

// Pack returns the text that holds some content.
func Pack(content []byte) (string, error) {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // The level is valid, and a buffer takes all.
	_, _ = writer.Write(content)
	_ = writer.Close()
	text := format + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(text) > MaxLength || len(content) > maxContent {
		return "", tooLarge("limit", MaxLength)
	}
	return text, nil
}

// Unpack returns what a text holds. Mail and chat wrap long lines, so white space is passed over.
func Unpack(text string) ([]byte, error) {
	text = strings.Join(strings.Fields(text), "")
	if len(text) > MaxLength {
		return nil, tooLarge("limit", MaxLength)
	}
	encoded, known := strings.CutPrefix(text, format)
	if !known {
		if len(text) > 2 && text[0] >= '2' && text[0] <= '9' && text[1] == '.' {
			return nil, newer()
		}
		return nil, damaged()
	}
	// Whatever follows the checksum is not read, such as the full stop of the sentence that held the link.
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(leadingBase64(encoded))))
	if err != nil {
		return nil, damaged()
	}
	content, err := io.ReadAll(io.LimitReader(reader, maxContent+1))
	switch {
	case len(content) > maxContent:
		return nil, tooLarge("limit", MaxLength)
	case err != nil:
		return nil, damaged()
	}
	return content, nil
}

func leadingBase64(text string) string {
	rest := strings.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")
	return text[:len(text)-len(rest)]
}

// Damaged refuses a link whose content is not what a link holds.
func Damaged() error { return damaged() }
