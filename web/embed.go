// Package web holds the built browser client.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Files returns the client, with index.html at its root. Names under assets/ carry a hash of
// their content, so those files may be cached for ever.
func Files() fs.FS {
	files, err := fs.Sub(built, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed name
	}
	return files
}
