package nat

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pion/stun/v4"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
)

const (
	firstSTUNWait = 250 * time.Millisecond
	// stunTries is how many requests are sent. The wait doubles after each, which makes 1.75 s in all.
	stunTries = 3
)

// Prober learns the reflexive address of the node's socket by STUN. It probes regularly, so that no player waits
// for it and the NAT keeps the mapping.
type Prober struct {
	Address Address
	log     *slog.Logger
	// servers holds the newest list that run has not taken yet.
	servers chan []turnclient.Endpoint
	pending atomic.Pointer[stunRequest]
}

// sendFunc writes a packet from the node's socket.
type sendFunc = func(packet []byte, to netip.AddrPort) (int, error)

// stunRequest is a request that is waiting for its answer.
type stunRequest struct {
	*stun.Message
	answer chan netip.AddrPort
}

// NewProber makes a prober that has no servers to ask yet.
func NewProber(log *slog.Logger) *Prober {
	return &Prober{log: log, servers: make(chan []turnclient.Endpoint, 1)}
}

// SetServers names the servers to ask from now on. Only one goroutine may call it.
func (p *Prober) SetServers(servers []signalling.ICEServer) {
	select {
	case <-p.servers:
	default:
	}
	p.servers <- slices.DeleteFunc(turnclient.Endpoints(servers), func(e turnclient.Endpoint) bool { return e.Proto != stun.ProtoTypeUDP })
}

// Run probes at an interval, and whenever the servers change, until the context ends.
func (p *Prober) Run(ctx context.Context, send sendFunc, every time.Duration) {
	var servers []turnclient.Endpoint
	for {
		select {
		case servers = <-p.servers:
		case <-time.After(every):
		case <-ctx.Done():
			return
		}
		if seen := p.probe(ctx, send, servers); ctx.Err() == nil && p.Address.set(seen) {
			p.log.Info("the game's port as seen from outside", "address", seen)
		}
	}
}

// probe gives the first server's answer, or the zero address if none answers.
func (p *Prober) probe(ctx context.Context, send sendFunc, servers []turnclient.Endpoint) netip.AddrPort {
	for _, server := range servers {
		ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", server.Host)
		if err != nil {
			p.log.Debug("cannot find the STUN server", "error", err)
			continue
		}
		// Prefer IPv4, which is where NAT is.
		ip := ips[max(0, slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() }))].Unmap()
		if seen := p.request(ctx, send, netip.AddrPortFrom(ip, uint16(server.Port))); seen.IsValid() {
			return seen
		}
	}
	return netip.AddrPort{}
}

func (p *Prober) request(ctx context.Context, send sendFunc, server netip.AddrPort) (seen netip.AddrPort) {
	q := &stunRequest{stun.MustBuild(stun.TransactionID, stun.BindingRequest), make(chan netip.AddrPort, 1)}
	p.pending.Store(q)
	defer p.pending.Store(nil)
	for try := range stunTries {
		if _, err := send(q.Raw, server); err != nil {
			return seen
		}
		select {
		case seen = <-q.answer:
			return seen
		case <-time.After(firstSTUNWait << try):
		case <-ctx.Done():
			return seen
		}
	}
	return seen
}

// HandlePacket reports whether a packet answers the pending request, and consumes it if so. Only the server knows
// the request's random ID.
func (p *Prober) HandlePacket(packet []byte) bool {
	const idStart, idEnd = 8, 20
	q := p.pending.Load()
	if q == nil || !stun.IsMessage(packet) || !bytes.Equal(packet[idStart:idEnd], q.TransactionID[:]) {
		return false
	}
	var mapped stun.XORMappedAddress
	answer := &stun.Message{Raw: packet}
	if answer.Decode() == nil && mapped.GetFrom(answer) == nil {
		ip, _ := netip.AddrFromSlice(mapped.IP)
		async.TrySend(q.answer, netip.AddrPortFrom(ip.Unmap(), uint16(mapped.Port)))
	}
	return true
}
