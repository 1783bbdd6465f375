package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/refusal"
)

const content = `{"record":{"game":"county-town","names":["独立团","さくら"]}}`

func keyOf(err error) string {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return strings.TrimPrefix(refused.Why.Key, "problem.")
	}
	return ""
}

func TestALinkOpensAsPeoplePassItOn(t *testing.T) {
	text, err := Pack([]byte(content))
	if err != nil {
		t.Fatal(err)
	}
	for _, sent := range []string{text, " " + text + "\r\n", text[:20] + "\n" + text[20:], text + ".", text + "。谢谢", text + ")"} {
		if got, err := Unpack(sent); err != nil || string(got) != content {
			t.Errorf("%q gives %q, %v", sent, got, err)
		}
	}
}

func TestNoCutOrChangeGivesOtherContent(t *testing.T) {
	text, _ := Pack([]byte(content))
	for i := range text {
		if _, err := Unpack(text[:i]); keyOf(err) != "link_damaged" {
			t.Errorf("cut to %d characters, it gives %v", i, err)
		}
		// A character's spare bits, and the header's hint at the level, carry nothing.
		if got, err := Unpack(text[:i] + "x" + text[i+1:]); keyOf(err) != "link_damaged" && string(got) != content {
			t.Errorf("changed at %d, it gives %q, %v", i, got, err)
		}
	}
	if _, err := Unpack("2" + text[1:]); keyOf(err) != "link_newer" {
		t.Errorf("a newer format gives %v", err)
	}
}

func TestSizesAreBounded(t *testing.T) {
	noise := make([]byte, MaxLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	_, tooLong := Pack(noise)
	_, tooMuch := Pack(make([]byte, maxContent+1))
	_, longText := Unpack(format + strings.Repeat("A", MaxLength))

	var bomb bytes.Buffer
	writer := zlib.NewWriter(&bomb)
	_, _ = writer.Write(make([]byte, 8*maxContent))
	_ = writer.Close()
	if bomb.Len() > MaxLength*3/4 {
		t.Fatal("the bomb would be refused for its length")
	}
	_, swollen := Unpack(format + base64.RawURLEncoding.EncodeToString(bomb.Bytes()))
	for i, err := range []error{tooLong, tooMuch, longText, swollen} {
		if keyOf(err) != "link_too_large" {
			t.Errorf("case %d gives %v", i, err)
		}
	}
}
