// Package listen puts a handler on the network: timeouts, automatic HTTPS and a graceful end.
package listen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

const (
	defaultAddress = "127.0.0.1:" + httpPort
	httpPort       = "8080"
	httpsPort      = "443"

	headerTimeout = 10 * time.Second
	readTimeout   = time.Minute
	// writeTimeout covers a whole answer. A handler that streams extends it with [http.ResponseController].
	writeTimeout   = 2 * time.Minute
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
	// shutdownTimeout is how long requests may take to finish at shutdown.
	shutdownTimeout = 8 * time.Second
)

// Options say where and how to listen.
type Options struct {
	// Address is HOST:PORT. Empty means 127.0.0.1:8080, or :443 with Domains.
	Address string
	// AllInterfaces makes the default :8080, as a container needs.
	AllInterfaces bool
	// Domains turns HTTPS on, with certificates for these names.
	Domains []string
	// ACMEDirectory is the certificate authority's URL. Empty means Let's Encrypt.
	ACMEDirectory string
	// ACMEEmail is where the authority may write about the certificates.
	ACMEEmail string
	// Settings keeps the certificates. It is needed with Domains.
	Settings Settings
	// Log takes faults of connections and certificates. Nil means the default logger.
	Log *slog.Logger
}

// A Listener holds a port that is ready to serve.
type Listener struct {
	socket       net.Listener
	log          *slog.Logger
	domains      []string
	certificates *autocert.Manager // nil without domains
}

// Open takes the port.
func Open(options Options) (*Listener, error) {
	l := &Listener{log: cmp.Or(options.Log, slog.Default())}
	address := cmp.Or(options.Address, defaultAddress)
	if options.AllInterfaces {
		address = cmp.Or(options.Address, ":"+httpPort)
	}
	if len(options.Domains) > 0 {
		if err := l.useHTTPS(options); err != nil {
			return nil, err
		}
		address = cmp.Or(options.Address, ":"+httpsPort)
	}
	var err error
	if l.socket, err = bind(address); err != nil {
		return nil, err
	}
	return l, nil
}

func bind(address string) (net.Listener, error) {
	const windowsAddressInUse = syscall.Errno(10048)
	host, port, err := net.SplitHostPort(address)
	number, portErr := strconv.ParseUint(port, 10, 16)
	if err != nil || portErr != nil {
		return nil, fmt.Errorf("cannot listen on %q: write HOST:PORT, such as %s for this computer or :8080 for the network", address, defaultAddress)
	}
	socket, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, fmt.Errorf("port %s is already in use, perhaps by another Sandtable; stop that program, or choose another port with --listen %s",
			port, net.JoinHostPort(host, strconv.FormatUint(max(number%65535+1, 1024), 10)))
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("this user may not listen on port %s; choose one above 1023 with --listen, or grant CAP_NET_BIND_SERVICE", port)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	return socket, nil
}

// Close gives up a port that will not be served.
func (l *Listener) Close() error { return l.socket.Close() }

// Serve serves until ctx ends. Then it takes no more connections, calls onShutdown, which should
// close WebSockets and may be nil, and gives the requests in progress a few seconds to finish.
func (l *Listener) Serve(ctx context.Context, handler http.Handler, onShutdown func()) error {
	server := l.newServer(handler)
	serve := server.Serve
	if l.certificates != nil {
		server.TLSConfig = l.tlsConfig()
		serve = func(socket net.Listener) error { return server.ServeTLS(socket, "", "") }
		defer l.redirectHTTP()()
	}
	var failure error
	ended := make(chan struct{})
	go func() {
		failure = serve(l.socket)
		close(ended)
	}()
	select {
	case <-ended:
		return failure
	case <-ctx.Done():
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	drained := make(chan error, 1)
	go func() { drained <- server.Shutdown(ctx) }()
	<-ended
	if onShutdown != nil {
		onShutdown()
	}
	if <-drained != nil {
		l.log.Warn("closing connections that did not finish in time")
		return server.Close()
	}
	return nil
}

func (l *Listener) newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(l.log.Handler(), slog.LevelWarn),
	}
}
