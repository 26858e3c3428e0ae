package hostnode

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/ipclass"
)

// Type preferences, from RFC 8445, section 5.1.2.2.
const (
	hostPreference      = 126
	reflexivePreference = 100
	relayPreference     = 0
)

// traversal is how far a peer has told its player of the ways past a NAT. They
// follow the answer, which therefore waits for none of them.
type traversal struct {
	// detour is nil unless the peer holds its room's.
	detour *detour
	// told are the addresses that the player has had so far.
	told []netip.AddrPort
	// A channel is nil until there has been an answer.
	seenChanged, detourChanged <-chan struct{}
}

// candidateLine writes the nth candidate of an answer, as RFC 8839, section 5.1 has it.
func candidateLine(n int, address netip.AddrPort, preference int) string {
	kind := map[int]string{hostPreference: "host", reflexivePreference: "srflx raddr 0.0.0.0 rport 9", relayPreference: "relay raddr 0.0.0.0 rport 9"}
	return fmt.Sprintf("%d 1 udp %d %s %d typ %s", n+1, preference<<24|(0xffff-n)<<8|255, address.Addr(), address.Port(), kind[preference])
}

// needsDetour is false for a node that the relay sees at the public address that
// players' credentials name.
func (n *Node) needsDetour() bool {
	seen, _ := n.mirror.seen.read()
	return n.config.TraverseNAT && (seen != n.identity.Address || !ipclass.NewPolicy(nil).Allows(seen.Addr()))
}

// takeDetour holds the room's allocation. It returns nil if the player cannot need that.
func (p *peer) takeDetour() *detour {
	if len(p.call.doors) > 0 && p.node.needsDetour() {
		p.traversal.detour = p.call.runner.detour
		p.traversal.detour.hold(p.call.doors)
	}
	return p.traversal.detour
}

func (p *peer) leaveDetour() {
	if p.traversal.detour != nil {
		p.traversal.detour.release()
	}
	p.traversal = traversal{}
}

// trickle tells the player any address that is new, and watches for the next.
func (p *peer) trickle() {
	t := &p.traversal
	var address netip.AddrPort
	address, t.seenChanged = p.node.mirror.seen.read()
	p.tellAddress(address, reflexivePreference)
	if t.detour != nil {
		address, t.detourChanged = t.detour.address.read()
		p.tellAddress(address, relayPreference)
	}
}

func (p *peer) tellAddress(address netip.AddrPort, preference int) {
	t := &p.traversal
	if !address.IsValid() || slices.Contains(t.told, address) || len(t.told) >= maxTold {
		return
	}
	line := "candidate:" + candidateLine(len(t.told), address, preference)
	t.told = append(t.told, address)
	p.call.say(broker.Message{Type: broker.Candidate, Path: p.number, Candidate: &broker.ICECandidate{Candidate: line, SDPMLineIndex: new(uint16(0))}})
}
