package signalling

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
)

// PipeListener joins a host node to a signalling server in the same process. They speak the same protocol as over
// TCP, token and all, but a packet that has nothing to wait behind goes across by a call: see [Socket.Shortcut].
type PipeListener struct {
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

// NewPipeListener makes a listener that only its own Dial reaches.
func NewPipeListener() *PipeListener {
	return &PipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
}

// Dial is a [DialFunc] that leads to the listener, whatever the address.
func (l *PipeListener) Dial(ctx context.Context, _, _ string) (net.Conn, error) {
	near, far := net.Pipe()
	up, down := new(lane), new(lane)
	select {
	case l.conns <- &pipeEnd{Conn: far, in: up, out: down}:
		return &pipeEnd{Conn: near, in: down, out: up}, nil
	case <-l.closed:
		return nil, net.ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Accept implements net.Listener.
func (l *PipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// Close implements net.Listener.
func (l *PipeListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

// Addr implements net.Listener.
func (l *PipeListener) Addr() net.Addr { return &net.UnixAddr{Net: "pipe", Name: "pipe"} }

// pipeEnd is a connection of a [PipeListener].
type pipeEnd struct {
	net.Conn
	in, out *lane
}

// lane is what the receiver of one direction shows to its sender.
type lane struct {
	// handled counts the frames that the receiver has read and finished with.
	handled atomic.Uint64
	take    atomic.Pointer[func(Packet) bool]
}

// Shortcut lets a sender in this process offer a packet to take, in place of waking the writer and then the reader.
// Read still returns those that take declines, and those that must wait their turn. The function must be safe for
// concurrent use, must not block or keep the packet's bytes, and may be running as the socket ends. On a socket that
// is not a [PipeListener]'s it is never called.
func (s *Socket) Shortcut(take func(Packet) bool) {
	if s.pipe != nil {
		s.pipe.in.take.Store(&take)
	}
}

// openShortcut is the receiver's shortcut, if it has one and has finished with all the frames that were queued for
// it. So a packet never overtakes a message, such as the one that seats its player.
func (s *Socket) openShortcut() func(Packet) bool {
	if s.pipe == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if take := s.pipe.out.take.Load(); take != nil && s.cutOff == nil && s.pipe.out.handled.Load() == s.outbox.added {
		return *take
	}
	return nil
}
