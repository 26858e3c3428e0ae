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

// connLimiter caps TCP connections. It works through http.Server's hooks because a wrapped connection would hide
// TLS from net/http, and TCP from the tunnel.
type connLimiter struct {
	proxies []netip.Prefix
	metrics *metrics
	// A proxy brings everyone's connections, so only the total applies to it.
	all     *quota.Semaphore[struct{}]
	clients *semaphore

	mu    sync.Mutex // guards conns, and each one's hijacked
	conns map[net.Conn]*trackedConn
}

// trackedConn is a connection that counts against the caps.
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

// connContext counts a new connection. One beyond a cap is closed at once: answering would mean holding it open.
func (l *connLimiter) connContext(ctx context.Context, conn net.Conn) context.Context {
	release, reason := l.acquire(ipclass.Endpoint(conn.RemoteAddr()).Addr())
	if release == nil {
		l.metrics.refused(reason)
		conn.Close()
		return ctx
	}
	gauge := l.metrics.open.WithLabelValues("tcp")
	gauge.Inc()
	c := &trackedConn{release: func() { release(); gauge.Dec() }}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns[conn] = c
	return context.WithValue(ctx, trackedConnKey{}, c)
}

func (l *connLimiter) acquire(from netip.Addr) (release func(), refusal string) {
	freeTotal, _ := l.all.Acquire(struct{}{})
	if freeTotal == nil || ipclass.Within(l.proxies, from) {
		return freeTotal, "connections"
	}
	freeOwn, _ := l.clients.Acquire(ipclass.ClientAt(from))
	if freeOwn == nil {
		freeTotal()
		return nil, "address_connections"
	}
	return func() { freeOwn(); freeTotal() }, ""
}

func (l *connLimiter) connState(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if c := l.conns[conn]; c != nil {
		delete(l.conns, conn)
		c.hijacked = state == http.StateHijacked
		if !c.hijacked {
			c.release()
		}
	}
}

// releaseHijacked stops counting a WebSocket's connection, whose end net/http does not report.
func (l *connLimiter) releaseHijacked(r *http.Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c, ok := r.Context().Value(trackedConnKey{}).(*trackedConn); ok && c.hijacked {
		c.release()
	}
}
