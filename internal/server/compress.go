package server

import (
	"compress/gzip"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// compressAbove is the size from which compressing an answer saves more than it costs.
const compressAbove = 4096

// compressed wraps a handler. Answers to calls are compressed quickly, and the client's files, which browsers keep, tightly.
func compressed(handler http.Handler, files bool) http.Handler {
	level, least := gzip.BestSpeed, compressAbove
	if files {
		level, least = gzip.BestCompression, gzhttp.DefaultMinSize
	}
	wrap, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(level), gzhttp.MinSize(least), gzhttp.EnableZstd(false)) // The options are valid.
	return wrap(handler)
}
