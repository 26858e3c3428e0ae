package nat

import (
	"context"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
	"github.com/volley-game/volley/internal/transport/udpmux"
)

const allocateTimeout = 10 * time.Second

// Relay is a room's allocation on the relay, for the players who cannot reach the node's own socket. They all
// share it, and it is held only while one may need it.
type Relay struct {
	log *slog.Logger
	// held counts the allocations of all rooms, by transport.
	held    *prometheus.GaugeVec
	Mux     *udpmux.Mux
	Address Address
	// endpoints are those of the newest join, because a room outlasts a credential.
	endpoints  atomic.Pointer[[]turnclient.Endpoint]
	allocation atomic.Pointer[turnclient.Allocation]

	mu    sync.Mutex // guards the fields below
	users int
	stop  func()
}

// NewRelay allocates nothing until [Relay.Acquire].
func NewRelay(log *slog.Logger, held *prometheus.GaugeVec) *Relay {
	r := &Relay{log: log, held: held}
	r.Mux = udpmux.New(func(packet []byte, to netip.AddrPort) (int, error) {
		r.Send(packet, to)
		return len(packet), nil
	})
	return r
}

// Send neither blocks nor keeps the packet. It drops it while there is no allocation.
func (r *Relay) Send(packet []byte, to netip.AddrPort) {
	if a := r.allocation.Load(); a != nil {
		a.Send(packet, to)
	}
}

// RelayEndpoints leaves out the servers that offer only STUN.
func RelayEndpoints(servers []signalling.ICEServer) []turnclient.Endpoint {
	return slices.DeleteFunc(turnclient.Endpoints(servers), func(e turnclient.Endpoint) bool { return !e.Relays() })
}

// Acquire adds a user. The first starts allocating, in the background.
func (r *Relay) Acquire(endpoints []turnclient.Endpoint) {
	r.endpoints.Store(&endpoints)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.users++
	if r.users > 1 {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	var worker sync.WaitGroup
	worker.Go(func() { r.maintain(ctx) })
	r.stop = func() {
		cancel()
		worker.Wait()
	}
}

// Release removes a user. The last gives the allocation back.
func (r *Relay) Release() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.users--
	if r.users == 0 {
		r.stop()
	}
}

// maintain allocates again whenever the relay is lost.
func (r *Relay) maintain(ctx context.Context) {
	for failures := 0; ; failures++ {
		served, err := r.serve(ctx)
		if ctx.Err() != nil {
			return
		}
		if served {
			failures = 0
		}
		if failures == 0 {
			r.log.Warn("no allocation on the relay: a player who cannot reach this host falls back to the WebSocket", "reason", err)
		}
		async.Backoff(ctx, failures)
	}
}

func (r *Relay) serve(ctx context.Context) (served bool, _ error) {
	asking, cancel := context.WithTimeout(ctx, allocateTimeout)
	defer cancel()
	a, err := turnclient.AllocateByAny(asking, *r.endpoints.Load(), r.log)
	if err != nil {
		return false, err
	}
	r.allocation.Store(a)
	r.held.WithLabelValues(a.Endpoint.Transport()).Inc()
	err = a.Serve(ctx, func() {
		r.log.Info("allocation taken", "transport", a.Endpoint.Transport(), "address", a.Address)
		r.Address.set(a.Address)
	}, r.Mux.Deliver)
	r.held.WithLabelValues(a.Endpoint.Transport()).Dec()
	r.allocation.Store(nil)
	return r.Address.set(netip.AddrPort{}), err
}
