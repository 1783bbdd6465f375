package listen

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/internal/listen/acmetest"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hello(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") }

func serve(t *testing.T, l *Listener, handler http.HandlerFunc, onShutdown func()) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- l.Serve(ctx, handler, onShutdown) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return stop
}

func get(t *testing.T, client *http.Client, address string) (string, error) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		return "", err
	}
	answer, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = answer.Body.Close() }()
	body, err := io.ReadAll(answer.Body)
	return string(body), err
}

func wantHello(t *testing.T, client *http.Client, address string) {
	t.Helper()
	if body, err := get(t, client, address); body != "hello" || err != nil {
		t.Fatalf("%s answered %q, %v", address, body, err)
	}
}

func TestShutdownFinishesARequestAndTakesNoMore(t *testing.T) {
	l, err := Open(Options{Address: "127.0.0.1:0"})
	check(t, err)
	begun, shuttingDown := make(chan struct{}), make(chan struct{})
	stop := serve(t, l, func(w http.ResponseWriter, r *http.Request) {
		close(begun)
		<-shuttingDown
		if r.Context().Err() == nil {
			hello(w, r)
		}
	}, func() { close(shuttingDown) })
	go func() {
		<-begun
		stop()
	}()
	wantHello(t, http.DefaultClient, l.LocalURL())
	stop()
	if _, err := l.socket.Accept(); err == nil {
		t.Error("the port is still open")
	}
}

func TestMistakesAreExplained(t *testing.T) {
	taken, err := Open(Options{Address: "127.0.0.1:0"})
	check(t, err)
	defer func() { check(t, taken.Close()) }()
	const free = "127.0.0.1:0"
	for want, options := range map[string]Options{
		"choose another port with --listen": {Address: taken.bound().String()},
		`"8080": write HOST:PORT`:           {Address: "8080"},
		`:99999": write HOST:PORT`:          {Address: "127.0.0.1:99999"},
		"with no https://":                  {Address: free, Domains: []string{"https://games.test"}},
		`"127.0.0.1" is not a domain`:       {Address: free, Domains: []string{"127.0.0.1"}},
		"not an https:// address":           {Address: free, Domains: []string{"games.test"}, ACMEDirectory: "authority.test"},
	} {
		if _, err := Open(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestFriendsGetTheLikeliestAddressFirst(t *testing.T) {
	at := func(name, address string) interfaceAddress {
		return interfaceAddress{name, netip.MustParseAddr(address)}
	}
	laptop := []interfaceAddress{
		at("lo", "127.0.0.1"), at("docker0", "172.17.0.1"), at("wlan0", "fe80::1"),
		at("wlan0", "2001:db8::1"), at("tun0", "100.64.0.2"), at("wlan0", "192.168.1.5"),
	}
	for _, test := range []struct {
		bound      string
		candidates []interfaceAddress
		want       []string
	}{
		{"127.0.0.1:80", laptop, nil},
		{"192.168.1.5:80", laptop, []string{"http://192.168.1.5:80"}},
		{"[::]:80", laptop, []string{"http://192.168.1.5:80", "http://100.64.0.2:80", "http://172.17.0.1:80"}},
		{"[::]:80", laptop[2:4], []string{"http://[2001:db8::1]:80"}},
	} {
		if got := networkURLs(netip.MustParseAddrPort(test.bound), slices.Clone(test.candidates)); !slices.Equal(got, test.want) {
			t.Errorf("on %s: got %q, want %q", test.bound, got, test.want)
		}
	}
}

func TestHTTPSGetsACertificateAndKeepsIt(t *testing.T) {
	authority := acmetest.Start(t)
	settings, err := store.Open(t.Context(), storetest.SQLite(t))
	check(t, err)
	defer func() { check(t, settings.Close()) }()
	for range 2 {
		l, err := Open(Options{Address: authority.Address, Domains: []string{"Games.Test"}, ACMEDirectory: authority.Directory, Settings: settings})
		check(t, err)
		l.certificates.Client.HTTPClient = authority.API
		stop := serve(t, l, hello, nil)
		if !strings.HasPrefix(l.LocalURL(), "https://"+acmetest.Domain+":") {
			t.Errorf("the address is %s", l.LocalURL())
		}
		wantHello(t, authority.Browser, l.LocalURL())
		if _, err := get(t, authority.Browser, "https://other.test"); err == nil {
			t.Error("got a certificate for a name that the host did not give")
		}
		stop()
		authority.Stop() // the second round has only the stored certificate
	}
}
