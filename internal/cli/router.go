package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/volley-game/volley/internal/ops/portmap"
)

// homeRouter is --port-forward.
type homeRouter struct {
	forwarder *portmap.Forwarder
	log       *slog.Logger
	ports     []portmap.Port
	// external is the last address that the router has named.
	external atomic.Pointer[netip.Addr]
}

func findHomeRouter(ctx context.Context, log *slog.Logger) *homeRouter {
	r := &homeRouter{forwarder: portmap.Find(ctx), log: log}
	r.external.Store(new(r.forwarder.Status().External))
	return r
}

// address is zero unless there is a router, and the internet reaches it.
func (r *homeRouter) address() netip.Addr {
	if r == nil {
		return netip.Addr{}
	}
	if external := *r.external.Load(); isPublicIPv4(external) {
		return external
	}
	return netip.Addr{}
}

// wants notes a listener. A router forwards only IPv4, and only what comes from outside.
func (r *homeRouter) wants(network string, bound netip.AddrPort) {
	if ip := bound.Addr(); r != nil && (ip.IsUnspecified() || ip.Is4() && !ip.IsLoopback()) {
		r.ports = append(r.ports, portmap.Port{Network: network, Number: bound.Port()})
	}
}

// forward asks for the ports, and puts the answer on the banner.
func (r *homeRouter) forward(ctx context.Context, b *banner) {
	r.forwarder.Forward(ctx, r.ports)
	granted, warnings := r.describe(r.forwarder.Status())
	b.add("Router", granted)
	b.warnings = append(b.warnings, warnings...)
}

func (r *homeRouter) describe(status portmap.Status) (granted string, warnings []string) {
	if status.Err != nil {
		return "", []string{fmt.Sprintf("--port-forward: %v. Turn UPnP or NAT-PMP on in the router, or forward the ports by hand.", status.Err)}
	}
	var forwarded []string
	for _, port := range r.ports {
		if err := status.Ports[port]; err != nil {
			warnings = append(warnings, fmt.Sprintf("The router does not forward %s (%v). Forward it by hand, or choose another port.", port, err))
		} else {
			forwarded = append(forwarded, port.String())
		}
	}
	from := ""
	if status.External.IsValid() {
		from = " from " + status.External.String()
	}
	if len(forwarded) > 0 {
		granted = status.Router + " forwards " + strings.Join(forwarded, ", ") + from
	}
	if !isPublicIPv4(status.External) {
		// Many routers then refuse every port, for this one reason.
		if len(forwarded) == 0 {
			warnings = nil
		}
		warnings = append(warnings, "The router has no public address: it is offline, or behind carrier-grade NAT or a second router. "+
			"Its ports do not reach the internet. Ask your provider for a public IPv4 address, or forward them on the outer router too and set --public-ip.")
	}
	return granted, warnings
}

// Run keeps the leases, logs what changes, and gives the ports back.
func (r *homeRouter) Run(ctx context.Context) error {
	lastGranted, lastWarnings := r.describe(r.forwarder.Status())
	r.forwarder.Keep(ctx, r.ports, func(status portmap.Status) {
		// A router that is slow to answer most likely forwards still.
		if status.External.IsValid() {
			r.external.Store(&status.External)
		}
		granted, warnings := r.describe(status)
		if granted != lastGranted && granted != "" {
			r.log.Info(granted)
		}
		for _, warning := range warnings {
			if !slices.Contains(lastWarnings, warning) {
				r.log.Warn(warning)
			}
		}
		lastGranted, lastWarnings = granted, warnings
	})
	if err := r.forwarder.Release(ctx); err != nil {
		r.log.Warn("the router may still forward some ports", "error", err)
	}
	return nil
}
