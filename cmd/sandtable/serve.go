package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime/pprof"
	"time"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/cmd/internal/games"
	"github.com/sandtable-games/sandtable/internal/app"
	"github.com/sandtable-games/sandtable/internal/listen"
	"github.com/sandtable-games/sandtable/internal/push"
	"github.com/sandtable-games/sandtable/internal/server"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/uptime"
	"github.com/sandtable-games/sandtable/web"
)

func serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the tables and the web client",
		Long: `Serve the tables and the web client, until interrupted. It needs no configuration: it listens
on this machine only, and keeps its games in your data folder.

Every flag can also be given as a variable: --max-body as SANDTABLE_MAX_BODY, and so on.`,
		Example: `  sandtable serve                                  play on this machine
  sandtable serve --listen :8080                   let friends on your network join
  sandtable serve --domain games.example.org       serve the internet, with HTTPS
  sandtable serve --db postgres://db/sandtable     be one of several servers`,
		Args: cobra.NoArgs,
	}
	makeServe(command)
	return command
}

// makeServe gives a command the flags and the work of serve.
func makeServe(command *cobra.Command) {
	options := addServeFlags(command.Flags())
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := options.settle(command.Flags()); err != nil {
			return err
		}
		stopProfile, err := startProfile(options.profile)
		if err != nil {
			return err
		}
		defer stopProfile()
		go paceCollector(command.Context())
		return serve(command.Context(), options, command.OutOrStdout(), command.ErrOrStderr())
	}
}

func serve(ctx context.Context, o *serveOptions, stdout, stderr io.Writer) error {
	log := slog.New(slog.NewTextHandler(stderr, nil))
	// The port comes first: for a program started twice, that it is taken says more than that the database is.
	certificates := new(struct{ listen.Settings })
	o.listen.Settings, o.listen.Log = certificates, log
	listener, err := listen.Open(o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	database, err := store.Open(ctx, o.database)
	if err != nil {
		return err
	}
	defer database.Close()
	certificates.Settings = database

	if push.LocalContact(o.push.Contact) {
		log.Warn("Apple's push service refuses a contact at localhost, so --push-contact is passed over")
		o.push.Contact = ""
	}
	if o.push.Contact == "" && len(o.listen.Domains) > 0 && !push.LocalContact("//"+o.listen.Domains[0]) {
		o.push.Contact = "https://" + o.listen.Domains[0]
	}
	sender, err := push.New(ctx, database, o.push)
	if err != nil {
		return err
	}
	o.calls.Store, o.calls.Kits, o.calls.Puzzles, o.calls.Release = database, kits, games.Puzzles, version()
	running := uptime.Start(ctx, database, time.Now)
	defer running.Stop()
	o.calls.Log, o.calls.Notify, o.calls.Downtime = log, server.Notifier(sender, log), running.Downtime
	if o.server.App, err = app.Open(ctx, database, o.calls, time.Duration(o.expireDays)*24*time.Hour); err != nil {
		return err
	}
	defer o.server.Close()

	o.server.Client, o.server.Push = web.Files(), sender
	o.server.Ready, o.server.Log = database.Ping, log
	friends := listener.FriendURLs()
	if len(friends) > 0 {
		o.server.ShareURL = friends[0]
	}
	handler, err := server.New(o.server)
	if err != nil {
		return usageError{err}
	}

	fmt.Fprintf(stdout, "Sandtable is at %s\n", listener.LocalURL())
	for _, url := range friends {
		fmt.Fprintf(stdout, "Friends can use %s\n", url)
	}
	fmt.Fprintf(stdout, "Games are kept in %s\nPress Ctrl-C to stop.\n", database)
	if !o.noBrowser && onDesktop(stdout) {
		go openBrowser(listener.LocalURL())
	}
	return listener.Serve(ctx, handler, handler.Shutdown)
}

// startProfile records where the processor's time goes, unless path is empty.
func startProfile(path string) (stop func(), err error) {
	if path == "" {
		return func() {}, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return func() {
		pprof.StopCPUProfile()
		_ = file.Close()
	}, pprof.StartCPUProfile(file)
}
