//go:build linux

// Package tunlink joins network namespaces by simulated links, for the benchmark and the
// hosting tests. A link is two TUN devices, and every IP packet between them crosses a
// netsim.Pipe, so the kernel's TCP meets the very same link as UDP. Of the product it may
// import only netsim.
package tunlink

import (
	"fmt"
	"net/netip"
	"os"

	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
)

// These addresses exist only inside the namespaces of a test or a benchmark.
const (
	// ServerIP is the address of a [Network]'s own namespace.
	ServerIP = "10.77.0.1"
	// ServerSubnet is all that a link leads to. A test may put further machines in it.
	ServerSubnet = "10.77.0.0/24"
)

// playersDevice is not named tun0, for Chromium takes a machine that has only such
// devices to be offline.
const playersDevice = "wlan0"

// Network is the servers' namespace, at which every link ends.
type Network struct {
	*netns.Namespace
	owner rig.Owner
	links byte
}

// NewNetwork makes one that has no link yet.
func NewNetwork(o rig.Owner) *Network {
	n := &Network{Namespace: netns.New(o), owner: o}
	n.IP("link set lo up")
	return n
}

// Connect gives a namespace of players a link, and their default route. It starts with no
// delay and no loss.
func (n *Network) Connect(players *netns.Namespace) *Link {
	n.links++
	subnet := netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 77, n.links, 0}), 24)
	address, device := subnet.Addr().Next(), fmt.Sprint("link", n.links)

	near, far := n.openTUN(players, playersDevice), n.openTUN(n.Namespace, device)
	// Chromium gathers its candidate on the default route.
	players.IP("link set lo up", fmt.Sprintf("address add %s dev %s", address, playersDevice), "route add default dev "+playersDevice)
	serversRoute := fmt.Sprintf("%s dev %s", subnet, device)
	n.IP("address add "+ServerIP+" dev "+device, "route add "+serversRoute)

	l := &Link{players: players, servers: n.Namespace, serversRoute: serversRoute, router: newRouter(address)}
	seed := 2 * uint64(n.links)
	l.Up = startLane(laneEnds{from: near, to: far, enter: l.router.outbound}, seed-1)
	l.Down = startLane(laneEnds{from: far, to: near, leave: l.router.inbound}, seed)
	return l
}

func (n *Network) openTUN(in *netns.Namespace, name string) (device *os.File) {
	in.Do(func() {
		fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
		rig.Check(n.owner, "opening /dev/net/tun", err)
		request, err := unix.NewIfreq(name)
		rig.Check(n.owner, "naming a TUN device", err)
		request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
		rig.Check(n.owner, "making a TUN device", unix.IoctlIfreq(fd, unix.TUNSETIFF, request))
		device = os.NewFile(uintptr(fd), name)
	})
	n.owner.Cleanup(func() { device.Close() })
	in.IP("link set " + name + " up")
	return device
}
