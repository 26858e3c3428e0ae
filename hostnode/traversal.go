package hostnode

import (
	"net/netip"
	"slices"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// trickleState is how far a peer has told its player of the ways past a NAT. They
// follow the answer, which therefore waits for none of them.
type trickleState struct {
	// relay is nil unless the peer holds its room's.
	relay *nat.Relay
	// sent are the addresses that the player has had so far.
	sent []netip.AddrPort
	// A channel is nil until there has been an answer.
	reflexiveChanged, relayChanged <-chan struct{}
}

// needsRelay is false only if STUN sees the node at the public address that players' relay
// credentials name.
func needsRelay(advertised, seen netip.AddrPort) bool {
	return seen != advertised || !ipclass.NewPolicy(nil).Allows(seen.Addr())
}

// acquireRelay holds the room's allocation. It returns nil if the player cannot need that.
func (p *peer) acquireRelay() *nat.Relay {
	seen, _ := p.node.prober.Address.Get()
	if len(p.call.relays) > 0 && p.node.config.TraverseNAT && needsRelay(p.node.identity.Address, seen) {
		p.trickled.relay = p.call.runner.relay
		p.trickled.relay.Acquire(p.call.relays)
	}
	return p.trickled.relay
}

func (p *peer) releaseRelay() {
	if p.trickled.relay != nil {
		p.trickled.relay.Release()
	}
	p.trickled = trickleState{}
}

// trickle tells the player any address that is new, and watches for the next.
func (p *peer) trickle() {
	t := &p.trickled
	var address netip.AddrPort
	address, t.reflexiveChanged = p.node.prober.Address.Get()
	p.sendCandidate(address, port.ReflexivePreference)
	if t.relay != nil {
		address, t.relayChanged = t.relay.Address.Get()
		p.sendCandidate(address, port.RelayPreference)
	}
}

func (p *peer) sendCandidate(address netip.AddrPort, preference int) {
	t := &p.trickled
	if !address.IsValid() || slices.Contains(t.sent, address) || len(t.sent) >= maxTrickled {
		return
	}
	line := "candidate:" + port.CandidateLine(len(t.sent), address, preference)
	t.sent = append(t.sent, address)
	p.call.send(signalling.Message{Type: signalling.Candidate, Path: p.number, Candidate: &signalling.ICECandidate{Candidate: line, SDPMLineIndex: new(uint16(0))}})
}
