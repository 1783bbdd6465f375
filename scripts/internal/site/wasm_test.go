package site

import (
	"bytes"
	"slices"
	"testing"
)

func TestDataIsJoinedAndNothingElseChanges(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{10, 2, 7, 7}
	segments := []byte{dataSection, 14, 2, activeMode, i32Const, 5, end, 1, 'c', activeMode, i32Const, 1, end, 2, 'a', 'b'}
	joined := []byte{dataSection, 12, 1, activeMode, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}
	module := slices.Concat(header, other, segments, other)
	if got, err := joinData(module); err != nil || !bytes.Equal(got, slices.Concat(header, other, joined, other)) {
		t.Errorf("got %v, %v", got, err)
	}
	passive := slices.Concat(header, []byte{dataSection, 4, 1, 1, 1, 'a'})
	for _, spoilt := range [][]byte{module[:4], module[:len(module)-6], passive} {
		if _, err := joinData(spoilt); err == nil {
			t.Errorf("%v is taken", spoilt)
		}
	}
}
