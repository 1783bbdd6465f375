// Package acmetest runs pebble, Let's Encrypt's test authority, on loopback.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

// Domain is a name that the authority finds on loopback.
const Domain = "games.test"

// An Authority really validates: it looks the name up and connects to Address.
type Authority struct {
	// Directory is its ACME directory, which TrustFile (PEM) and API trust.
	Directory, TrustFile string
	API                  *http.Client
	// Address is where the server under test must listen.
	Address string
	// Browser trusts the certificates that it issues, and finds every name at Address.
	Browser *http.Client
	// Stop ends it before the test does.
	Stop func()
}

// Start starts an authority and its name server.
func Start(t testing.TB) *Authority {
	t.Helper()
	local := func(port int) string { return fmt.Sprint("127.0.0.1:", port) }
	free := func() string { return local(storetest.FreePort(t)) }
	folder, port, names, api, management := t.TempDir(), storetest.FreePort(t), free(), free(), free()
	write := func(name string, data []byte) string {
		check(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
		return filepath.Join(folder, name)
	}

	// httptest's certificate for loopback serves pebble's own API.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)
	a := &Authority{
		Directory: "https://" + api + "/dir", API: lender.Client(), Address: local(port),
		TrustFile: write("api.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
	}
	config, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": api, "managementListenAddress": management, "httpPort": port, "tlsPort": port,
		"certificate": a.TrustFile, "privateKey": write("api.key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}})
	check(t, err)

	namesManagement := free()
	run(t, "pebble-challtestsrv", "-dns01", names, "-management", namesManagement,
		"-http01", "", "-https01", "", "-tlsalpn01", "", "-defaultIPv4", "127.0.0.1", "-defaultIPv6", "")
	a.Stop = run(t, "pebble", "-config", write("pebble.json", config), "-dnsserver", names)
	a.await(t, "http://"+namesManagement)
	a.await(t, a.Directory)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(a.await(t, "https://"+management+"/roots/0"))
	a.Browser = &http.Client{Transport: &http.Transport{
		TLSClientConfig:   &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12},
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, a.Address)
		},
	}}
	return a
}

func run(t testing.TB, program string, args ...string) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, storetest.Program(t, program), args...)
	cmd.Env = append(os.Environ(), "PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0")
	stop = func() {
		cancel()
		_ = cmd.Wait() // it was killed
	}
	t.Cleanup(stop)
	check(t, cmd.Start())
	return stop
}

// await returns the body at an address once it answers.
func (a *Authority) await(t testing.TB, address string) []byte {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	check(t, err)
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		answer, err := a.API.Do(request)
		if err == nil {
			body, err := io.ReadAll(answer.Body)
			check(t, err)
			check(t, answer.Body.Close())
			return body
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
