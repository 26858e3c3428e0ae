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

// seatID is the player whom a quota applies to, whichever credential they hold.
type seatID struct{ room, player string }

// seat is what all the allocations of one player share.
type seat struct {
	up, down *rate.Limiter
	// allocations is guarded by the allocator's lock.
	allocations int
}

// allocator opens the sockets of allocations, within the policy and the quotas.
type allocator struct {
	*Server
	places    *quota.Places[ipclass.Client]
	pace      *quota.Pace[ipclass.Client]
	bandwidth *rate.Limiter

	mu    sync.RWMutex // guards the fields below
	seats map[seatID]*seat
	ports map[uint16]*allocation
}

func newAllocator(s *Server) *allocator {
	return &allocator{
		Server:    s,
		places:    quota.NewPlaces[ipclass.Client](s.limits.allocations),
		pace:      quota.NewPace[ipclass.Client](s.limits.allocating),
		bandwidth: s.limits.totalBytes.Limiter(),
		seats:     map[seatID]*seat{},
		ports:     map[uint16]*allocation{},
	}
}

// admit says whether the quotas have room for an allocation now.
func (a *allocator) admit(claim credential.Claim, client ipclass.Client) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkQuotas(seatID{claim.Room, claim.Player}, client); err != nil {
		return err
	}
	if !a.pace.Allow(client, time.Now()) {
		return a.metrics.refuse(allocatingTooFast)
	}
	return nil
}

func (a *allocator) checkQuotas(id seatID, client ipclass.Client) error {
	switch verdict := a.places.Ask(client); {
	case a.seats[id] != nil && a.seats[id].allocations >= a.limits.allocationsOf(id.player):
		return a.metrics.refuse(seatAllocations)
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
		UDPConn: socket, allocator: a, id: seatID{claim.Room, claim.Player},
		inward: netip.AddrPortFrom(a.inward(), relayed.Port()), relayed: net.UDPAddrFromAddrPort(relayed),
	}
	if host := ipclass.Unmapped(claim.Host); host.IsValid() {
		a.leadTo(host, conn)
	}
	if err := a.take(conn, client); err != nil {
		socket.Close()
		return nil, err
	}
	return conn, nil
}

// leadTo ties an allocation to its host, if the policy allows. If not, the host can
// still be reached through an allocation of its own.
func (a *allocator) leadTo(host netip.AddrPort, conn *allocation) {
	route, allowed := a.routes.to(host)
	if allowed && host.Addr().Is4() == a.config.Address.Is4() {
		conn.host, conn.route, conn.hostAddr = host, route, net.UDPAddrFromAddrPort(host)
		return
	}
	a.metrics.count(forbiddenHost)
	a.config.Logger.Debug("the relay does not send to this host's address", "host", host)
}

// inward is the address by which allocations reach each other. It is the machine's
// own, for the advertised one may lie beyond a NAT that has no hairpin route.
func (a *allocator) inward() netip.Addr {
	switch {
	case !a.bind.IsUnspecified():
		return a.bind.Unmap()
	case a.config.Address.Is4():
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return netip.IPv6Loopback()
}

// take checks the quotas again, for another transport may have come in between.
func (a *allocator) take(conn *allocation, client ipclass.Client) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkQuotas(conn.id, client); err != nil {
		return err
	}
	freePlace, _ := a.places.Take(client)
	s := a.seats[conn.id]
	if s == nil {
		s = &seat{up: a.limits.seatBytes.Limiter(), down: a.limits.seatBytes.Limiter()}
		a.seats[conn.id] = s
	}
	s.allocations++
	conn.seat, a.ports[conn.inward.Port()] = s, conn
	conn.release = func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		freePlace()
		delete(a.ports, conn.inward.Port())
		s.allocations--
		if s.allocations == 0 {
			delete(a.seats, conn.id)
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
	return netip.AddrPortFrom(a.config.Address, ipclass.Endpoint(socket).Port())
}
