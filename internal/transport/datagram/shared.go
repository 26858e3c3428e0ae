package datagram

import (
	"net"
	"net/netip"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// Packet is a datagram and where it goes.
type Packet struct {
	Bytes []byte
	To    netip.AddrPort
}

// Shared is a [Socket] for thousands of small packets a second. Any goroutine may send.
type Shared interface {
	LocalAddr() net.Addr
	Send(packet []byte, to netip.AddrPort) (int, error)
	// SendAll skips a packet that the system will not send, which is as good as lost.
	SendAll([]Packet)
	// Serve passes each packet to deliver, which must not keep it, until the socket is closed. It is called once.
	Serve(deliver func(packet []byte, from netip.AddrPort)) error
	Close() error
}

// Share takes a socket over. Nothing else may use it afterwards, but for its address.
func Share(conn net.PacketConn) Shared {
	if udp, ok := conn.(*net.UDPConn); ok {
		if batched := newBatched(udp); batched != nil {
			return batched
		}
	}
	return oneByOne{NewSocket(conn)}
}

// oneByOne is a [Shared] on any system, and for any kind of socket.
type oneByOne struct{ *Socket }

func (s oneByOne) SendAll(packets []Packet) {
	for _, p := range packets {
		_, _ = s.Send(p.Bytes, p.To)
	}
}

func (s oneByOne) Serve(deliver func([]byte, netip.AddrPort)) error {
	packet := make([]byte, MaxSize)
	for {
		n, from, err := s.ReadFrom(packet)
		if err != nil {
			return err
		}
		deliver(packet[:n], ipclass.Endpoint(from))
	}
}
