package server

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// leanBuffer holds a move's frame. net/http's own buffers would be most of a socket's memory.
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

// leanConn lets a socket do without a write buffer of its own, and still send a frame in one
// system call: between gather and flush, writes go to a borrowed buffer.
type leanConn struct {
	net.Conn
	mu       sync.Mutex
	gathered *bytes.Buffer
	closing  bool      // the library has sent its Close frame, which no text may follow
	extended time.Time // when the write deadline was last set
}

func (c *leanConn) gather() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.gathered = borrowBuffer()
}

func (c *leanConn) flush() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, err := c.send(c.gathered.Bytes())
	returnBuffer(c.gathered)
	c.gathered = nil
	return err
}

func (c *leanConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.gathered != nil {
		return c.gathered.Write(data)
	}
	c.closing = c.closing || bytes.HasPrefix(data, []byte{finalClose})
	return c.send(data)
}

// The header of a frame of under 64 KiB (RFC 6455, 5.2).
const (
	shortHeader           = 4 // bytes, at most
	finalText, finalClose = 0x81, 0x88
	longerLength          = 126
)

// writeShort sends the text that follows room for that header, as one uncompressed frame.
// It spares each view the library's locks and buffers; docs/performance.md has the gain.
func (c *leanConn) writeShort(frame []byte) error {
	if length := len(frame) - shortHeader; length < longerLength {
		frame = frame[2:]
		frame[1] = byte(length)
	} else {
		frame[1] = longerLength
		binary.BigEndian.PutUint16(frame[2:], uint16(length))
	}
	frame[0] = finalText
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing {
		return net.ErrClosed
	}
	_, err := c.send(frame)
	return err
}

func (c *leanConn) send(data []byte) (int, error) {
	// Moving a deadline is dear, and one that is a second old will do.
	if now := time.Now(); now.Sub(c.extended) > time.Second {
		c.extended = now
		if err := c.SetWriteDeadline(now.Add(sendTimeout)); err != nil {
			return 0, err
		}
	}
	return c.Conn.Write(data)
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
