//go:build !js

package problem

import (
	"encoding/json"
	"net/http"
	"strconv"
)

// MediaType is a problem's Content-Type.
const MediaType = "application/problem+json"

func titleOf(status int) string { return http.StatusText(status) }

// GetStatus is for huma, as are ContentType and GetHeaders.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType returns MediaType.
func (p *Problem) ContentType(string) string { return MediaType }

// GetHeaders returns the headers that the status calls for.
func (p *Problem) GetHeaders() http.Header {
	header := http.Header{}
	if p.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(p.RetryAfter))
	}
	if p.Status == unauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

// Answer writes the problem as a whole answer.
func (p *Problem) Answer(w http.ResponseWriter) {
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", MediaType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}
