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

// doorway caps TCP connections. It works through http.Server's hooks because a
// wrapped connection would hide TLS from net/http, and TCP from the tunnel.
type doorway struct {
	proxies []netip.Prefix
	metrics *metrics
	// A proxy brings everyone's connections, so only the total applies to it.
	all     *quota.Places[struct{}]
	clients *places

	mu     sync.Mutex // guards guests, and each one's hijacked
	guests map[net.Conn]*guest
}

// guest is a connection that holds a place.
type guest struct {
	leave    func()
	hijacked bool
}

type guestKey struct{}

func newDoorway(limit quota.Cap, proxies []netip.Prefix, m *metrics) *doorway {
	return &doorway{
		proxies: proxies, metrics: m, guests: map[net.Conn]*guest{},
		all:     quota.NewPlaces[struct{}](quota.Cap{Each: limit.Total, Total: limit.Total}),
		clients: quota.NewPlaces[ipclass.Client](limit),
	}
}

// enter closes a connection beyond a cap at once, for an answer would mean
// holding it until it had asked.
func (d *doorway) enter(ctx context.Context, conn net.Conn) context.Context {
	release, reason := d.take(ipclass.Endpoint(conn.RemoteAddr()).Addr())
	if release == nil {
		d.metrics.refused(reason)
		conn.Close()
		return ctx
	}
	gauge := d.metrics.open.WithLabelValues("tcp")
	gauge.Inc()
	g := &guest{leave: func() { release(); gauge.Dec() }}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.guests[conn] = g
	return context.WithValue(ctx, guestKey{}, g)
}

func (d *doorway) take(from netip.Addr) (release func(), refusal string) {
	freeTotal, _ := d.all.Take(struct{}{})
	if freeTotal == nil || ipclass.Within(d.proxies, from) {
		return freeTotal, "connections"
	}
	freeOwn, _ := d.clients.Take(ipclass.ClientAt(from))
	if freeOwn == nil {
		freeTotal()
		return nil, "address_connections"
	}
	return func() { freeOwn(); freeTotal() }, ""
}

func (d *doorway) changed(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if g := d.guests[conn]; g != nil {
		delete(d.guests, conn)
		g.hijacked = state == http.StateHijacked
		if !g.hijacked {
			g.leave()
		}
	}
}

// handled frees the place of a connection that a request has taken over, for
// net/http does not tell when that one closes.
func (d *doorway) handled(r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if g, ok := r.Context().Value(guestKey{}).(*guest); ok && g.hijacked {
		g.leave()
	}
}
