package turn

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/ipclass"
	"github.com/volley-game/volley/internal/quota"
)

// seatID is the player whom a quota applies to, whichever credential they hold.
type seatID struct{ room, player string }

// seat is what all the allocations of one player share.
type seat struct {
	up, down *rate.Limiter
	// allocations is guarded by the allocator's lock.
	allocations int
}

// allocator opens the sockets that face hosts, within the policy and the quotas.
type allocator struct {
	*Server
	places    *quota.Places[ipclass.Client]
	pace      *quota.Pace[ipclass.Client]
	bandwidth *rate.Limiter

	mu    sync.Mutex // guards seats
	seats map[seatID]*seat
}

func newAllocator(s *Server) *allocator {
	return &allocator{
		Server:    s,
		places:    quota.NewPlaces[ipclass.Client](s.limits.allocations),
		pace:      quota.NewPace[ipclass.Client](s.limits.allocating),
		bandwidth: s.limits.totalBytes.Limiter(),
		seats:     map[seatID]*seat{},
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
	case a.seats[id] != nil && a.seats[id].allocations >= a.limits.seatAllocations:
		return a.metrics.refuse(seatAllocations)
	case verdict == quota.ClientFull:
		return a.metrics.refuse(addressAllocations)
	case verdict == quota.AllFull:
		return a.metrics.refuse(totalAllocations)
	}
	return nil
}

// allocate opens a socket that is tied to the host in a claim. Port 0 is any.
func (a *allocator) allocate(claim credential.Claim, client ipclass.Client, port int) (*allocation, error) {
	host := ipclass.Unmapped(claim.Host)
	route, allowed := a.routes.to(host)
	if !allowed {
		a.warnOfHost.Do(func() {
			a.config.Logger.Warn("the relay refuses a host at a private or special address: allow its range if it is yours", "host", host)
		})
		return nil, a.metrics.refuse(forbiddenHost)
	}
	socket, err := a.listen(port)
	if err != nil {
		return nil, err
	}
	conn := &allocation{UDPConn: socket, allocator: a, host: host, route: route, hostAddr: net.UDPAddrFromAddrPort(host)}
	if conn.seat, conn.release, err = a.take(seatID{claim.Room, claim.Player}, client); err != nil {
		socket.Close()
		return nil, err
	}
	return conn, nil
}

// take checks the quotas again, for another transport may have come in between.
func (a *allocator) take(id seatID, client ipclass.Client) (_ *seat, release func(), _ error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkQuotas(id, client); err != nil {
		return nil, nil, err
	}
	freePlace, _ := a.places.Take(client)
	s := a.seats[id]
	if s == nil {
		s = &seat{up: a.limits.seatBytes.Limiter(), down: a.limits.seatBytes.Limiter()}
		a.seats[id] = s
	}
	s.allocations++
	return s, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		freePlace()
		if s.allocations--; s.allocations == 0 {
			delete(a.seats, id)
		}
	}, nil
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
