package turn

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// playerID is the player whom a quota applies to, whichever credential they hold.
type playerID struct{ room, player string }

// playerQuota is what all the allocations of one player share.
type playerQuota struct {
	up, down *rate.Limiter
	// allocations is guarded by the allocator's lock.
	allocations int
}

// allocator opens the sockets of allocations, within the policy and the quotas.
type allocator struct {
	*Server
	held      *quota.Semaphore[ipclass.Client]
	rate      *quota.RateLimiter[ipclass.Client]
	bandwidth *rate.Limiter

	mu      sync.RWMutex // guards the fields below
	players map[playerID]*playerQuota
	ports   map[uint16]*allocation
}

func newAllocator(s *Server) *allocator {
	return &allocator{
		Server:    s,
		held:      quota.NewSemaphore[ipclass.Client](s.limits.allocations),
		rate:      quota.NewRateLimiter[ipclass.Client](s.limits.allocating),
		bandwidth: s.limits.totalBytes.Limiter(),
		players:   map[playerID]*playerQuota{},
		ports:     map[uint16]*allocation{},
	}
}

// admit says whether the quotas have room for an allocation now.
func (a *allocator) admit(claim credential.Claim, client ipclass.Client) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkQuotas(playerID{claim.Room, claim.Player}, client); err != nil {
		return err
	}
	if !a.rate.Allow(client, time.Now()) {
		return a.metrics.refuse(allocatingTooFast)
	}
	return nil
}

func (a *allocator) checkQuotas(id playerID, client ipclass.Client) error {
	switch verdict := a.held.Check(client); {
	case a.players[id] != nil && a.players[id].allocations >= a.limits.allocationsOf(id.player):
		return a.metrics.refuse(playerAllocations)
	case verdict == quota.ClientFull:
		return a.metrics.refuse(addressAllocations)
	case verdict == quota.AllFull:
		return a.metrics.refuse(totalAllocations)
	}
	return nil
}

// allocate opens a socket that is tied to the room and host in a claim. Port 0 is any.
func (a *allocator) allocate(claim credential.Claim, client ipclass.Client, port int) (*allocation, error) {
	socket, err := a.listen(port)
	if err != nil {
		return nil, err
	}
	relayed := a.advertised(socket.LocalAddr())
	conn := &allocation{
		UDPConn: socket, allocator: a, id: playerID{claim.Room, claim.Player},
		internal: netip.AddrPortFrom(a.internalIP(), relayed.Port()), relayed: net.UDPAddrFromAddrPort(relayed),
	}
	if host := ipclass.Unmapped(claim.Host); host.IsValid() {
		a.routeTo(host, conn)
	}
	if err := a.register(conn, client); err != nil {
		socket.Close()
		return nil, err
	}
	return conn, nil
}

// routeTo ties an allocation to its host, if the policy allows. If not, the host can
// still be reached through an allocation of its own.
func (a *allocator) routeTo(host netip.AddrPort, conn *allocation) {
	route, allowed := a.routes.Load().to(host)
	if allowed && host.Addr().Is4() == a.config.Address.Is4() {
		conn.host, conn.route, conn.hostAddr = host, route, net.UDPAddrFromAddrPort(host)
		return
	}
	a.metrics.count(forbiddenHost)
	a.config.Logger.Debug("the relay does not send to this host's address", "host", host)
}

// internalIP is the address by which allocations reach each other. It is the machine's own, because the advertised
// one may lie beyond a NAT that has no hairpin route.
func (a *allocator) internalIP() netip.Addr {
	switch {
	case !a.bind.IsUnspecified():
		return a.bind.Unmap()
	case a.config.Address.Is4():
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return netip.IPv6Loopback()
}

// register counts an allocation. It rechecks the quotas, which another transport may have used since admit.
func (a *allocator) register(conn *allocation, client ipclass.Client) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkQuotas(conn.id, client); err != nil {
		return err
	}
	release, _ := a.held.Acquire(client)
	s := a.players[conn.id]
	if s == nil {
		s = &playerQuota{up: a.limits.playerBytes.Limiter(), down: a.limits.playerBytes.Limiter()}
		a.players[conn.id] = s
	}
	s.allocations++
	conn.quota, a.ports[conn.internal.Port()] = s, conn
	conn.release = func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		release()
		delete(a.ports, conn.internal.Port())
		s.allocations--
		if s.allocations == 0 {
			delete(a.players, conn.id)
		}
	}
	return nil
}

// at is the allocation that has a port, or nil.
func (a *allocator) at(port uint16) *allocation {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return a.ports[port]
}

// listen takes the wanted port or else a free one of the range, searching from a
// random one so that it is hard to guess (RFC 8656, section 7.2).
func (a *allocator) listen(wanted int) (*net.UDPConn, error) {
	low, high := int(a.config.MinPort), int(a.config.MaxPort)
	if wanted != 0 {
		if high != 0 && (wanted < low || wanted > high) {
			return nil, a.metrics.refuse(noPort)
		}
		low, high = wanted, wanted
	}
	count := high - low + 1
	first := rand.IntN(count)
	for i := range count {
		address := netip.AddrPortFrom(a.bind, uint16(low+(first+i)%count))
		if socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(address)); err == nil {
			return socket, nil
		}
	}
	return nil, a.metrics.refuse(noPort)
}

// advertised is where hosts reach a socket of this relay.
func (a *allocator) advertised(socket net.Addr) netip.AddrPort {
	return netip.AddrPortFrom(a.routes.Load().own, ipclass.Endpoint(socket).Port())
}
