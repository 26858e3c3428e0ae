package hostnode

import (
	"net"
	"slices"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/broker"
)

// signal acts on a player's message. Like all of this file, it runs on the
// session's goroutine.
func (s *session) signal(m *broker.Message) error {
	if m.Type == broker.Tunnel {
		s.deadline = nil
		s.dropPeer()
		s.moveTo(tunnelPath)
		return nil
	}
	if err := s.needPeer(); err != nil {
		return err
	}
	if m.Type == broker.Offer {
		return s.answer(m.SDP)
	}
	return s.addCandidate(m.Candidate)
}

func (s *session) answer(offer string) error {
	bare, candidates, err := splitOffer(offer)
	if err != nil {
		return badOffer(err)
	}
	answer, err := s.node.port.answer(s.peer, bare, s.node.config.TraverseNAT)
	if err != nil {
		return badOffer(err)
	}
	for _, candidate := range candidates {
		if err := s.addCandidate(candidate); err != nil {
			return err
		}
	}
	s.send(broker.Message{Type: broker.Answer, SDP: answer})
	s.traversal.told = slices.Clone(s.node.addresses)
	s.trickle()
	return nil
}

// badOffer bounds an error that quotes what a player sent.
func badOffer(err error) error {
	text := err.Error()
	return broker.Invalid.Because("The host cannot answer that offer: " + text[:min(len(text), 120)] + ".")
}

func (s *session) addCandidate(c *broker.ICECandidate) error {
	if c == nil {
		return nil
	}
	passes, err := s.screen.passes(c.Candidate)
	if passes {
		err = s.peer.AddCandidate(c)
	}
	if err != nil {
		return broker.Invalid.Because("The host cannot read that candidate.")
	}
	return nil
}

func (s *session) needPeer() (err error) {
	if s.peer != nil {
		return nil
	}
	n := s.node
	if n.handshakes.Add(1) > n.limits.handshakes {
		n.metrics.refused("handshakes")
	} else if s.peer, err = n.port.newPeer(s.takeDetour(), func() { nudge(s.pathChanged, struct{}{}) }); err != nil {
		s.runner.log.Error("cannot make a peer connection", "error", err)
	}
	if s.peer == nil {
		n.handshakes.Add(-1)
		return broker.Busy.Because("The host cannot take another connection now. Try again in a moment.")
	}
	s.opened, s.broken = s.peer.Opened(), s.peer.Broken()
	s.peer.Connection.OnICEConnectionStateChange(func(state webrtc.ICEConnectionState) {
		s.noPath.Store(state != webrtc.ICEConnectionStateConnected && state != webrtc.ICEConnectionStateCompleted)
		nudge(s.pathChanged, struct{}{})
	})
	return nil
}

// endHandshake gives the node its place back, if the session holds one.
func (s *session) endHandshake() {
	if s.opened != nil {
		s.opened = nil
		s.node.handshakes.Add(-1)
	}
}

func (s *session) dropPeer() {
	if s.peer != nil {
		s.peer.Close()
	}
	s.endHandshake()
	s.leaveDetour()
	s.peer, s.broken, s.direct = nil, nil, false
}

// notePath counts the player on the path that ICE has chosen.
func (s *session) notePath() {
	if !s.direct {
		return
	}
	pair, err := s.peer.Connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	switch {
	case err != nil || pair == nil:
	case isStandIn(net.ParseIP(pair.Local.Address)):
		s.moveTo(relayPath)
	default:
		s.moveTo(s.screen.pathTo(pair.Remote))
	}
}

func (s *session) moveTo(p path) {
	s.node.metrics.moved(s.path, p)
	s.path = p
}
