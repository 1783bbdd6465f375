package server

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
)

// previewTags is what a chat app shows of a table's link. It is the same for every table, so it gives nothing
// away, and in all three languages, since those who fetch it do not say which their readers know.
const previewTags = `<meta property="og:type" content="website" />
<meta property="og:site_name" content="Sandtable" />
<meta property="og:title" content="Come and play · 来一局 · 一局どうぞ" />
<meta property="og:description" content="%[1]s" />
<meta name="description" content="%[1]s" />
<meta property="og:image" content="%[2]s/icon-512.png" />
</head>`

const previewText = "A board game in your browser, with no account. 在浏览器里玩桌游，无需注册。ブラウザーで遊べるボードゲーム。登録は不要です。"

// withPreview serves the client's page with those tags. The picture's address has to be whole.
func (s *Server) withPreview(client static) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		read := client["/index.html"]
		if read == nil {
			client.ServeHTTP(w, r)
			return
		}
		who, scheme := s.identify(r), "http://"
		if who.secure {
			scheme = "https://"
		}
		tags := fmt.Appendf(nil, previewTags, previewText, html.EscapeString(scheme+who.host))
		static{"/index.html": func() (*staticFile, error) {
			page, err := read()
			if err != nil {
				return nil, err
			}
			return &staticFile{bytes.Replace(page.content, []byte("</head>"), tags, 1), page.hash}, nil
		}}.ServeHTTP(w, r)
	})
}
