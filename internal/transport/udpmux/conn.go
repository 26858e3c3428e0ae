package udpmux

import (
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v4"
)

const (
	// maxPacket is above anything that WebRTC sends.
	maxPacket = 1500
	// maxQueued is the checks and answers of every candidate that a host tries for one player.
	maxQueued = 256
	// maxAddresses is twice the candidates that a host tries for one player.
	maxAddresses = 256
)

type datagram struct {
	from  netip.AddrPort
	size  int
	bytes [maxPacket]byte
}

// Conn is one agent's share of a [Mux], as a [net.PacketConn]. It has no deadlines:
// an agent ends a read by closing it.
type Conn struct {
	mux    *Mux
	name   name
	local  net.Addr
	tap    Tap
	queue  chan *datagram
	closed chan struct{}

	// These are guarded by the mux's lock.
	addresses []netip.AddrPort
	closing   bool
}

// offer drops what does not fit, as a socket does.
func (c *Conn) offer(packet []byte, from netip.AddrPort) {
	if len(packet) > maxPacket {
		return
	}
	d := c.mux.buffers.Get().(*datagram)
	d.from, d.size = from, copy(d.bytes[:], packet)
	select {
	case c.queue <- d:
	default:
		c.mux.buffers.Put(d)
	}
}

// ReadFromAddrPort is ReadFrom without an allocation.
func (c *Conn) ReadFromAddrPort(packet []byte) (int, netip.AddrPort, error) {
	select {
	case d := <-c.queue:
		defer c.mux.buffers.Put(d)
		return copy(packet, d.bytes[:d.size]), d.from, nil
	case <-c.closed:
		return 0, netip.AddrPort{}, io.EOF
	}
}

// WriteToAddrPort is WriteTo without an allocation.
func (c *Conn) WriteToAddrPort(packet []byte, to netip.AddrPort) (int, error) {
	select {
	case <-c.closed:
		return 0, io.ErrClosedPipe
	default:
	}
	if class, isSTUN := classOf(packet); isSTUN {
		// An agent answers with success only a check that bears its password.
		c.mux.note(c, to, class == stun.ClassSuccessResponse)
	} else if !c.tap.Outgoing(packet) {
		return len(packet), nil
	}
	return c.mux.send(packet, to)
}

// ReadFrom waits for a packet.
func (c *Conn) ReadFrom(packet []byte) (int, net.Addr, error) {
	n, from, err := c.ReadFromAddrPort(packet)
	return n, net.UDPAddrFromAddrPort(from), err
}

// WriteTo sends a packet to a UDP address.
func (c *Conn) WriteTo(packet []byte, to net.Addr) (int, error) {
	address, _ := to.(*net.UDPAddr)
	return c.WriteToAddrPort(packet, address.AddrPort())
}

// Close leaves the mux, and the address that it shares, open.
func (c *Conn) Close() error {
	c.mux.remove(c)
	return nil
}

// LocalAddr is the address that Open was given.
func (c *Conn) LocalAddr() net.Addr { return c.local }

// SetDeadline does nothing.
func (*Conn) SetDeadline(time.Time) error { return nil }

// SetReadDeadline does nothing.
func (*Conn) SetReadDeadline(time.Time) error { return nil }

// SetWriteDeadline does nothing.
func (*Conn) SetWriteDeadline(time.Time) error { return nil }
