package datagram

import (
	"net"
	"net/netip"
	"runtime"
	"time"

	"golang.org/x/net/ipv4"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

const (
	// batchEvery is the least time between two reads of a batch, and so the most
	// that a packet waits. An input waits for its tick in any case.
	batchEvery = 3 * time.Millisecond
	batchSize  = 128
	// batchedSize is above anything that WebRTC sends.
	batchedSize = 1500
	// controlSize holds the control message that names a packet's destination.
	controlSize = 64
)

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

// Serve passes each packet to deliver, which must not keep it, until the socket is closed.
func (s *Socket) Serve(deliver func(packet []byte, from netip.AddrPort)) error {
	if s.udp != nil && runtime.GOOS == "linux" {
		return s.serveBatches(deliver)
	}
	packet := make([]byte, MaxSize)
	for {
		n, from, err := s.ReadFrom(packet)
		if err != nil {
			return err
		}
		deliver(packet[:n], ipclass.Endpoint(from))
	}
}

// serveBatches is cheaper. A packet passes through five goroutines, and waking a
// thread for each packet costs more than their work does.
func (s *Socket) serveBatches(deliver func([]byte, netip.AddrPort)) error {
	batches, messages := ipv4.NewPacketConn(s.udp), make([]ipv4.Message, batchSize)
	for i := range messages {
		messages[i].Buffers, messages[i].OOB = [][]byte{make([]byte, batchedSize)}, make([]byte, controlSize)
	}
	for {
		n, err := batches.ReadBatch(messages, 0)
		if s.failures.Retry(err) {
			continue
		}
		if err != nil {
			return err
		}
		next := time.Now().Add(batchEvery)
		for _, m := range messages[:n] {
			from := ipclass.Endpoint(m.Addr)
			s.sources.note(from, m.OOB[:m.NN])
			deliver(m.Buffers[0][:m.N], from)
		}
		// After a full batch, more is waiting already.
		if n < batchSize {
			time.Sleep(time.Until(next))
		}
	}
}
