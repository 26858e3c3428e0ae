package hostnode

import (
	"net/netip"
	"slices"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// connect makes the peer connection, and reports whether the node had room for it. A player who gets no answer
// plays on by the socket, and offers again later. Like all of this file, it runs on the peer's goroutine.
func (p *peer) connect() bool {
	n := p.node
	if n.handshakes.Add(1) > n.limits.handshakes {
		n.handshakes.Add(-1)
		n.metrics.refused("handshakes")
		return false
	}
	connection, err := n.port.NewPeer(p.addresses, p.acquireRelay(), func(channel wire.Channel, frame []byte) {
		p.call.runner.inbox.deliver(&p.sender, channel, frame)
	})
	if err != nil {
		n.handshakes.Add(-1)
		p.call.runner.log.Error("cannot make a peer connection", "error", err)
		return false
	}
	p.connection, p.opened = connection, connection.Opened()
	return true
}

// endHandshake takes the peer off the node's count of handshakes, if it is on it.
func (p *peer) endHandshake() {
	if p.opened != nil {
		p.opened = nil
		p.node.handshakes.Add(-1)
	}
}

func (p *peer) answer(sdp string) *gateway.Refusal {
	offer, err := port.ParseOffer(sdp)
	if err != nil {
		return badOffer(err)
	}
	answer, err := p.connection.Answer(offer, p.addresses, p.node.config.TraverseNAT)
	if err != nil {
		return badOffer(err)
	}
	for _, candidate := range offer.Candidates {
		if refusal := p.addCandidate(candidate); refusal != nil {
			return refusal
		}
	}
	p.call.send(signalling.Message{Type: signalling.Answer, Path: p.number, SDP: answer})
	p.trickled.sent = slices.Clone(p.addresses)
	p.trickle()
	return nil
}

func (p *peer) addCandidate(candidate string) *gateway.Refusal {
	allowed, err := p.filter.Allow(candidate)
	if allowed {
		err = p.connection.AddCandidate(candidate)
	}
	if err != nil {
		return invalid("The host cannot read that candidate.")
	}
	return nil
}

// badOffer bounds an error that quotes what a player sent.
func badOffer(err error) *gateway.Refusal {
	text := err.Error()
	return invalid("The host cannot answer that offer: " + text[:min(len(text), 120)] + ".")
}

func invalid(text string) *gateway.Refusal {
	return &gateway.Refusal{Code: string(signalling.Invalid), Text: text}
}

// trickleState is which of the node's addresses a player has been sent. The reflexive and relayed ones follow the
// answer as candidates, so that the answer waits for neither.
type trickleState struct {
	// relay is nil unless the peer holds its room's allocation.
	relay *nat.Relay
	// sent are the addresses that the player has had so far.
	sent []netip.AddrPort
	// A channel is nil until there has been an answer.
	reflexiveChanged, relayChanged <-chan struct{}
}

// needsRelay is false only if STUN sees the node at the public address that players' relay credentials name.
func needsRelay(advertised, seen netip.AddrPort) bool {
	return seen != advertised || !ipclass.NewPolicy(nil).Allows(seen.Addr())
}

// acquireRelay holds the room's allocation. It returns nil if the player cannot need that.
func (p *peer) acquireRelay() *nat.Relay {
	seen, _ := p.node.prober.Address.Get()
	if len(p.call.relays) > 0 && p.node.config.TraverseNAT && needsRelay(p.addresses[0], seen) {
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

// trickle sends the player any address that is new, and watches for the next change.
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
