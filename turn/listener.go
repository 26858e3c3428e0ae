package turn

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

const acceptRetry = 100 * time.Millisecond

// listener gives TCP and TLS connections what pion leaves out: caps, deadlines, and an end when the server stops.
type listener struct {
	net.Listener
	server   *transportServer
	open     context.Context
	closeAll context.CancelFunc
}

func newListener(inner net.Listener, t *transportServer) *listener {
	open, closeAll := context.WithCancel(context.Background())
	return &listener{Listener: inner, server: t, open: open, closeAll: closeAll}
}

// Accept outlasts a passing failure, such as a lack of file descriptors, at
// which pion would stop accepting for good.
func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		switch {
		case err == nil:
			if s := l.admit(conn); s != nil {
				return s, nil
			}
			conn.Close()
		case errors.Is(err, net.ErrClosed) || l.open.Err() != nil:
			return nil, err
		default:
			time.Sleep(acceptRetry)
		}
	}
}

// admit is nil for a connection beyond a cap.
func (l *listener) admit(conn net.Conn) *stream {
	t := l.server
	release, verdict := t.connections.Acquire(ipclass.ClientAt(ipclass.Endpoint(conn.RemoteAddr()).Addr()))
	switch verdict {
	case quota.ClientFull:
		t.metrics.count(addressConnections)
		return nil
	case quota.AllFull:
		t.metrics.count(totalConnections)
		return nil
	}
	gauge := t.metrics.connections.WithLabelValues(t.transport)
	gauge.Inc()
	stopWatching := context.AfterFunc(l.open, func() { conn.Close() })
	s := &stream{
		Conn: conn, server: t, incoming: bufio.NewReader(conn),
		local:      net.TCPAddrFromAddrPort(t.advertised(conn.LocalAddr())),
		allocateBy: time.Now().Add(t.limits.allocateTimeout),
		release:    sync.OnceFunc(func() { stopWatching(); release(); gauge.Dec() }),
	}
	// A TLS handshake writes from inside the first Read, which finds any failure.
	_ = conn.SetWriteDeadline(s.allocateBy)
	return s
}

func (l *listener) Close() error {
	l.closeAll()
	return l.Listener.Close()
}

// stream is one player's TCP or TLS connection.
type stream struct {
	net.Conn
	server  *transportServer
	local   net.Addr
	release func()

	// These belong to the goroutine that reads.
	incoming   *bufio.Reader
	allocateBy time.Time
}

// LocalAddr is the advertised address: see [socket.LocalAddr].
func (s *stream) LocalAddr() net.Addr { return s.local }

// Read returns one whole frame. Given pieces, pion would gather up to 64 KiB of them and recurse for each.
func (s *stream) Read(p []byte) (int, error) {
	if err := s.SetReadDeadline(s.deadline()); err != nil {
		return 0, err
	}
	header, err := s.incoming.Peek(4)
	if err != nil {
		return 0, s.noteTimeout(err)
	}
	size := frameSize(header)
	if size > len(p) {
		return 0, s.server.metrics.refuse(frameTooLong)
	}
	n, err := io.ReadFull(s.incoming, p[:size])
	return n, s.noteTimeout(err)
}

// deadline is put off only by an allocation, so that other traffic cannot keep a connection open.
func (s *stream) deadline() time.Time {
	if s.server.allocationOf(s.RemoteAddr()) == nil {
		return s.allocateBy
	}
	now := time.Now()
	s.allocateBy = now.Add(s.server.limits.allocateTimeout)
	return now.Add(s.server.limits.idleTimeout)
}

// frameSize reads the first four bytes of a STUN message, or of channel data,
// which a stream pads to a multiple of four (RFC 8656, section 12.5).
func frameSize(header []byte) int {
	length := int(binary.BigEndian.Uint16(header[2:]))
	if header[0] < 0x40 {
		return 20 + length
	}
	return 4 + (length+3)&^3
}

// Write closes the connection when it fails, because half a frame spoils the rest.
func (s *stream) Write(p []byte) (int, error) {
	if err := s.SetWriteDeadline(time.Now().Add(s.server.limits.writeTimeout)); err != nil {
		return 0, err
	}
	n, err := s.Conn.Write(p)
	if s.noteTimeout(err) != nil {
		s.Close()
	}
	return n, err
}

func (s *stream) noteTimeout(err error) error {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		s.server.metrics.count(tooSlow)
	}
	return err
}

func (s *stream) Close() error {
	defer s.release()
	return s.Conn.Close()
}
