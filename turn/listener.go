package turn

import (
	"context"
	"errors"
	"net"
	"time"

	"golang.org/x/net/netutil"
)

const (
	maxConnections = 4096
	// A live allocation is refreshed at least every ten minutes.
	idleTimeout = 11 * time.Minute
	// firstRequestTimeout is for a connection that has said nothing yet.
	firstRequestTimeout = 10 * time.Second
	writeTimeout        = 30 * time.Second
	acceptRetry         = 100 * time.Millisecond
)

// listener gives TCP connections what pion leaves out: a cap, deadlines, and an
// end when the server stops.
type listener struct {
	net.Listener
	open     context.Context
	closeAll context.CancelFunc
}

func newListener(inner net.Listener) *listener {
	open, closeAll := context.WithCancel(context.Background())
	return &listener{Listener: netutil.LimitListener(inner, maxConnections), open: open, closeAll: closeAll}
}

// Accept outlasts a passing failure, such as a lack of file descriptors, at
// which pion would stop accepting for good.
func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err == nil {
			forget := context.AfterFunc(l.open, func() { conn.Close() })
			return &stream{Conn: conn, forget: forget, patience: firstRequestTimeout}, nil
		}
		if errors.Is(err, net.ErrClosed) || l.open.Err() != nil {
			return nil, err
		}
		time.Sleep(acceptRetry)
	}
}

func (l *listener) Close() error {
	l.closeAll()
	return l.Listener.Close()
}

// stream is one player's TCP connection.
type stream struct {
	net.Conn
	forget   func() bool
	patience time.Duration
}

func (s *stream) Read(p []byte) (int, error) {
	if err := s.SetReadDeadline(time.Now().Add(s.patience)); err != nil {
		return 0, err
	}
	s.patience = idleTimeout
	return s.Conn.Read(p)
}

// Write closes the connection when it fails, for half a frame spoils the rest.
func (s *stream) Write(p []byte) (int, error) {
	if err := s.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	n, err := s.Conn.Write(p)
	if err != nil {
		s.Close()
	}
	return n, err
}

func (s *stream) Close() error {
	s.forget()
	return s.Conn.Close()
}
