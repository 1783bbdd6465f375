package server

import (
	"bytes"
	"io"
	"net"
	"strings"
	"testing"
)

func TestFramesOfEveryLengthArriveWhole(t *testing.T) {
	t.Parallel()
	spectator, _, _ := newSite(t).standoff()
	l := spectator.follow(nil)
	l.next()
	const longest = maxFrame - len(`{"ping":""}`)
	for _, around := range []int{longerLength, 256, longest} {
		for length := around - 20; length <= min(around+2, longest); length++ {
			text := strings.Repeat("x", length)
			l.say(`{"ping":"` + text + `"}`)
			l.next().has("pong", text)
		}
	}
}

func TestNoTextFollowsACloseFrame(t *testing.T) {
	server, client := net.Pipe()
	conn := &leanConn{Conn: server}
	go func() {
		_ = conn.writeShort([]byte("....before"))
		_, _ = conn.Write([]byte{finalClose, 0})
		_ = conn.writeShort([]byte("....after"))
		_ = conn.Close()
	}()
	if got, want := must(io.ReadAll(client)), []byte("\x81\x06before\x88\x00"); !bytes.Equal(got, want) {
		t.Errorf("got %q, not %q", got, want)
	}
}
