package datagram

import (
	"net"
	"net/netip"
	"runtime"

	"golang.org/x/net/ipv4"
)

// Batch sends several packets in one system call, where the system has one for that. It belongs to one goroutine.
type Batch struct {
	socket   *Socket
	conn     *ipv4.PacketConn
	messages []ipv4.Message
}

// NewBatch makes an empty batch.
func (s *Socket) NewBatch() *Batch {
	b := &Batch{socket: s}
	if s.udp != nil && runtime.GOOS == "linux" {
		b.conn = ipv4.NewPacketConn(s.udp)
	}
	return b
}

// Add keeps a packet until the next flush.
func (b *Batch) Add(packet []byte, to netip.AddrPort) {
	if b.conn == nil {
		_, _ = b.socket.Send(packet, to)
		return
	}
	b.messages = append(b.messages, ipv4.Message{Buffers: [][]byte{packet}, Addr: net.UDPAddrFromAddrPort(to), OOB: b.socket.sources.towards(to)})
}

// Flush sends the packets.
func (b *Batch) Flush() {
	for rest := b.messages; len(rest) > 0; {
		n, err := b.conn.WriteBatch(rest, 0)
		if err != nil {
			_, _ = b.socket.WriteTo(rest[0].Buffers[0], rest[0].Addr)
			n = 1
		}
		rest = rest[n:]
	}
	b.messages = b.messages[:0]
}
