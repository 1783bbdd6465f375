package server

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/sandtable-games/sandtable/internal/problem"
)

// contentTypes does not ask the system, whose own table may be wrong: Windows can call scripts text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".txt": "text/plain; charset=utf-8", ".json": "application/json", ".webmanifest": "application/manifest+json",
	".svg": "image/svg+xml", ".png": "image/png", ".ico": "image/x-icon", ".webp": "image/webp", ".woff2": "font/woff2",
}

// static serves the built client. Each file is read when first asked for.
type static map[string]func() (*staticFile, error)

type staticFile struct {
	content []byte
	hash    string
}

func newStatic(files fs.FS) (static, error) {
	client := static{}
	return client, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			client["/"+name] = sync.OnceValues(func() (*staticFile, error) { return readStatic(files, name) })
		}
		return err
	})
}

func readStatic(files fs.FS, name string) (*staticFile, error) {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(content)
	return &staticFile{content, fmt.Sprintf("%x", sum[:12])}, nil
}

func (client static) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		wrongMethod().Answer(w)
		return
	}
	name := r.URL.Path
	hashed := strings.HasPrefix(name, "/assets/")
	if client[name] == nil && !hashed {
		name = "/index.html" // The client has routes of its own.
	}
	if client[name] == nil {
		noSuchCall().Answer(w)
		return
	}
	file, err := client[name]()
	if err != nil {
		problem.Fault().Answer(w)
		return
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("ETag", `W/"`+file.hash+`"`) // weak, since it stands for the compressed form too
	header.Set("Cache-Control", "no-cache")
	if hashed {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if extension := path.Ext(name); hashed && (extension == ".js" || extension == ".css") {
		// The rest of the policy is for pages, and a game loads some fifty of these.
		header.Set("Content-Security-Policy", "default-src 'self'")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
}
