package server

import (
	"bytes"
	"encoding/binary"
	"math"
	"sync"

	"github.com/klauspost/compress/flate"
)

// The WebSocket library makes the handshake, reads, and sends control frames. Text is framed here, which spares
// each view the library's locks and its slower compressor; docs/performance.md has the gain.

// The first two bytes of a frame (RFC 6455, 5.2, and RFC 7692, 6).
const (
	finalText, finalClose, deflated = 0x81, 0x88, 0x40
	length16, length64              = 126, 127
)

// flushMark ends what a compressor flushes, and is left out of a frame (RFC 7692, 7.2.1).
const flushMark = "\x00\x00\xff\xff"

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // The level is valid.
	return compressor
}}

// appendFrame appends a whole message of text, compressed if it is long and the client can take that.
func appendFrame(out, text []byte, mayDeflate bool) []byte {
	first := byte(finalText)
	if mayDeflate && len(text) >= compressAbove {
		packed := borrowBuffer()
		defer returnBuffer(packed)
		compressor, _ := compressors.Get().(*flate.Writer)
		defer compressors.Put(compressor)
		compressor.Reset(packed)
		_, _ = compressor.Write(text) // Writing to a buffer cannot fail.
		_ = compressor.Flush()
		first, text = first|deflated, bytes.TrimSuffix(packed.Bytes(), []byte(flushMark))
	}
	switch length := len(text); {
	case length < length16:
		out = append(out, first, byte(length))
	case length <= math.MaxUint16:
		out = binary.BigEndian.AppendUint16(append(out, first, length16), uint16(length))
	default:
		out = binary.BigEndian.AppendUint64(append(out, first, length64), uint64(length))
	}
	return append(out, text...)
}
