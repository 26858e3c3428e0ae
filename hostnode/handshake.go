package hostnode

import (
	"slices"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// connect makes the peer connection, and reports whether the node had room for it. A player
// who gets no answer plays on by the socket, and offers again later. Like all of this file,
// it runs on the peer's goroutine.
func (p *peer) connect() bool {
	n := p.node
	if n.handshakes.Add(1) > n.limits.handshakes {
		n.handshakes.Add(-1)
		n.metrics.refused("handshakes")
		return false
	}
	connection, err := n.port.NewPeer(p.acquireRelay(), func() { async.TrySend(p.iceChanged, struct{}{}) })
	if err != nil {
		n.handshakes.Add(-1)
		p.call.runner.log.Error("cannot make a peer connection", "error", err)
		return false
	}
	p.connection, p.opened = connection, connection.Opened()
	connection.Connection.OnICEConnectionStateChange(func(state webrtc.ICEConnectionState) {
		p.noPath.Store(state != webrtc.ICEConnectionStateConnected && state != webrtc.ICEConnectionStateCompleted)
		async.TrySend(p.iceChanged, struct{}{})
	})
	return true
}

// endHandshake gives the node its place back, if the peer holds one.
func (p *peer) endHandshake() {
	if p.opened != nil {
		p.opened = nil
		p.node.handshakes.Add(-1)
	}
}

func (p *peer) answer(offer string) *gateway.Refusal {
	bare, candidates, err := port.SplitOffer(offer)
	if err != nil {
		return badOffer(err)
	}
	answer, err := p.node.port.Answer(p.connection, bare, p.node.config.TraverseNAT)
	if err != nil {
		return badOffer(err)
	}
	for _, candidate := range candidates {
		if refusal := p.addCandidate(candidate); refusal != nil {
			return refusal
		}
	}
	p.call.send(signalling.Message{Type: signalling.Answer, Path: p.number, SDP: answer})
	p.trickled.sent = slices.Clone(p.node.addresses)
	p.trickle()
	return nil
}

func (p *peer) addCandidate(c *signalling.ICECandidate) *gateway.Refusal {
	if c == nil {
		return nil
	}
	allowed, err := p.filter.Allow(c.Candidate)
	if allowed {
		err = p.connection.AddCandidate(c)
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
