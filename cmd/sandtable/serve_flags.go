package main

import (
	"net/netip"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/listen"
	"github.com/sandtable-games/sandtable/internal/push"
	"github.com/sandtable-games/sandtable/internal/server"
	"github.com/sandtable-games/sandtable/internal/store"
)

// maxExpireDays is a hundred years.
const maxExpireDays = 36_500

// serveOptions holds the part of each package's configuration that flags decide.
type serveOptions struct {
	database   string
	profile    string
	noBrowser  bool
	noLobby    bool
	expireDays uint16
	proxies    []string
	listen     listen.Options
	push       push.Options
	calls      api.Config
	server     server.Config
}

func addServeFlags(flags *pflag.FlagSet) *serveOptions {
	o := new(serveOptions)
	flags.SortFlags = false
	flags.StringVar(&o.listen.Address, "listen", "", "`HOST:PORT` to listen on (default 127.0.0.1:8080, or :443 with --domain)")
	flags.BoolVar(&o.listen.AllInterfaces, "all-interfaces", false, "make the default address :8080, as a container needs")
	flags.StringVar(&o.database, "db", "", "SQLite `FILE` or postgres:// address (default sandtable.db in your data folder)")
	flags.BoolVar(&o.noBrowser, "no-browser", false, "do not open the browser")

	flags.StringSliceVar(&o.listen.Domains, "domain", nil, "serve HTTPS for this `NAME`, with automatic certificates")
	flags.StringVar(&o.listen.ACMEEmail, "acme-email", "", "`ADDRESS` that the certificate authority may write to")
	flags.StringVar(&o.listen.ACMEDirectory, "acme-directory", "", "the certificate authority's `URL` (default Let's Encrypt)")
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, "`ADDRESS` or network of a proxy whose X-Forwarded headers are believed")
	flags.StringSliceVar(&o.server.Origins, "origin", nil, "another `ORIGIN` that counts as this server's own")
	flags.StringSliceVar(&o.push.Hosts, "push-host", nil, "a push service's `HOST` to allow beside the known ones")
	flags.StringVar(&o.push.Contact, "push-contact", "", "e-mail `ADDRESS` at which push services can reach you")

	flags.BoolVar(&o.noLobby, "no-lobby", false, "list no tables, so that every seat needs an invitation")
	flags.DurationVar(&o.calls.AbsentLive, "absent-live", api.Defaults.AbsentLive, "how long a live table waits for a player before the others may act")
	flags.DurationVar(&o.calls.AbsentSlow, "absent-slow", api.Defaults.AbsentSlow, "the same for a slow table")
	flags.Uint16Var(&o.expireDays, "expire-days", 0, "delete finished and abandoned tables after this many `DAYS` (default never)")

	flags.IntVar(&o.calls.BotThreads, "bot-threads", max(1, runtime.GOMAXPROCS(0)-1), "cores that the searching bots share")
	flags.DurationVar(&o.calls.Idle, "idle", api.Defaults.Idle, "how long an unused table stays in memory")

	limits, defaults := &o.server.Limits, server.DefaultLimits
	flags.Int64Var(&limits.Body, "max-body", defaults.Body, "bytes in a request")
	flags.IntVar(&o.calls.MaxName, "max-name", api.Defaults.MaxName, "characters in a player's name")
	flags.IntVar(&o.calls.MaxChat, "max-chat", api.Defaults.MaxChat, "characters in a line of chat")
	flags.IntVar(&o.calls.MaxMoves, "max-moves", api.Defaults.MaxMoves, "moves in a record that is sent to the server")
	flags.DurationVar(&limits.BalanceTime, "max-balance-time", defaults.BalanceTime, "time for one test of an edition's balance")
	flags.IntVar(&limits.RequestsPerSecond, "max-requests", defaults.RequestsPerSecond, "requests a second from one client, in bursts of ten times that")
	flags.IntVar(&limits.TablesPerHour, "max-tables", defaults.TablesPerHour, "new tables an hour from one client")
	flags.IntVar(&limits.AnalysesPerMinute, "max-analyses", defaults.AnalysesPerMinute, "hints, reviews, puzzles, trials and balance tests a minute for one client")
	flags.IntVar(&limits.Connections, "max-connections", defaults.Connections, "live connections from one client")
	flags.BoolVar(&limits.NoRates, "no-rate-limits", false, "lift the limits for each client, as for a load test")

	flags.StringVar(&o.profile, "profile", "", "write a CPU profile to `FILE` at shutdown")
	flags.Lookup("profile").Hidden = true
	return o
}

// settle fills in what the command line left to variables and defaults, and checks the whole.
func (o *serveOptions) settle(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if err == nil && flag.Name != "help" && flag.Name != "version" {
			err = settleFlag(flag)
		}
	})
	if err != nil {
		return err
	}
	o.calls.Lobby = !o.noLobby
	if o.expireDays > maxExpireDays {
		return usagef("--expire-days may be at most %d", maxExpireDays)
	}
	for _, proxy := range o.proxies {
		network, err := netip.ParsePrefix(proxy)
		if address, notAddress := netip.ParseAddr(proxy); notAddress == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return usagef("--trusted-proxy %q is neither an address, such as 127.0.0.1, nor a network, such as 10.0.0.0/8", proxy)
		}
		o.server.TrustedProxies = append(o.server.TrustedProxies, network)
	}
	if o.database == "" {
		o.database, err = store.DefaultPath()
	}
	return err
}

func settleFlag(flag *pflag.Flag) error {
	source := "--" + flag.Name
	variable := "SANDTABLE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
	if value := os.Getenv(variable); value != "" && !flag.Changed {
		if source = variable; flag.Value.Set(value) != nil {
			return usagef("%s is %q, which is not a valid %s", variable, value, flag.Value.Type())
		}
	}
	switch value := flag.Value.String(); flag.Value.Type() {
	case "int", "int64", "duration":
		if value == "0" || value == "0s" || strings.HasPrefix(value, "-") {
			return usagef("%s must be above 0, not %s", source, value)
		}
	}
	return nil
}
