package server

import (
	"cmp"
	"compress/gzip"
	"net/http"
	"strings"
	"sync"
)

// compressAbove is the size from which compressing an answer saves more than it costs.
const compressAbove = 4096

var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // The level is valid.
	return compressor
}}

// reply notes an answer's status, and compresses it if its first write is large. To that end
// it holds the header back until then.
type reply struct {
	http.ResponseWriter
	mayCompress bool
	status      int
	size        int64 // before compression
	begun       bool
	compressor  *gzip.Writer
}

func newReply(w http.ResponseWriter, r *http.Request) *reply {
	return &reply{ResponseWriter: w, mayCompress: acceptsGzip(r)}
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, weighted := strings.Cut(coding, ";"); strings.TrimSpace(name) == "gzip" {
			return !weighted || strings.ContainsAny(weight, "123456789")
		}
	}
	return false
}

func (r *reply) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (r *reply) WriteHeader(status int) {
	if r.status = status; status == http.StatusSwitchingProtocols {
		r.begin()
	}
}

func (r *reply) Write(data []byte) (int, error) {
	if !r.begun && r.mayCompress && len(data) > compressAbove {
		r.Header().Set("Content-Encoding", "gzip")
		r.compressor, _ = compressors.Get().(*gzip.Writer)
		r.compressor.Reset(r.ResponseWriter)
	}
	r.begin()
	r.size += int64(len(data))
	if r.compressor != nil {
		return r.compressor.Write(data)
	}
	return r.ResponseWriter.Write(data)
}

func (r *reply) begin() {
	if !r.begun {
		r.begun, r.status = true, cmp.Or(r.status, http.StatusOK)
		r.ResponseWriter.WriteHeader(r.status)
	}
}

func (r *reply) finish() {
	r.begin()
	if r.compressor != nil {
		_ = r.compressor.Close() // It fails only if the caller has gone.
		compressors.Put(r.compressor)
	}
}
