// Package portmap asks a home router to forward ports, by NAT-PMP or UPnP, and keeps the leases up. Of this module
// it may import only async.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/libp2p/go-netroute"

	"github.com/volley-game/volley/internal/ops/async"
)

const (
	// lease is also how long the ports stay open after a crash.
	lease = 10 * time.Minute
	// renewEvery is far within a lease, because a router that restarts forgets them all.
	renewEvery = time.Minute
	// checkEvery is how often the router is asked for its address.
	checkEvery = 10 * time.Second
	// requestTimeout bounds each request, and releaseTimeout all of those at the end.
	requestTimeout, releaseTimeout = 2 * time.Second, 3 * time.Second
)

// Port is forwarded to the same number, which is the one that players are told.
type Port struct {
	// Network is tcp or udp.
	Network string
	Number  uint16
}

func (p Port) String() string { return fmt.Sprintf("%s %d", p.Network, p.Number) }

// router is one protocol's client.
type router interface {
	fmt.Stringer
	// external is the zero address if the router answers, but names none.
	external(context.Context) (netip.Addr, error)
	// forward returns the lease that was granted.
	forward(context.Context, Port) (time.Duration, error)
	release(context.Context, Port) error
}

// Status is what the router has granted.
type Status struct {
	// Router names it and its protocol. It is empty, and Err says why, if none answers.
	Router string
	Err    error
	// External is the router's own address on the far side, if it names one.
	External netip.Addr
	// Ports has nil for each that is forwarded, and else the reason.
	Ports map[Port]error
}

// Forwarder holds leases on a router. Its methods are for one goroutine at a time.
type Forwarder struct {
	discover func(context.Context) (router, error)
	status   Status
	// router is the last that was found, and held are the ports that it has granted.
	router  router
	held    map[Port]bool
	renewAt time.Time
}

// Find looks for the router of this machine's default route, for a few seconds at most. It forwards nothing yet.
func Find(ctx context.Context) *Forwarder {
	f := &Forwarder{discover: discover, held: map[Port]bool{}}
	f.find(ctx)
	return f
}

// Status is that of the last request.
func (f *Forwarder) Status() Status { return f.status }

func discover(ctx context.Context) (router, error) {
	routes, err := netroute.New()
	if err != nil {
		return nil, fmt.Errorf("cannot read the routing table: %w", err)
	}
	// Nothing is sent to this address, which is reserved for documentation.
	_, gateway, own, err := routes.Route(net.IPv4(192, 0, 2, 1))
	if err != nil || gateway == nil || gateway.IsUnspecified() {
		return nil, errors.New("this machine has no IPv4 router")
	}
	pmp := newNATPMP(gateway)
	if _, err := pmp.external(ctx); err == nil {
		return pmp, nil
	}
	if igd := findUPnP(ctx, gateway, own); igd != nil {
		return igd, nil
	}
	return nil, fmt.Errorf("%s answers neither UPnP nor NAT-PMP", gateway)
}

func (f *Forwarder) find(ctx context.Context) {
	found, err := f.discover(ctx)
	if err != nil {
		f.status = Status{Err: err}
		return
	}
	f.router, f.status.Router, f.status.Err = found, found.String(), nil
	// A router that names no address may forward all the same.
	f.status.External, _ = found.external(ctx)
}

// Forward takes or renews the lease of each port.
func (f *Forwarder) Forward(ctx context.Context, ports []Port) {
	wait := renewEvery
	if f.status.Err == nil {
		f.status.Ports = map[Port]error{}
		for _, port := range ports {
			if ctx.Err() != nil {
				return
			}
			// A request that was cut short might be granted unseen, and never released.
			granted, err := f.router.forward(context.WithoutCancel(ctx), port)
			if f.status.Ports[port] = err; err == nil {
				f.held[port], wait = true, min(wait, granted/2)
			}
		}
	}
	f.renewAt = time.Now().Add(wait)
}

// Keep renews the leases until the context ends, and finds a router that has restarted or been replaced. It reports
// the status after each check.
func (f *Forwarder) Keep(ctx context.Context, ports []Port, report func(Status)) {
	for async.Sleep(ctx, min(checkEvery, max(time.Second, time.Until(f.renewAt)))) {
		if f.addressChanged(ctx) || !time.Now().Before(f.renewAt) {
			f.find(ctx)
			f.Forward(ctx, ports)
		}
		if ctx.Err() == nil {
			report(f.status)
		}
	}
}

// addressChanged also holds for a router that has stopped answering.
func (f *Forwarder) addressChanged(ctx context.Context) bool {
	if f.status.Err != nil {
		return false
	}
	external, _ := f.router.external(ctx)
	return external != f.status.External
}

// Release gives back the ports that were granted, and no other: those may be somebody else's.
func (f *Forwarder) Release(ctx context.Context) (failures error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	for port := range f.held {
		err := ctx.Err()
		if err == nil {
			err = f.router.release(ctx, port)
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", port, err))
		}
	}
	clear(f.held)
	return failures
}
