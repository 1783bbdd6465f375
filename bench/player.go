package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A player is one seat's browser. testdata/traffic.txt holds what it sends, and what the real client does.
type player struct {
	*crowd
	table *rig.Table
	seat  string
	token string
	conn  *websocket.Conn

	sentAt      time.Time // zero when no move is on its way
	sentVersion int
	movesSent   int
}

// arrive takes a seat and opens its socket.
func (p *player) arrive() (err error) {
	if p.plain {
		if err = p.client.Sit(p.table, p.seat); err == nil {
			p.token = p.table.Tokens[p.seat]
			p.conn, err = p.client.Live(p.ctx, p.table, p.seat, false)
		}
		return err
	}
	secret := func() string { return fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64()) }
	claim := map[string]any{
		"invite": p.table.Invite, "name": "玩家 " + p.seat, "claim": secret(), "entropy": secret(), "device": secret(),
		"preferences": map[string]bool{"forced": true, "hints": true},
	}
	var seated struct{ Token string }
	var history struct{ Version int }
	browser := p.client.Compressing()
	if err := browser.Call(http.MethodGet, p.table.Path("?rich=true"), "", nil, nil); err != nil {
		return err
	}
	if err := browser.Call(http.MethodPost, p.table.Path("/seats/"+p.seat), "", claim, &seated); err != nil {
		return err
	}
	p.token = seated.Token
	if err := browser.Call(http.MethodGet, p.table.Path("/history?last=1000"), p.token, nil, &history); err != nil {
		return err
	}
	if err := browser.Call(http.MethodGet, p.table.Path(fmt.Sprint("?rich=true&since=", history.Version)), p.token, nil, nil); err != nil {
		return err
	}
	if err := browser.Call(http.MethodGet, p.table.Path("/edition"), "", nil, nil); err != nil {
		return err
	}
	p.conn, err = browser.Dial(p.ctx, p.table, map[string]any{"token": p.token, "since": history.Version, "rich": true, "compact": true})
	return err
}

// play plays until the game is over. It picks what it needs out of each view,
// since decoding them whole would make the driver slower than the server.
func (p *player) play() error {
	var view bytes.Buffer
	var legal []string
	for {
		_, message, err := p.conn.Reader(context.Background())
		if err != nil {
			return err
		}
		view.Reset()
		if _, err := view.ReadFrom(message); err != nil {
			return err
		}
		version, err := strconv.Atoi(string(between(view.Bytes(), `"version":`, ",}")))
		if err != nil || bytes.HasPrefix(view.Bytes(), []byte(`{"problem"`)) {
			return fmt.Errorf("not a view: %.300s", &view)
		}
		over := bytes.Contains(view.Bytes(), []byte(`"over":true`))
		p.count(view.Len(), version, over)
		if over {
			return nil
		}
		if legal = edited(legal, between(view.Bytes(), `"legal":[`, "]")); len(legal) > 0 && version > p.sentVersion {
			if err := p.send(version, legal[rand.IntN(len(legal))]); err != nil {
				return err
			}
		}
	}
}

// edited returns the quoted moves after a compact view's edits. A plain view's list is edits that only add.
func edited(held []string, edits []byte) (legal []string) {
	for edit := range strings.FieldsFuncSeq(string(edits), func(r rune) bool { return r == ',' }) {
		if edit[0] == '"' {
			legal = append(legal, edit)
			continue
		}
		count, _ := strconv.Atoi(edit)
		legal, held = append(legal, held[:max(count, 0)]...), held[max(count, -count):]
	}
	return legal
}

// between returns the text after the first key, up to any of the given bytes.
func between(view []byte, key, ends string) []byte {
	_, rest, _ := bytes.Cut(view, []byte(key))
	return rest[:max(0, bytes.IndexAny(rest, ends))]
}

func (p *player) count(size, version int, over bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tally.views++
	p.tally.bytes += size
	if !p.sentAt.IsZero() && version > p.sentVersion {
		p.tally.latencies = append(p.tally.latencies, time.Since(p.sentAt))
		p.sentAt = time.Time{}
	}
	if over && p.seat == p.game.seats[0] {
		p.tally.endings++
	}
}

func (p *player) send(version int, quotedMove string) error {
	select {
	case <-p.started:
	case <-p.ctx.Done():
	}
	if p.think > 0 {
		time.Sleep(p.think/2 + rand.N(p.think))
	}
	move := fmt.Appendf(nil, `{"version":%d,"move":%s`, version, quotedMove)
	p.pause.RLock()
	p.sentAt, p.sentVersion = time.Now(), version
	p.pause.RUnlock()
	switch {
	case p.post && p.plain:
		return p.client.Call(http.MethodPost, p.table.Path("/moves"), p.token, json.RawMessage(append(move, '}')), nil)
	case p.post:
		path := p.table.Path(fmt.Sprint("/moves?rich=true&since=", version))
		return p.client.Compressing().Call(http.MethodPost, path, p.token, json.RawMessage(append(move, '}')), nil)
	case !p.plain:
		p.movesSent++
		move = fmt.Appendf(move, `,"move_id":%d`, p.movesSent)
	}
	return p.conn.Write(context.Background(), websocket.MessageText, append(move, '}'))
}
