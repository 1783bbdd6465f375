package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// leanBuffer holds a move's frame, or any control frame. net/http's own buffers would be most of a socket's memory.
	leanBuffer = 256
	// sendTimeout is how long a reader may leave one frame untaken before it is dropped.
	sendTimeout = 30 * time.Second
	// maxPooled is the largest buffer that is kept for reuse.
	maxPooled = 256 << 10
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer, _ := buffers.Get().(*bytes.Buffer)
	return buffer
}

func returnBuffer(buffer *bytes.Buffer) {
	if buffer.Cap() <= maxPooled {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// leanConn lets a socket do without a write buffer of its own. Each write is one whole frame.
type leanConn struct {
	net.Conn
	mu       sync.Mutex
	closing  bool      // a Close frame has gone, which no text may follow
	extended time.Time // when the write deadline was last set
}

func (c *leanConn) Write(frame []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing {
		return 0, net.ErrClosed
	}
	c.closing = bytes.HasPrefix(frame, []byte{finalClose})
	// Moving a deadline is dear, and one that is a second old will do.
	if now := time.Now(); now.Sub(c.extended) > time.Second {
		c.extended = now
		if err := c.SetWriteDeadline(now.Add(sendTimeout)); err != nil {
			return 0, err
		}
	}
	return c.Conn.Write(frame)
}

// leanHijacker hands the WebSocket library a leanConn with small buffers.
type leanHijacker struct {
	http.ResponseWriter
	conn *leanConn
}

func (h leanHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn.Conn = conn
	// The library takes over whatever the reader has buffered. Neither Peek can fail.
	early, _ := large.Peek(large.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(leanBuffer, len(early)))
	_, _ = reader.Peek(len(early))
	return h.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, leanBuffer)), nil
}
