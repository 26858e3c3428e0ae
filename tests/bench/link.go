//go:build linux

package main

import (
	"net/netip"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
)

const serverIP, playerIP = "10.77.0.1", "10.77.0.2"

// link joins the players' namespace to the server's by two TUN devices. Every IP packet
// passes through a netsim.Pipe, so the kernel's TCP meets the very same link as UDP.
type link struct {
	owner    rig.Owner
	server   *netns.Namespace
	up, down *lane
}

func newLink(o rig.Owner) *link {
	l := &link{owner: o, server: netns.New(o)}
	near := openTUN(o, playerIP, serverIP)
	var far *os.File
	l.server.Do(func() {
		ip(o, "link set lo up")
		far = openTUN(o, serverIP, playerIP)
	})
	l.up, l.down = newLane(near, far, 1), newLane(far, near, 2)
	return l
}

// set changes both directions.
func (l *link) set(conditions netsim.Conditions) {
	for _, lane := range []*lane{l.up, l.down} {
		lane.mu.Lock()
		lane.pipe.Conditions = conditions
		lane.mu.Unlock()
	}
}

// useTCP chooses the congestion control of the connections that are made from now on.
func (l *link) useTCP(algorithm string) {
	ip(l.owner, "route replace "+serverIP+" dev tun0 congctl "+algorithm)
	l.server.Do(func() { ip(l.owner, "route replace "+playerIP+" dev tun0 congctl "+algorithm) })
}

func openTUN(o rig.Owner, local, peer string) *os.File {
	fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	rig.Check(o, "opening /dev/net/tun", err)
	request, err := unix.NewIfreq("tun0")
	rig.Check(o, "naming a TUN device", err)
	request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
	rig.Check(o, "making a TUN device", unix.IoctlIfreq(fd, unix.TUNSETIFF, request))
	device := os.NewFile(uintptr(fd), "tun0")
	o.Cleanup(func() { device.Close() })

	ip(o, "address add "+local+" peer "+peer+" dev tun0")
	ip(o, "link set tun0 up")
	// Chromium gathers its candidate on the default route.
	ip(o, "route add default dev tun0")
	return device
}

// lane is one direction of a link.
type lane struct {
	origin time.Time
	wake   chan struct{}

	mu   sync.Mutex // guards the fields below
	pipe *netsim.Pipe
	// bytes counts what has entered, IP headers included, by IP protocol.
	bytes [256]int
}

func newLane(from, to *os.File, seed uint64) *lane {
	l := &lane{origin: time.Now(), wake: make(chan struct{}, 1), pipe: netsim.NewPipe(netsim.Conditions{}, seed)}
	go l.fill(from)
	go l.drain(to)
	return l
}

func (l *lane) counted(protocol int) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.bytes[protocol]
}

// fill runs until its device is closed.
func (l *lane) fill(from *os.File) {
	defer close(l.wake)
	const protocolByte, destinationByte = 9, 16
	ends := netip.MustParsePrefix(serverIP + "/30")
	packet := make([]byte, 1<<16)
	for {
		n, err := from.Read(packet)
		if err != nil {
			return
		}
		if packet[0]>>4 != 4 || !ends.Contains(netip.AddrFrom4([4]byte(packet[destinationByte:]))) {
			continue // the kernel's and the browser's own chatter, which leads nowhere
		}
		l.mu.Lock()
		l.bytes[packet[protocolByte]] += n
		l.pipe.Send(packet[:n], false, time.Since(l.origin))
		l.mu.Unlock()
		select {
		case l.wake <- struct{}{}:
		default:
		}
	}
}

func (l *lane) drain(to *os.File) {
	alarm := time.NewTimer(time.Hour)
	for open := true; open; {
		l.mu.Lock()
		packet, arrived := l.pipe.Receive(time.Since(l.origin))
		next, flying := l.pipe.Next()
		l.mu.Unlock()
		if arrived {
			_, _ = to.Write(packet.Data) // a device that refuses a packet has lost it
			continue
		}
		if flying {
			alarm.Reset(next - time.Since(l.origin))
		}
		select {
		case <-alarm.C:
		case _, open = <-l.wake:
		}
	}
}
