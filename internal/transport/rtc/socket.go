package rtc

import (
	"net"
	"net/netip"
	"os"
	"runtime"
	"time"

	"golang.org/x/net/ipv4"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

const (
	// batchEvery is the least time between two reads of a socket, and so the most
	// that a packet waits. An input waits for its tick in any case.
	batchEvery = 3 * time.Millisecond
	batchSize  = 128
	// datagramSize is above anything that WebRTC sends.
	datagramSize = 1500
	// longestDatagram is for reading one at a time, where Windows fails on any that does not fit.
	longestDatagram = 1 << 16
)

// Socket is a UDP socket that many peers share.
type Socket struct {
	conn net.PacketConn
	// udp is the same socket, or nil if that is not the system's own.
	udp *net.UDPConn
}

// NewSocket takes a socket over.
func NewSocket(conn net.PacketConn) Socket {
	udp, _ := conn.(*net.UDPConn)
	return Socket{conn, udp}
}

// Send is for any goroutine.
func (s Socket) Send(packet []byte, to netip.AddrPort) (int, error) {
	if s.udp != nil {
		return s.udp.WriteToUDPAddrPort(packet, to)
	}
	return s.conn.WriteTo(packet, net.UDPAddrFromAddrPort(to))
}

// Serve passes each packet to deliver, which must not keep it, until the socket fails or is closed.
func (s Socket) Serve(deliver func(packet []byte, from netip.AddrPort)) error {
	if s.udp != nil && runtime.GOOS == "linux" {
		return s.serveBatches(deliver)
	}
	packet := make([]byte, longestDatagram)
	for {
		switch n, from, err := s.conn.ReadFrom(packet); {
		case err == nil:
			deliver(packet[:n], ipclass.Endpoint(from))
		case !os.IsTimeout(err):
			return err
		}
	}
}

// serveBatches is cheaper. A packet passes through five goroutines, and waking a
// thread for each packet costs more than their work does.
func (s Socket) serveBatches(deliver func([]byte, netip.AddrPort)) error {
	batches, messages := ipv4.NewPacketConn(s.udp), make([]ipv4.Message, batchSize)
	for i := range messages {
		messages[i].Buffers = [][]byte{make([]byte, datagramSize)}
	}
	for {
		n, err := batches.ReadBatch(messages, 0)
		if err != nil {
			return err
		}
		next := time.Now().Add(batchEvery)
		for _, m := range messages[:n] {
			deliver(m.Buffers[0][:m.N], ipclass.Endpoint(m.Addr))
		}
		// After a full batch, more is waiting already.
		if n < batchSize {
			time.Sleep(time.Until(next))
		}
	}
}

// Close ends Serve.
func (s Socket) Close() { s.conn.Close() }
