package push

import (
	"cmp"
	"crypto/ecdh"
	"encoding/base64"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const (
	maxEndpoint = 2048
	authBytes   = 16
)

// knownHosts are the push services of Chrome, Chromium's other channels, Firefox, Safari and Edge.
var knownHosts = regexp.MustCompile(`^(fcm\.googleapis\.com|jmt17\.google\.com|[a-z0-9.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$`)

// A Subscription is what a browser's PushSubscription.toJSON gives.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	Keys     Keys   `json:"keys"`
}

// Keys are the browser's public key and shared secret, in base64.
type Keys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// Check refuses, with [ErrRefused], a subscription that Send would not post to. It makes no connection.
func (s *Sender) Check(subscription Subscription) error {
	service, ok := parseOrigin(subscription.Endpoint)
	if !ok || len(subscription.Endpoint) > maxEndpoint {
		return fmt.Errorf("%w: its endpoint is not a web address of at most %d bytes", ErrRefused, maxEndpoint)
	}
	if !service.known() && !slices.Contains(s.listed, service) {
		return fmt.Errorf("%w: %.100q is not a known push service; the host can list it with --push-host", ErrRefused, service)
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(subscription.Keys.P256dh)); err != nil || len(decodeKey(subscription.Keys.Auth)) != authBytes {
		return fmt.Errorf("%w: its keys are malformed", ErrRefused)
	}
	return nil
}

// decodeKey reads either base64 alphabet, padded or not, and gives nil for anything else.
func decodeKey(text string) []byte {
	for _, encoding := range []*base64.Encoding{base64.RawURLEncoding, base64.URLEncoding, base64.RawStdEncoding, base64.StdEncoding} {
		if key, err := encoding.DecodeString(text); err == nil && encoding.EncodeToString(key) == text {
			return key
		}
	}
	return nil
}

type origin struct{ scheme, host, port string }

func (o origin) String() string { return o.scheme + "://" + o.host + ":" + o.port }

func (o origin) known() bool {
	return o.scheme == "https" && o.port == "443" && knownHosts.MatchString(o.host)
}

func parseOrigin(address string) (origin, bool) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.User != nil || parsed.Hostname() == "" {
		return origin{}, false
	}
	port, ok := map[string]string{"https": "443", "http": "80"}[parsed.Scheme]
	return origin{parsed.Scheme, strings.ToLower(parsed.Hostname()), cmp.Or(parsed.Port(), port)}, ok
}

func parseListed(host string) (origin, error) {
	address := strings.TrimSuffix(host, "/")
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	listed, ok := parseOrigin(address)
	if !ok || strings.Count(address, "/") > 2 || strings.Contains(address, "*") {
		return origin{}, fmt.Errorf("push host %q: write HOST, HOST:PORT or http://HOST:PORT", host)
	}
	return listed, nil
}
