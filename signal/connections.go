package signal

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// connLimiter caps TCP connections. It works through http.Server's hooks because a
// wrapped connection would hide TLS from net/http, and TCP from the tunnel.
type connLimiter struct {
	proxies []netip.Prefix
	metrics *metrics
	// A proxy brings everyone's connections, so only the total applies to it.
	all     *quota.Semaphore[struct{}]
	clients *semaphore

	mu    sync.Mutex // guards guests, and each one's hijacked
	conns map[net.Conn]*trackedConn
}

// trackedConn is a connection that holds a place.
type trackedConn struct {
	release  func()
	hijacked bool
}

type trackedConnKey struct{}

func newConnLimiter(limit quota.Cap, proxies []netip.Prefix, m *metrics) *connLimiter {
	return &connLimiter{
		proxies: proxies, metrics: m, conns: map[net.Conn]*trackedConn{},
		all:     quota.NewSemaphore[struct{}](quota.Cap{Each: limit.Total, Total: limit.Total}),
		clients: quota.NewSemaphore[ipclass.Client](limit),
	}
}

// connContext closes a connection beyond a cap at once, for an answer would mean
// holding it until it had asked.
func (d *connLimiter) connContext(ctx context.Context, conn net.Conn) context.Context {
	release, reason := d.acquire(ipclass.Endpoint(conn.RemoteAddr()).Addr())
	if release == nil {
		d.metrics.refused(reason)
		conn.Close()
		return ctx
	}
	gauge := d.metrics.open.WithLabelValues("tcp")
	gauge.Inc()
	g := &trackedConn{release: func() { release(); gauge.Dec() }}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.conns[conn] = g
	return context.WithValue(ctx, trackedConnKey{}, g)
}

func (d *connLimiter) acquire(from netip.Addr) (release func(), refusal string) {
	freeTotal, _ := d.all.Acquire(struct{}{})
	if freeTotal == nil || ipclass.Within(d.proxies, from) {
		return freeTotal, "connections"
	}
	freeOwn, _ := d.clients.Acquire(ipclass.ClientAt(from))
	if freeOwn == nil {
		freeTotal()
		return nil, "address_connections"
	}
	return func() { freeOwn(); freeTotal() }, ""
}

func (d *connLimiter) connState(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if g := d.conns[conn]; g != nil {
		delete(d.conns, conn)
		g.hijacked = state == http.StateHijacked
		if !g.hijacked {
			g.release()
		}
	}
}

// releaseHijacked frees the place of a connection that a request has taken over, for
// net/http does not tell when that one closes.
func (d *connLimiter) releaseHijacked(r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if g, ok := r.Context().Value(trackedConnKey{}).(*trackedConn); ok && g.hijacked {
		g.release()
	}
}
