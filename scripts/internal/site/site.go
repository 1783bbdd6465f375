// Package site puts together the site that needs no server, from the built client and the engine.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// The client's build writes both folders.
const (
	client = "web/dist"
	parts  = "web/dist-site"
)

// OneFile is the name of the page that holds the whole site.
const OneFile = "sandtable.html"

// Files holds contents by their paths.
type Files map[string][]byte

// Build returns the site. It runs at the top of the checkout.
func Build(release string) (Files, error) {
	files, err := readClient()
	if err != nil {
		return nil, err
	}
	program, script, err := buildEngine(release)
	if err != nil {
		return nil, err
	}
	if files["licences.txt"], err = browser.Licences(enginePackage, client+"/licences.txt", parts+"/worker-licences.txt", parts+"/offline-licences.txt"); err != nil {
		return nil, err
	}
	oneFile, err := oneFilePage(files, program, script)
	if err != nil {
		return nil, err
	}
	engine := engineFiles{Program: files.addHashed("engine.wasm.zst", program), Script: files.addHashed("engine.js", script), Bytes: len(program)}
	page, err := sitePage(files["index.html"], engine)
	if err != nil {
		return nil, err
	}
	delete(files, "index.html")
	if files["offline.js"], err = serviceWorker(files, files.addHashed("page.html", page)); err != nil {
		return nil, err
	}
	files["index.html"], files[OneFile] = page, oneFile
	return files, nil
}

func readClient() (Files, error) {
	files, folder := Files{}, os.DirFS(client)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("run this at the top of the checkout: %s: %w", client, err)
	}
	delete(files, "sw.js") // It shows a server's notifications.
	return files, nil
}

// addHashed adds a file under a name that no other version of it has, and returns that.
func (files Files) addHashed(name string, content []byte) string {
	sum := sha256.Sum256(content)
	name = fmt.Sprintf("assets/%x-%s", sum[:6], name)
	files[name] = content
	return name
}

// serviceWorker lists every file with its checksum, so that a version is kept whole or not at all.
func serviceWorker(files Files, page string) ([]byte, error) {
	type entry struct {
		URL       string  `json:"url"`
		Revision  *string `json:"revision"`
		Integrity string  `json:"integrity,omitempty"`
	}
	var list []entry
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum := sha256.Sum256(files[name])
		file := entry{URL: name}
		// Some hosts add to pages, and the page's own name vouches for it.
		if name != page {
			file.Integrity = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
		if path.Dir(name) != "assets" {
			file.Revision = new(fmt.Sprintf("%x", sum[:6]))
		}
		list = append(list, file)
	}
	site, err := json.Marshal(map[string]any{"page": page, "files": list})
	if err != nil {
		return nil, err
	}
	script, err := os.ReadFile(filepath.Join(parts, "offline.js"))
	return bytes.Join([][]byte{[]byte("const site = "), site, []byte(";\n"), script}, nil), err
}

// Write puts the files in a folder. Those that name others come last, so a host that is serving it never lacks one.
// An earlier version's assets stay, for the pages that are still open on it.
func (files Files) Write(folder string) error {
	if err := os.MkdirAll(filepath.Join(folder, "assets"), 0o777); err != nil {
		return err
	}
	last := []string{"index.html", "offline.js"}
	names := slices.DeleteFunc(slices.Collect(maps.Keys(files)), func(name string) bool { return slices.Contains(last, name) })
	for _, name := range append(names, last...) {
		if err := os.WriteFile(filepath.Join(folder, name), files[name], 0o666); err != nil {
			return err
		}
	}
	return nil
}
