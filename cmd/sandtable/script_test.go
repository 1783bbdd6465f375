package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sandtable": main})
}

// TestScripts runs the command line as a user would, from the scripts in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS… runs sandtable and demands that exit status.
			"exits": func(script *testscript.TestScript, _ bool, args []string) {
				if err := script.Exec("sandtable", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
					script.Fatalf("got %v; want exit status %s", err, args[0])
				}
			},
			// untimed FILE saves standard output without its seconds.
			"untimed": func(script *testscript.TestScript, _ bool, args []string) {
				text := regexp.MustCompile(`"seconds":[^,]+`).ReplaceAllString(script.ReadFile("stdout"), "")
				script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(text), 0o666))
			},
		},
	})
}
