package server

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/internal/problem"
)

const contentSecurityPolicy = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// safetyHeaders go with every answer.
var safetyHeaders = http.Header{
	"Content-Security-Policy":      {contentSecurityPolicy},
	"X-Content-Type-Options":       {"nosniff"},
	"Referrer-Policy":              {"same-origin"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
}

// ServeHTTP admits a request to the API only from the server's own pages or from outside a browser, and within limits.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	for name, values := range safetyHeaders {
		header[name] = values
	}
	if r.TLS != nil {
		header.Set("Strict-Transport-Security", "max-age=31536000")
	}
	if !strings.HasPrefix(r.URL.Path, "/api/") {
		s.mux.ServeHTTP(w, r)
		return
	}
	header.Set("Cache-Control", "no-store")
	if r.Header.Get("Upgrade") != "" {
		s.serveCall(w, r)
	} else {
		s.compressedCalls.ServeHTTP(w, r)
	}
}

func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	began, reply := time.Now(), &measuredReply{ResponseWriter: w, status: http.StatusOK}
	who := s.identify(r)
	who.reply = w.Header()
	r = r.WithContext(context.WithValue(r.Context(), visitorKey{}, who))
	if refusal := s.admit(w, r, who); refusal != nil {
		refusal.Answer(reply)
	} else {
		s.mux.ServeHTTP(reply, r)
		who.client.charge(r.ContentLength + reply.size)
	}
	s.metrics.observe(r.Pattern, reply.status, time.Since(began))
}

func (s *Server) admit(w http.ResponseWriter, r *http.Request, who visitor) *problem.Problem {
	if refusal := who.client.allowRequest(); refusal != nil {
		return refusal
	}
	r.Host = who.host
	if s.origins.Check(r) != nil {
		return otherOrigin()
	}
	if r.ContentLength == 0 {
		return nil
	}
	limit := s.config.Limits.Body
	if r.ContentLength > limit {
		return bodyTooLarge("limit", limit)
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	// Every body is JSON, whatever a tool such as curl calls it. Forms from other sites were refused above.
	r.Header.Set("Content-Type", "application/json")
	return nil
}

// visitor is where a request came from, and the host that it asked for.
type visitor struct {
	client *client
	host   string
	local  bool // it was made on the server's own machine
	secure bool // it came by HTTPS
	reply  http.Header
}

type visitorKey struct{}

func visitorOf(ctx context.Context) visitor {
	who, _ := ctx.Value(visitorKey{}).(visitor)
	return who
}

// identify follows a request back through the trusted proxies, and no further: the rest of
// X-Forwarded-For is whatever the client chose to send.
func (s *Server) identify(r *http.Request) visitor {
	address, forwarded := parseAddress(r.RemoteAddr), r.Header["X-Forwarded-For"]
	who := visitor{host: r.Host, local: address.IsLoopback() && forwarded == nil, secure: r.TLS != nil}
	if s.trusts(address) {
		who.host = cmp.Or(firstForwarded(r, "X-Forwarded-Host"), who.host)
		who.secure = who.secure || strings.EqualFold(firstForwarded(r, "X-Forwarded-Proto"), "https")
		for _, hop := range slices.Backward(strings.Split(strings.Join(forwarded, ","), ",")) {
			previous := parseAddress(strings.TrimSpace(hop))
			if !previous.IsValid() || !s.trusts(address) {
				break
			}
			address = previous
		}
	}
	who.client = s.clients.at(address)
	return who
}

// firstForwarded returns what the first of a chain of proxies was asked for.
func firstForwarded(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an address with or without a port. A malformed one gives the zero address.
func parseAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone("")
}
