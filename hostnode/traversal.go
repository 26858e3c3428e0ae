package hostnode

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Type preferences, from RFC 8445, section 5.1.2.2.
const (
	hostPreference      = 126
	reflexivePreference = 100
	relayPreference     = 0
)

// trickleState is how far a peer has told its player of the ways past a NAT. They
// follow the answer, which therefore waits for none of them.
type trickleState struct {
	// relay is nil unless the peer holds its room's.
	relay *roomRelay
	// sent are the addresses that the player has had so far.
	sent []netip.AddrPort
	// A channel is nil until there has been an answer.
	reflexiveChanged, relayChanged <-chan struct{}
}

// candidateLine writes the nth candidate of an answer, as RFC 8839, section 5.1 has it.
func candidateLine(n int, address netip.AddrPort, preference int) string {
	kind := map[int]string{hostPreference: "host", reflexivePreference: "srflx raddr 0.0.0.0 rport 9", relayPreference: "relay raddr 0.0.0.0 rport 9"}
	return fmt.Sprintf("%d 1 udp %d %s %d typ %s", n+1, preference<<24|(0xffff-n)<<8|255, address.Addr(), address.Port(), kind[preference])
}

// needsRelay is false for a node that the relay sees at the public address that
// players' credentials name.
func (n *Node) needsRelay() bool {
	seen, _ := n.prober.address.get()
	return n.config.TraverseNAT && (seen != n.identity.Address || !ipclass.NewPolicy(nil).Allows(seen.Addr()))
}

// acquireRelay holds the room's allocation. It returns nil if the player cannot need that.
func (p *peer) acquireRelay() *roomRelay {
	if len(p.call.relays) > 0 && p.node.needsRelay() {
		p.trickled.relay = p.call.runner.relay
		p.trickled.relay.acquire(p.call.relays)
	}
	return p.trickled.relay
}

func (p *peer) releaseRelay() {
	if p.trickled.relay != nil {
		p.trickled.relay.release()
	}
	p.trickled = trickleState{}
}

// trickle tells the player any address that is new, and watches for the next.
func (p *peer) trickle() {
	t := &p.trickled
	var address netip.AddrPort
	address, t.reflexiveChanged = p.node.prober.address.get()
	p.sendCandidate(address, reflexivePreference)
	if t.relay != nil {
		address, t.relayChanged = t.relay.address.get()
		p.sendCandidate(address, relayPreference)
	}
}

func (p *peer) sendCandidate(address netip.AddrPort, preference int) {
	t := &p.trickled
	if !address.IsValid() || slices.Contains(t.sent, address) || len(t.sent) >= maxTrickled {
		return
	}
	line := "candidate:" + candidateLine(len(t.sent), address, preference)
	t.sent = append(t.sent, address)
	p.call.send(signalling.Message{Type: signalling.Candidate, Path: p.number, Candidate: &signalling.ICECandidate{Candidate: line, SDPMLineIndex: new(uint16(0))}})
}
