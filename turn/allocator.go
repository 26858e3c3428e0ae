package turn

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"

	pion "github.com/pion/turn/v5"

	"github.com/volley-game/volley/internal/credential"
)

const (
	maxAllocations = 4096
	// A browser allocates for each interface and transport, and again at each
	// ICE restart.
	maxPlayerAllocations = 32
)

var (
	errOnlyUDP = errors.New("the leg to the host is always UDP")
	errQuota   = errors.New("too many allocations")
)

// player is whom a quota applies to.
type player struct{ room, id string }

// allocator opens the sockets that face hosts, and counts them.
type allocator struct {
	config Config
	bind   netip.Addr

	mu       sync.Mutex // guards the fields below
	open     map[*allocation]player
	byPlayer map[player]int
	closed   bool
}

func newAllocator(config Config, bind netip.Addr) *allocator {
	return &allocator{config: config, bind: bind, open: map[*allocation]player{}, byPlayer: map[player]int{}}
}

// hasRoomFor lets pion refuse with the code for a quota, which a failure to
// allocate does not give.
func (a *allocator) hasRoomFor(username, _ string, _ net.Addr) bool {
	claim, err := credential.Parse(username)
	a.mu.Lock()
	defer a.mu.Unlock()
	return err == nil && a.withinQuota(player{claim.Room, claim.Player})
}

func (a *allocator) withinQuota(p player) bool {
	return !a.closed && len(a.open) < maxAllocations && a.byPlayer[p] < maxPlayerAllocations
}

// AllocatePacketConn opens a socket that is tied to the host in the username.
func (a *allocator) AllocatePacketConn(request pion.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	claim, err := credential.Parse(request.UserID)
	if err != nil {
		return nil, nil, err
	}
	socket, err := a.listen()
	if err != nil {
		return nil, nil, err
	}
	conn := newAllocation(socket, claim.Host, cmp.Or(a.config.Shortcuts[claim.Host], claim.Host), a.release)
	if !a.add(conn, player{claim.Room, claim.Player}) {
		socket.Close()
		return nil, nil, errQuota
	}
	port := socket.LocalAddr().(*net.UDPAddr).AddrPort().Port()
	return conn, net.UDPAddrFromAddrPort(netip.AddrPortFrom(a.config.Address, port)), nil
}

// listen takes a free port of the range, searching from a random one so that
// it is hard to guess (RFC 8656, section 7.2).
func (a *allocator) listen() (socket *net.UDPConn, err error) {
	count := int(a.config.MaxPort-a.config.MinPort) + 1
	first := rand.IntN(count)
	for i := range count {
		port := a.config.MinPort + uint16((first+i)%count)
		if socket, err = net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(a.bind, port))); err == nil {
			return socket, nil
		}
	}
	return nil, fmt.Errorf("no relay port is free: %w", err)
}

func (a *allocator) add(conn *allocation, p player) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.withinQuota(p) {
		return false
	}
	a.open[conn] = p
	a.byPlayer[p]++
	return true
}

func (a *allocator) release(conn *allocation) {
	a.mu.Lock()
	p := a.open[conn]
	delete(a.open, conn)
	if a.byPlayer[p]--; a.byPlayer[p] == 0 {
		delete(a.byPlayer, p)
	}
	a.mu.Unlock()
	a.config.Logger.Debug("allocation closed", "room", p.room, "dropped_not_host", conn.strays.Load())
}

func (a *allocator) closeAll() {
	a.mu.Lock()
	a.closed = true
	open := slices.Collect(maps.Keys(a.open))
	a.mu.Unlock()
	for _, conn := range open {
		conn.Close()
	}
}

// Validate has nothing left to check after New.
func (*allocator) Validate() error { return nil }

// AllocateListener refuses the TCP allocations of RFC 6062.
func (*allocator) AllocateListener(pion.AllocateListenerConfig) (net.Listener, net.Addr, error) {
	return nil, nil, errOnlyUDP
}

// AllocateConn refuses the outgoing TCP connections of RFC 6062.
func (*allocator) AllocateConn(pion.AllocateConnConfig) (net.Conn, error) {
	return nil, errOnlyUDP
}
