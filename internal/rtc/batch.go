package rtc

import (
	"net"
	"net/netip"
	"runtime"
	"time"

	"golang.org/x/net/ipv4"
)

const (
	// batchEvery is the least time between two reads of a socket, and so the most
	// that a packet waits. An input waits for its tick in any case.
	batchEvery = 3 * time.Millisecond
	batchSize  = 128
	// datagramSize is pion's own limit on what it receives.
	datagramSize = 1500
)

// batchedConn reads a socket in batches. A packet passes through five of pion's
// goroutines, and waking a thread for each packet costs more than their work does.
// One goroutine may read, and any may write.
type batchedConn struct {
	*net.UDPConn
	batches *ipv4.PacketConn
	// unread is the end of the last batch, in messages.
	messages, unread []ipv4.Message
	nextRead         time.Time
}

// Batched makes a socket that many peers share cheaper to read. It returns the
// socket itself where the system cannot read in batches.
func Batched(conn net.PacketConn) net.PacketConn {
	socket, ok := conn.(*net.UDPConn)
	if !ok || runtime.GOOS != "linux" {
		return conn
	}
	c := &batchedConn{UDPConn: socket, batches: ipv4.NewPacketConn(socket), messages: make([]ipv4.Message, batchSize)}
	for i := range c.messages {
		c.messages[i].Buffers = [][]byte{make([]byte, datagramSize)}
	}
	return c
}

func (c *batchedConn) ReadFrom(packet []byte) (int, net.Addr, error) {
	for len(c.unread) == 0 {
		time.Sleep(time.Until(c.nextRead))
		n, err := c.batches.ReadBatch(c.messages, 0)
		if err != nil {
			return 0, nil, err
		}
		// After a full batch, more is waiting already.
		if c.unread = c.messages[:n]; n < batchSize {
			c.nextRead = time.Now().Add(batchEvery)
		}
	}
	m := &c.unread[0]
	c.unread = c.unread[1:]
	return copy(packet, m.Buffers[0][:m.N]), m.Addr, nil
}

// ReadFromAddrPort and WriteToAddrPort are pion's way round an allocation.
func (c *batchedConn) ReadFromAddrPort(packet []byte) (int, netip.AddrPort, error) {
	n, from, err := c.ReadFrom(packet)
	address, _ := from.(*net.UDPAddr)
	return n, address.AddrPort(), err
}

func (c *batchedConn) WriteToAddrPort(packet []byte, to netip.AddrPort) (int, error) {
	return c.WriteToUDPAddrPort(packet, to)
}
