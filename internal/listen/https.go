package listen

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/url"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"
)

// Settings is where certificates are kept: in the database, so that every server has them
// and any of them can answer the authority's challenge.
type Settings interface {
	LookupSetting(ctx context.Context, name string) (value []byte, found bool, err error)
	PutSetting(ctx context.Context, name string, value []byte) error
	DeleteSetting(ctx context.Context, name string) error
}

func (l *Listener) useHTTPS(options Options) error {
	for _, given := range options.Domains {
		domain, err := idna.Lookup.ToASCII(strings.TrimSuffix(given, "."))
		if err != nil || !strings.Contains(domain, ".") || net.ParseIP(domain) != nil {
			return fmt.Errorf("%q is not a domain name; write it like games.example.org, with no https:// and no port", given)
		}
		l.domains = append(l.domains, domain)
	}
	directory := options.ACMEDirectory
	if directory == "" {
		directory = autocert.DefaultACMEDirectory
	}
	if parsed, err := url.Parse(directory); err != nil || parsed.Scheme != "https" || parsed.Host == "" {
		return fmt.Errorf("the ACME directory %q is not an https:// address", directory)
	}
	l.certificates = &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(l.domains...),
		Email:      options.ACMEEmail,
		Client:     &acme.Client{DirectoryURL: directory},
		// Each authority has its own names, so that a staging certificate is not served for good.
		Cache: certificateCache{options.Settings, "acme " + directory + " "},
	}
	return nil
}

func (l *Listener) tlsConfig() *tls.Config {
	config := l.certificates.TLSConfig()
	config.MinVersion = tls.VersionTLS12
	return config
}

// redirectHTTP sends visitors on port 80 to HTTPS, if that is on its usual port, until stop is called.
// Certificates do not need it: the authority's challenge comes to the HTTPS port.
func (l *Listener) redirectHTTP() (stop func()) {
	host, port, _ := net.SplitHostPort(l.socket.Addr().String())
	if port != httpsPort {
		return func() {}
	}
	socket, err := bind(net.JoinHostPort(host, "80"))
	if err != nil {
		l.log.Warn("port 80 is not free, so http:// addresses will not lead to https://")
		return func() {}
	}
	server := l.newServer(l.certificates.HTTPHandler(nil))
	go func() { _ = server.Serve(socket) }()
	return func() { _ = server.Close() }
}

type certificateCache struct {
	settings Settings
	prefix   string
}

func (c certificateCache) Get(ctx context.Context, name string) ([]byte, error) {
	value, found, err := c.settings.LookupSetting(ctx, c.prefix+name)
	if err == nil && !found {
		err = autocert.ErrCacheMiss
	}
	return value, err
}

func (c certificateCache) Put(ctx context.Context, name string, value []byte) error {
	return c.settings.PutSetting(ctx, c.prefix+name, value)
}

func (c certificateCache) Delete(ctx context.Context, name string) error {
	return c.settings.DeleteSetting(ctx, c.prefix+name)
}
