// Package sharedtls lets HTTPS and TURN share one TLS port. It tells them apart by the first byte that a client
// sends inside TLS, because browsers name no protocol for TURN in the handshake, and many programs none for HTTP.
// It must not import any other package of this module.
//
// The HTTP server accepts every connection and makes the first read, so its caps and timeouts hold for those that
// have said nothing yet.
package sharedtls

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// TURNProtocol is the name that a TURN client may offer in the handshake (RFC 7443).
const TURNProtocol = "stun.turn"

// lastSTUNByte is the highest that a STUN message starts with (RFC 7983). An HTTP request starts with a letter.
const lastSTUNByte = 3

// Split takes a listener from [tls.NewListener] that offers no HTTP/2. Closing web closes it.
func Split(secure net.Listener) (web, relay net.Listener) {
	r := &relayListener{address: secure.Addr(), conns: make(chan net.Conn), closed: make(chan struct{})}
	return webListener{secure, r}, r
}

type webListener struct {
	net.Listener
	relay *relayListener
}

func (l webListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &webConn{Conn: conn.(*tls.Conn), relay: l.relay}, nil
}

// webConn is a connection as the HTTP server has it. One that turns out to be the relay's seems to end unused.
type webConn struct {
	*tls.Conn
	relay *relayListener
	// sorted belongs to the goroutine that reads.
	sorted     bool
	handedOver atomic.Bool
}

func (c *webConn) Read(p []byte) (int, error) {
	if c.handedOver.Load() {
		return 0, io.EOF
	}
	if c.sorted || len(p) == 0 {
		return c.Conn.Read(p)
	}
	n, err := c.Conn.Read(p[:1])
	if plain, ok := errors.AsType[tls.RecordHeaderError](err); ok && plain.Conn != nil {
		// net/http says this only on a bare *tls.Conn. The only failure is a client that has gone.
		_, _ = io.WriteString(plain.Conn, "HTTP/1.0 400 Bad Request\r\n\r\nThis port takes https://, not http://.\n")
	}
	c.sorted = n > 0
	if n == 0 || p[0] > lastSTUNByte {
		return n, err
	}
	c.handedOver.Store(true)
	c.relay.offer(&relayConn{Conn: c.Conn, unread: []byte{p[0]}})
	return 0, io.EOF
}

func (c *webConn) Close() error {
	if c.handedOver.Load() {
		return nil
	}
	return c.Conn.Close()
}

// relayConn gives back the byte that it was told by.
type relayConn struct {
	net.Conn
	unread []byte
}

func (c *relayConn) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

type relayListener struct {
	address net.Addr
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (l *relayListener) offer(conn net.Conn) {
	select {
	case l.conns <- conn:
	case <-l.closed:
		conn.Close()
	}
}

func (l *relayListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *relayListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

func (l *relayListener) Addr() net.Addr { return l.address }
