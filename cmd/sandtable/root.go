package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// release is set by the linker in release builds.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development build"
}

func rootCommand() *cobra.Command {
	// By default cobra refuses to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{
		Use:   "sandtable",
		Short: "Play Nuclear War and Assault on the County Town in a browser",
		Long: `Sandtable plays Nuclear War and Assault on the County Town in a browser, with every rule
enforced, against friends or bots. With no command it serves the games on this machine.`,
		Example: `  sandtable                                      play on this machine
  sandtable serve --listen 0.0.0.0:8080          let friends on your network join
  sandtable sim county-town --bots hard,easy     watch for who wins, over many games
  sandtable replay game.yaml                     check a record and show where it ends`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	makeServe(root)
	loadGamesFirst(root)
	root.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true }) // "serve --help" lists them.
	root.AddCommand(
		loadGamesFirst(serveCommand()),
		verifyCommand(),
		replayCommand(),
		editionCommand(),
		simCommand(),
		backupCommand(),
		restoreCommand(),
		copyCommand(),
		tablesCommand(),
	)
	return root
}
