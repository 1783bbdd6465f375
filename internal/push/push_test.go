package push

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/push/pushtest"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func newSender(t *testing.T, path string, options Options) *Sender {
	t.Helper()
	settings, err := store.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	sender, err := New(t.Context(), settings, options)
	if err := errors.Join(err, settings.Close()); err != nil {
		t.Fatal(err)
	}
	return sender
}

func subscription(service *pushtest.Service, endpoint string) Subscription {
	return Subscription{endpoint, Keys{service.P256dh, service.Auth}}
}

func TestTheBrowserReadsAMessageSignedWithTheKeyItSubscribedTo(t *testing.T) {
	service, path := pushtest.Start(t), storetest.SQLite(t)
	key := newSender(t, path, Options{}).PublicKey()
	restarted := newSender(t, path, Options{Hosts: []string{service.URL}, Contact: "mailto:host@example.org"})
	for _, payload := range []string{`{"seat":"轮到你了"}`, strings.Repeat("x", 1900)} {
		if err := restarted.Send(t.Context(), subscription(service, service.Endpoint), "a table/seat", []byte(payload)); err != nil {
			t.Fatal(err)
		}
		got := <-service.Messages
		if got.Payload != payload || got.SenderKey != key || got.Contact != "mailto:host@example.org" || len(got.Topic) != 32 {
			t.Errorf("got %+v", got)
		}
	}
}

// noNetwork stands where the network would be.
type noNetwork struct{ t *testing.T }

func (w noNetwork) RoundTrip(r *http.Request) (*http.Response, error) {
	w.t.Errorf("tried to reach %s", r.URL)
	return nil, errors.New("no network")
}

func TestOnlyKnownAndListedServicesAreAllowed(t *testing.T) {
	service := pushtest.Start(t)
	sender := newSender(t, storetest.SQLite(t), Options{Hosts: []string{"Push.Example", "other.example:8443"}})
	sender.client.Transport = noNetwork{t}
	for _, endpoint := range []string{
		"https://fcm.googleapis.com/fcm/send/x", "https://updates.push.services.mozilla.com/wpush/v2/x",
		"https://web.push.apple.com:443/x", "https://wns2-par02p.notify.windows.com/w/?token=x",
		"https://push.example/x", "https://other.example:8443/x",
	} {
		if err := sender.Check(subscription(service, endpoint)); err != nil {
			t.Errorf("%s: %v", endpoint, err)
		}
	}
	refused := []Subscription{
		{"https://push.example/x", Keys{service.P256dh[4:], service.Auth}},
		{"https://push.example/x", Keys{service.P256dh, "c2hvcnQ"}},
	}
	for _, endpoint := range []string{
		"", "push.example", service.Endpoint, "https://unlisted.example/x", "ftp://push.example/x",
		"http://push.example/x", "https://push.example:8443/x", "https://other.example/x", "https://sub.push.example/x",
		"https://fcm.googleapis.com.example/x", "https://fcm.googleapis.com@unlisted.example/x",
		"https://unlisted.example/.push.apple.com", "https://unlisted.example#.push.apple.com", "https://user@push.example/x",
		"https://push.example/" + strings.Repeat("x", maxEndpoint),
	} {
		refused = append(refused, subscription(service, endpoint))
	}
	for _, to := range refused {
		if err := sender.Send(t.Context(), to, "", nil); !errors.Is(err, ErrRefused) {
			t.Errorf("%.80v: got %v, want a refusal", to, err)
		}
	}
	for _, endpoint := range []string{"http://fcm.googleapis.com/x", "https://fcm.googleapis.com:8443/x", "https://notpush.apple.com/x"} {
		if err := sender.Check(subscription(service, endpoint)); !errors.Is(err, ErrRefused) {
			t.Errorf("%s: got %v, want a refusal", endpoint, err)
		}
	}
}

func TestAnswersOfAPushService(t *testing.T) {
	elsewhere := pushtest.Start(t)
	routes := http.NewServeMux()
	routes.Handle("/secret-moved", http.RedirectHandler(elsewhere.Endpoint, http.StatusTemporaryRedirect))
	routes.HandleFunc("/secret-gone", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusGone) })
	routes.HandleFunc("/secret-cut", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	service := httptest.NewServer(routes)
	defer service.Close()
	sender := newSender(t, storetest.SQLite(t), Options{Hosts: []string{service.URL}})
	for path, want := range map[string]string{"/secret-moved": "answered 307", "/secret-gone": ErrGone.Error(), "/secret-cut": "cannot send"} {
		err := sender.Send(t.Context(), subscription(elsewhere, service.URL+path), "", []byte("x"))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: got %v, want %q without the endpoint", path, err, want)
		}
	}
	if len(elsewhere.Messages) > 0 {
		t.Error("a redirect was followed")
	}
}

func TestAMalformedPushHostIsNamed(t *testing.T) {
	for _, host := range []string{"", "ftp://push.example", "push.example/path", "*.example"} {
		if _, err := New(t.Context(), nil, Options{Hosts: []string{host}}); err == nil || !strings.Contains(err.Error(), host) {
			t.Errorf("%q: got %v", host, err)
		}
	}
}

func TestChromiumsOtherChannelsAreKnown(t *testing.T) {
	to := subscription(pushtest.Start(t), "https://jmt17.google.com/fcm/send/x")
	if err := newSender(t, storetest.SQLite(t), Options{}).Check(to); err != nil {
		t.Error(err)
	}
}

func TestRetryAfterIsReadInBothForms(t *testing.T) {
	date := time.Now().Add(2 * time.Hour).UTC().Format(http.TimeFormat)
	for header, want := range map[string]time.Duration{"7200": 2 * time.Hour, date: 2 * time.Hour, "": 0, "-5": 0, "soon": 0} {
		if got := retryAfter(header).Round(time.Hour); got != want {
			t.Errorf("%q gives %v", header, got)
		}
	}
}

func TestAContactAtLocalhostIsKnown(t *testing.T) {
	for contact, want := range map[string]bool{"me@localhost": true, "https://LOCALHOST:8080": true, "me@a.localhost": true, "localhost@example.org": false, "me@localhost.example.org": false} {
		if LocalContact(contact) != want {
			t.Errorf("%s: want %t", contact, want)
		}
	}
}
