package datagram

import (
	"encoding/binary"
	"net"
	"net/netip"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The system calls in this file never wait, so they are made raw. An ordinary one wakes the runtime's monitor thread,
// which then polls every 20 µs, and hands the processor to another thread if the call outlasts that. Package ipv4 has
// the same batches, but only by ordinary calls on a socket in the poller.

// messages is the argument of recvmmsg(2) and sendmmsg(2).
type messages struct {
	headers []messageHeader
	buffers []unix.Iovec
	// addresses each hold a sockaddr_in or a sockaddr_in6: see ip(7) and ipv6(7).
	addresses [][unix.SizeofSockaddrInet6]byte

	// These are the arguments and results of invoke, which is made once so that a call allocates nothing.
	invoke             func(fd uintptr)
	trap               uintptr
	first, end, result int
	errno              unix.Errno
}

// messageHeader is a struct mmsghdr.
type messageHeader struct {
	unix.Msghdr
	size uint32
}

func newMessages(count int) *messages {
	m := &messages{headers: make([]messageHeader, count), buffers: make([]unix.Iovec, count), addresses: make([][unix.SizeofSockaddrInet6]byte, count)}
	for i := range m.headers {
		m.headers[i].Name, m.headers[i].Iov = &m.addresses[i][0], &m.buffers[i]
		m.headers[i].SetIovlen(1)
	}
	m.invoke = func(fd uintptr) {
		n, _, errno := unix.RawSyscall6(m.trap, fd, uintptr(unsafe.Pointer(&m.headers[m.first])), uintptr(m.end-m.first), unix.MSG_DONTWAIT, 0, 0)
		m.result, m.errno = int(n), errno
	}
	return m
}

// call receives or sends the messages from first to end, and returns how many of them it did.
func (m *messages) call(socket func(func(fd uintptr)) error, trap uintptr, first, end int) (int, error) {
	m.trap, m.first, m.end = trap, first, end
	if socket(m.invoke) != nil {
		return 0, net.ErrClosed
	}
	if m.errno != 0 {
		return 0, m.errno
	}
	return m.result, nil
}

func (m *messages) setBuffers(i int, packet, control []byte) {
	h := &m.headers[i]
	m.buffers[i].Base, h.Control, h.Namelen = unsafe.SliceData(packet), unsafe.SliceData(control), unix.SizeofSockaddrInet6
	m.buffers[i].SetLen(len(packet))
	h.SetControllen(len(control))
}

// setAddress writes an IPv4 address in its own form, which a socket of both versions takes too. A zone is the index of
// an interface, as in address.
func (m *messages) setAddress(i int, to netip.AddrPort) {
	field, ip := m.addresses[i][:], to.Addr().Unmap()
	clear(field)
	binary.BigEndian.PutUint16(field[2:], to.Port())
	if ip.Is4() {
		binary.NativeEndian.PutUint16(field, unix.AF_INET)
		*(*[4]byte)(field[4:]) = ip.As4()
		return
	}
	binary.NativeEndian.PutUint16(field, unix.AF_INET6)
	*(*[16]byte)(field[8:]) = ip.As16()
	if zone := ip.Zone(); zone != "" {
		index, _ := strconv.Atoi(zone) // Zero leaves the choice to the system.
		binary.NativeEndian.PutUint32(field[24:], uint32(index))
	}
}

func (m *messages) address(i int) netip.AddrPort {
	field := m.addresses[i][:]
	port := binary.BigEndian.Uint16(field[2:])
	if binary.NativeEndian.Uint16(field) == unix.AF_INET {
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte(field[4:])), port)
	}
	ip := netip.AddrFrom16([16]byte(field[8:])).Unmap()
	if index := binary.NativeEndian.Uint32(field[24:]); index != 0 {
		ip = ip.WithZone(strconv.Itoa(int(index)))
	}
	return netip.AddrPortFrom(ip, port)
}
