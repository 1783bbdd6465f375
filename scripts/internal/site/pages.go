package site

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// engineFiles is what web/src/api/engine.ts reads.
type engineFiles struct {
	Script  string `json:"script,omitempty"`
	Source  string `json:"source,omitempty"`
	Program string `json:"program"`
	Bytes   int    `json:"bytes"`
}

// element is safe in a page, since encoding/json escapes "<".
func (e engineFiles) element() string {
	data, _ := json.Marshal(e) // It holds only strings and a number.
	return `<script id="engine" type="application/json">` + string(data) + "</script>"
}

// A server sends this policy as a header.
const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' blob: data:; ` +
	`script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'" />`

const (
	charset = `<meta charset="utf-8" />`
	app     = `<div id="app"></div>`
)

// sitePage turns the server's page into one that works under any path.
func sitePage(page []byte, engine engineFiles) ([]byte, error) {
	return replace(strings.ReplaceAll(string(page), `="/`, `="./`), charset, charset+policy, app, app+engine.element())
}

func oneFilePage(files Files, program, script []byte) ([]byte, error) {
	page, err := os.ReadFile(filepath.Join(parts, "index.html"))
	if err != nil {
		return nil, err
	}
	engine := engineFiles{Source: string(script), Program: dataURL("application/zstd", program), Bytes: len(program)}
	return replace(string(page),
		`<link rel="apple-touch-icon" href="./icon-192.png" />`, "",
		`<link rel="manifest" href="./manifest.webmanifest" />`, "",
		`href="./icon.svg"`, `href="`+dataURL("image/svg+xml", files["icon.svg"])+`"`,
		`href="/licences.txt"`, `href="`+dataURL("text/plain;charset=utf-8", files["licences.txt"])+`"`,
		`<script src="./browser-check.js">`, "<script>"+string(files["browser-check.js"]),
		app, app+engine.element(),
	)
}

func dataURL(mediaType string, content []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
}

// replace takes pairs of a text that the page must hold exactly once, and what to put there.
func replace(page string, pairs ...string) ([]byte, error) {
	for i := 0; i < len(pairs); i += 2 {
		if count := strings.Count(page, pairs[i]); count != 1 {
			return nil, fmt.Errorf("the client's page has %s %d times, not once", pairs[i], count)
		}
	}
	return []byte(strings.NewReplacer(pairs...).Replace(page)), nil
}
