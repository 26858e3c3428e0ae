package hostnode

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

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
)

const (
	firstSTUNWait = 250 * time.Millisecond
	// stunTries wait twice as long each, and 1.75 s in all.
	stunTries = 3
)

// mirror learns by STUN how the node's one socket looks from outside. It asks
// all the time, so that no player waits for it, and the NAT keeps the mapping.
type mirror struct {
	seen bulletin
	log  *slog.Logger
	// servers holds the newest list that run has not taken yet.
	servers chan []turnclient.Door
	asked   atomic.Pointer[question]
}

// question is a request that is waiting for its answer.
type question struct {
	*stun.Message
	answer chan netip.AddrPort
}

func newMirror(log *slog.Logger) *mirror {
	return &mirror{log: log, servers: make(chan []turnclient.Door, 1)}
}

// use names the servers to ask from now on. Only one goroutine may call it.
func (m *mirror) use(servers []signalling.ICEServer) {
	select {
	case <-m.servers:
	default:
	}
	m.servers <- slices.DeleteFunc(turnclient.Doors(servers), func(d turnclient.Door) bool { return d.Proto != stun.ProtoTypeUDP })
}

// run asks until the context ends.
func (m *mirror) run(ctx context.Context, p *port, every time.Duration) {
	var servers []turnclient.Door
	for {
		select {
		case servers = <-m.servers:
		case <-time.After(every):
		case <-ctx.Done():
			return
		}
		if seen := m.look(ctx, p, servers); ctx.Err() == nil && m.seen.post(seen) {
			m.log.Info("the game's port as seen from outside", "address", seen)
		}
	}
}

// look gives the first server's answer, or the zero address if none answers.
func (m *mirror) look(ctx context.Context, p *port, servers []turnclient.Door) netip.AddrPort {
	for _, server := range servers {
		ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", server.Host)
		if err != nil {
			m.log.Debug("cannot find the STUN server", "error", err)
			continue
		}
		// NAT is a matter of IPv4.
		ip := ips[max(0, slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() }))].Unmap()
		if seen := m.ask(ctx, p, netip.AddrPortFrom(ip, uint16(server.Port))); seen.IsValid() {
			return seen
		}
	}
	return netip.AddrPort{}
}

func (m *mirror) ask(ctx context.Context, p *port, server netip.AddrPort) (seen netip.AddrPort) {
	q := &question{stun.MustBuild(stun.TransactionID, stun.BindingRequest), make(chan netip.AddrPort, 1)}
	m.asked.Store(q)
	defer m.asked.Store(nil)
	for try := range stunTries {
		if _, err := p.socket.Send(q.Raw, server); err != nil {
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

// hear takes a packet that answers the open question. Only the server knows the
// question's random id.
func (m *mirror) hear(packet []byte) bool {
	const idStart, idEnd = 8, 20
	q := m.asked.Load()
	if q == nil || !stun.IsMessage(packet) || !bytes.Equal(packet[idStart:idEnd], q.TransactionID[:]) {
		return false
	}
	var mapped stun.XORMappedAddress
	answer := &stun.Message{Raw: packet}
	if answer.Decode() == nil && mapped.GetFrom(answer) == nil {
		ip, _ := netip.AddrFromSlice(mapped.IP)
		nudge(q.answer, netip.AddrPortFrom(ip.Unmap(), uint16(mapped.Port)))
	}
	return true
}
