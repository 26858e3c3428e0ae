package datagram

import (
	"net"
	"net/netip"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// controlSize holds the control message that names a packet's destination.
const controlSize = 64

// Socket is a UDP socket that many peers share. On Linux it answers each from the address that they wrote to, which
// on a machine with several need not be the one that the system would choose. One goroutine reads it.
type Socket struct {
	net.PacketConn
	// udp is the same socket, or nil if that is not the system's own.
	udp *net.UDPConn
	// sources is nil where the system chooses.
	sources *sources

	failures Failures
	control  [controlSize]byte
}

// NewSocket takes a socket over.
func NewSocket(conn net.PacketConn) *Socket {
	s := &Socket{PacketConn: conn}
	if s.udp, _ = conn.(*net.UDPConn); s.udp != nil {
		s.sources = newSources(s.udp)
	}
	return s
}

// Send is for any goroutine.
func (s *Socket) Send(packet []byte, to netip.AddrPort) (int, error) {
	if s.udp == nil {
		return s.PacketConn.WriteTo(packet, net.UDPAddrFromAddrPort(to))
	}
	if control := s.sources.towards(to); control != nil {
		// This fails once the machine has lost that address.
		if n, _, err := s.udp.WriteMsgUDPAddrPort(packet, control, to); err == nil {
			return n, nil
		}
	}
	return s.udp.WriteToUDPAddrPort(packet, to)
}

// WriteTo is [Socket.Send].
func (s *Socket) WriteTo(packet []byte, to net.Addr) (int, error) {
	return s.Send(packet, ipclass.Endpoint(to))
}

// ReadFrom waits for a packet that can be read.
func (s *Socket) ReadFrom(packet []byte) (int, net.Addr, error) {
	for {
		if n, from, err := s.read(packet); !s.failures.Retry(err) {
			return n, from, err
		}
	}
}

func (s *Socket) read(packet []byte) (int, net.Addr, error) {
	if s.sources == nil {
		return s.PacketConn.ReadFrom(packet)
	}
	n, controlBytes, _, from, err := s.udp.ReadMsgUDP(packet, s.control[:])
	if err != nil {
		return 0, nil, err
	}
	s.sources.note(from.AddrPort(), s.control[:controlBytes])
	return n, from, nil
}
