// Package push sends Web Push messages, to known push services only.
package push

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
)

const (
	keysSetting = "push.keys"
	timeout     = 10 * time.Second
	// messageTTL is how long a push service holds a message for a device that is off.
	messageTTL = 7 * 24 * time.Hour
	// recordSize is what every message is padded to. Firefox for Android takes less than the standard's 4,096 bytes.
	recordSize = 2048
	// Push services demand a contact. This one, in a domain reserved for examples, reaches nobody.
	defaultContact = "sandtable@example.org"
)

var (
	// ErrRefused means that a subscription is malformed or is not at an allowed push service.
	ErrRefused = errors.New("this push subscription cannot be used")
	// ErrGone means that the browser has given a subscription up, so it should be forgotten.
	ErrGone = errors.New("the push subscription has ended")
)

// A PassingError is a failure that another try may not meet.
type PassingError struct {
	Cause error
	// Wait is how long the push service asked to be left alone, or 0.
	Wait time.Duration
}

func (e *PassingError) Error() string { return e.Cause.Error() }

// Settings keeps the server's keys, so that subscriptions outlast a restart and serve every server.
type Settings interface {
	Setting(ctx context.Context, name string, create func() ([]byte, error)) ([]byte, error)
}

// Options are the host's choices.
type Options struct {
	// Hosts are push services to allow beside the known ones: HOST or HOST:PORT for HTTPS,
	// or http://HOST:PORT.
	Hosts []string
	// Contact is an e-mail address or an https: URL at which push services can reach the host.
	Contact string
}

// A Sender sends messages. It is safe for concurrent use.
type Sender struct {
	keys    keyPair
	listed  []origin
	contact string
	client  *http.Client
}

type keyPair struct {
	Private string `json:"private"`
	Public  string `json:"public"`
}

// New returns a sender with the stored keys, which it makes on first use.
func New(ctx context.Context, settings Settings, options Options) (*Sender, error) {
	s := &Sender{
		contact: cmp.Or(strings.TrimPrefix(options.Contact, "mailto:"), defaultContact), // the library adds the scheme
		client: &http.Client{
			Timeout: timeout,
			// A redirect could lead anywhere.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	for _, host := range options.Hosts {
		listed, err := parseListed(host)
		if err != nil {
			return nil, err
		}
		s.listed = append(s.listed, listed)
	}
	stored, err := settings.Setting(ctx, keysSetting, newKeys)
	if err == nil {
		err = json.Unmarshal(stored, &s.keys)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load the push keys: %w", err)
	}
	return s, nil
}

func newKeys() ([]byte, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	return json.Marshal(keyPair{private, public})
}

// PublicKey returns the applicationServerKey that browsers subscribe with, in URL-safe base64.
func (s *Sender) PublicKey() string { return s.keys.Public }

// Send encrypts payload, of at most 1,900 bytes, and posts it.
// It replaces any undelivered message with the same topic, which may be any text or none.
func (s *Sender) Send(ctx context.Context, to Subscription, topic string, payload []byte) error {
	// The list may have shrunk since the subscription was stored.
	if err := s.Check(to); err != nil {
		return err
	}
	// The library appends to the payload, which callers may share.
	answer, err := webpush.SendNotificationWithContext(ctx, slices.Clone(payload),
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.Keys.P256dh, Auth: to.Keys.Auth}},
		&webpush.Options{
			HTTPClient: s.client, Subscriber: s.contact, RecordSize: recordSize,
			Topic: topicHeader(topic), TTL: int(messageTTL.Seconds()), Urgency: webpush.UrgencyHigh,
			VAPIDPublicKey: s.keys.Public, VAPIDPrivateKey: s.keys.Private,
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // the endpoint is a secret, and errors are logged
	}
	if err != nil {
		return &PassingError{Cause: fmt.Errorf("cannot send a push message: %w", err)}
	}
	_ = answer.Body.Close()
	switch status := answer.StatusCode; {
	case status == http.StatusNotFound || status == http.StatusGone:
		return ErrGone
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= http.StatusInternalServerError:
		return &PassingError{fmt.Errorf("the push service answered %d", status), retryAfter(answer.Header.Get("Retry-After"))}
	case status >= http.StatusMultipleChoices:
		return fmt.Errorf("the push service answered %d", status)
	}
	return nil
}

// retryAfter reads the header in either of its forms, and gives 0 for neither.
func retryAfter(header string) time.Duration {
	if at, err := http.ParseTime(header); err == nil {
		return max(0, time.Until(at))
	}
	seconds, _ := strconv.ParseUint(header, 10, 32)
	return time.Duration(seconds) * time.Second
}

// LocalContact reports whether a contact is at localhost, for which Apple's service refuses every message.
func LocalContact(contact string) bool { return localContact.MatchString(contact) }

var localContact = regexp.MustCompile(`(?i)(@|//|\.)localhost($|[:/])`)

// topicHeader fits a topic to the header's 32 characters, and hides it from the push service.
func topicHeader(topic string) string {
	if topic == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(topic))
	return base64.RawURLEncoding.EncodeToString(sum[:24])
}
