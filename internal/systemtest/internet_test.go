//go:build unix

package systemtest

import (
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/listen/acmetest"
	"github.com/sandtable-games/sandtable/internal/push/pushtest"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

func TestPlayOverAutomaticHTTPS(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS ignores SSL_CERT_FILE")
	}
	authority := acmetest.Start(t)
	cmd := rig.Command(program, "serve", "--db", storetest.SQLite(t), "--listen", authority.Address, "--no-rate-limits",
		"--domain", acmetest.Domain, "--acme-directory", authority.Directory)
	cmd.Env = append(cmd.Env, "SSL_CERT_FILE="+authority.TrustFile)
	server, err := rig.Start(cmd)
	check(t, err)
	endWithTest(t, server)
	if !strings.HasPrefix(server.URL, "https://"+acmetest.Domain) {
		t.Fatalf("the server's address is %s", server.URL)
	}
	server.HTTP = authority.Browser
	m := newMatch(t, server.Client, wargame)
	watcher := follow(t, server.Client, m.Table, m.seen.ToMove)
	m.play(t, server.Client, 1)
	watcher.await(t, m.seen)
	check(t, server.Stop())
}

// subscription is what a browser would send for a push service.
func subscription(at *pushtest.Service) any {
	return map[string]any{"endpoint": at.Endpoint, "expirationTime": nil, "keys": map[string]string{"p256dh": at.P256dh, "auth": at.Auth}}
}

func TestAnAbsentPlayerIsToldOfTheirTurn(t *testing.T) {
	service, unlisted, db := pushtest.Start(t), pushtest.Start(t), storetest.SQLite(t)
	server := serve(t, db, "--push-host", service.URL)
	m, key := newMatch(t, server.Client, wargame), pushKey(t, server.Client)["key"]
	absent := wargame.seats[0]
	if absent == m.seen.ToMove {
		absent = wargame.seats[1]
	}
	subscribe := func(at *pushtest.Service) error {
		return server.Call(http.MethodPost, m.Path("/push"), m.Tokens[absent], subscription(at), nil)
	}
	wantSame(t, "the answer for an unlisted service", rig.Status(subscribe(unlisted)), http.StatusUnprocessableEntity)
	check(t, subscribe(service))
	check(t, server.Stop())

	server = serve(t, db, "--push-host", service.URL, "--push-contact", "host@example.org")
	for m.seen.ToMove != absent {
		check(t, m.move(server.Client))
	}
	select {
	case message := <-service.Messages:
		if !strings.Contains(message.Payload, m.ID) || message.SenderKey != key || message.Contact != "mailto:host@example.org" {
			t.Errorf("got %+v", message)
		}
	case <-time.After(rig.Patience):
		t.Fatal("no message came")
	}
	wantSame(t, "messages to the unlisted service", len(unlisted.Messages), 0)
}
