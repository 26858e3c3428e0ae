package datagram

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// readEvery is the least time between two reads, and so the most that a packet waits. An input waits for its tick
	// in any case.
	readEvery = 3 * time.Millisecond
	// readBatch and sendBatch are the most packets in one system call.
	readBatch, sendBatch = 128, 16
	// readSize is above anything that WebRTC sends.
	readSize = 1500
)

// batched is a [Shared] that moves many packets in each system call, and that Go's network poller does not watch.
// The poller wakes a thread whenever a packet comes to a socket or leaves it, whether or not a goroutine waits, and
// that costs more than the packet does.
type batched struct {
	local   net.Addr
	sources *sources
	// file is the socket. Its descriptor is used only inside control, which keeps it from being closed meanwhile.
	file    *os.File
	control func(func(fd uintptr)) error
	bell    *bell
	// outgoing holds *messages of sendBatch.
	outgoing sync.Pool
}

// newBatched moves a socket to a new descriptor, and closes the old. It is nil if the process has none to spare.
func newBatched(conn *net.UDPConn) Shared {
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil
	}
	fd := -1
	if raw.Control(func(old uintptr) { fd, err = unix.FcntlInt(old, unix.F_DUPFD_CLOEXEC, 0) }) != nil || err != nil {
		return nil
	}
	b := &batched{local: conn.LocalAddr(), outgoing: sync.Pool{New: func() any { return newMessages(sendBatch) }}}
	if b.bell, err = newBell(fd); err != nil {
		unix.Close(fd)
		return nil
	}
	b.sources = newSources(conn)
	conn.Close()
	// Package os leaves a blocking descriptor out of the poller. Each call asks not to wait instead. Neither of these
	// fails for a descriptor that is open.
	_ = unix.SetNonblock(fd, false)
	b.file = os.NewFile(uintptr(fd), "udp")
	raw, _ = b.file.SyscallConn()
	b.control = raw.Control
	return b
}

func (b *batched) LocalAddr() net.Addr { return b.local }

func (b *batched) Close() error { return errors.Join(b.bell.close(), b.file.Close()) }

func (b *batched) Send(packet []byte, to netip.AddrPort) (int, error) {
	if err := b.send([]Packet{{packet, to}}); err != nil {
		return 0, err
	}
	return len(packet), nil
}

func (b *batched) SendAll(packets []Packet) {
	for some := range slices.Chunk(packets, sendBatch) {
		_ = b.send(some)
	}
}

// send tries every packet, and returns the last error. When the socket's buffer is full it drops them, since they
// would be stale by the time that they left.
func (b *batched) send(packets []Packet) (failure error) {
	m := b.outgoing.Get().(*messages)
	defer b.outgoing.Put(m)
	for i, p := range packets {
		m.setBuffers(i, p.Bytes, b.sources.towards(p.To))
		m.setAddress(i, p.To)
	}
	for first := 0; first < len(packets); {
		sent, err := m.call(b.control, unix.SYS_SENDMMSG, first, len(packets))
		switch {
		case err == nil:
			first += sent
		case m.headers[first].Control != nil:
			// The machine may have lost the address that the peer wrote to.
			m.setBuffers(first, packets[first].Bytes, nil)
		default:
			first, failure = first+1, err
		}
	}
	return failure
}

func (b *batched) Serve(deliver func([]byte, netip.AddrPort)) error {
	var failures Failures
	m, packets, controls := newMessages(readBatch), new([readBatch][readSize]byte), new([readBatch][controlSize]byte)
	for received := readBatch; ; {
		// The system has written its own sizes over those of the buffers that it used.
		for i := range received {
			m.setBuffers(i, packets[i][:], controls[i][:])
		}
		var err error
		received, err = m.call(b.control, unix.SYS_RECVMMSG, 0, readBatch)
		if errors.Is(err, syscall.EAGAIN) {
			if b.bell.awaitPacket(b.control) != nil {
				return net.ErrClosed
			}
			continue
		}
		if failures.Retry(err) {
			continue
		}
		if err != nil {
			return err
		}
		next := time.Now().Add(readEvery)
		for i, h := range m.headers[:received] {
			from := m.address(i)
			b.sources.note(from, controls[i][:h.Controllen])
			deliver(packets[i][:h.size], from)
		}
		// After a full batch, more is waiting already.
		if received < readBatch && b.bell.sleep(time.Until(next)) != nil {
			return net.ErrClosed
		}
	}
}
