package gotool

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(.*licen[cs]e|copying|notice|patents)([-.].*)?$`)

// Licences gathers the licence of everything in a program, and then those that the client's build has listed in some files.
// A module without one is an error.
func (t Target) Licences(pkg string, clientLists ...string) ([]byte, error) {
	listed, err := t.Run("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", pkg)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.Run("env", "GOROOT")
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
	out.WriteString("\n======== The web client ========\n")
	for _, path := range clientLists {
		list, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(out, "\n%s", list)
	}
	return out.Bytes(), nil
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
