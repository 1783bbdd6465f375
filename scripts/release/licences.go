package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// clientLicences is written by the client's build, for the packages that it bundles.
const clientLicences = "web/dist/licences.txt"

var licenceFile = regexp.MustCompile(`(?i)^(.*licen[cs]e|copying|notice|patents)([-.].*)?$`)

// licences gathers the licence of everything in the target's program. A module without one is an error.
func (t target) licences() ([]byte, error) {
	listed, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./cmd/sandtable")
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := append(strings.Split(listed, "\n"), "The Go standard library\t"+goRoot)
	slices.Sort(modules)
	out := bytes.NewBufferString("Sandtable contains the following work by others.\n")
	for _, module := range slices.Compact(modules) {
		if name, folder, ok := strings.Cut(module, "\t"); ok {
			if err := copyLicences(out, name, folder); err != nil {
				return nil, err
			}
		}
	}
	client, err := os.ReadFile(clientLicences)
	fmt.Fprintf(out, "\n======== The web client ========\n\n%s", client)
	return out.Bytes(), err
}

func copyLicences(out *bytes.Buffer, module, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		return entry.IsDir() || !licenceFile.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go"
	})
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence file in %s", module, folder)
	}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n======== %s: %s ========\n\n%s", module, entry.Name(), text)
	}
	return nil
}
