package port

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/dtlsrecord"
	"github.com/volley-game/volley/internal/transport/rtc"
)

const (
	// gatherTimeout is never reached while the socket is open.
	gatherTimeout = 5 * time.Second
	// The host checks the selected pair every consentEvery, which is the longest that pion allows. It stops sending
	// after consentLasts with no check getting through either way (RFC 7675, section 5.1).
	consentEvery, consentLasts = 2 * time.Second, 30 * time.Second
)

var errNoConsent = errors.New("the player has stopped answering ICE's checks")

// Peer is a host's end of one peer connection. pion runs ICE for as long as it lasts, and the DTLS handshake. The
// game's packets then pass pion by, on the [link]. Its methods belong to one goroutine.
type Peer struct {
	*link
	gatherer *webrtc.ICEGatherer
	ice      *webrtc.ICETransport
	dtls     *webrtc.DTLSTransport

	// moved is signalled when ICE selects another pair.
	moved chan struct{}
	// stop ends the goroutine that connects, which connecting counts.
	stop       context.CancelFunc
	connecting sync.WaitGroup
}

// NewPeer makes a peer connection on the socket, and on a room's allocation unless relay is nil. Receive gets each
// message on a goroutine that reads for many. It must not keep the bytes, block, or call the peer.
func (p *Port) NewPeer(addresses []netip.AddrPort, relay *nat.Relay, receive func(wire.Channel, []byte)) (_ *Peer, err error) {
	peer := &Peer{link: newLink(p, relay, receive), moved: make(chan struct{}, 1), stop: func() {}}
	var selector pairSelector
	api := rtc.NewAPI(p.log, func(settings *webrtc.SettingEngine) {
		settings.SetICEUDPMux(peerMux{peer.link, localCandidates(p.Socket.LocalAddr(), addresses)})
		settings.SetICEBindingRequestHandler(selector.selects)
		settings.SetICETimeouts(consentLasts/2, consentLasts/2, consentEvery)
		settings.SetDTLSCipherSuites(dtlsrecord.CipherSuites()...)
		settings.SetDTLSKeyLogWriter(keyLog{peer.link})
	})
	if peer.gatherer, err = api.NewICEGatherer(webrtc.ICEGatherOptions{}); err != nil {
		return nil, err
	}
	peer.ice = api.NewICETransport(peer.gatherer)
	if peer.dtls, err = api.NewDTLSTransport(peer.ice, nil); err != nil {
		return nil, err
	}
	peer.ice.OnSelectedCandidatePairChange(func(pair *webrtc.ICECandidatePair) {
		selector.relayed.Store(isPlaceholder(net.ParseIP(pair.Local.Address)))
		peer.follow(pair)
		async.TrySend(peer.moved, struct{}{})
	})
	// ICE does not see the game's packets, so it may call a path that works disconnected. Only its failure counts.
	peer.ice.OnConnectionStateChange(func(state webrtc.ICETransportState) {
		if state == webrtc.ICETransportStateFailed {
			peer.fail(errNoConsent)
		}
	})
	return peer, nil
}

// Answer answers an offer, and starts to connect. The socket's own addresses are inside the answer, and more says
// whether others may follow.
func (p *Peer) Answer(offer *Offer, addresses []netip.AddrPort, more bool) (string, error) {
	if err := p.gather(); err != nil {
		return "", err
	}
	credentials, err := p.gatherer.GetLocalParameters()
	if err != nil {
		return "", err
	}
	identity, err := p.dtls.GetLocalParameters()
	if err != nil {
		return "", err
	}
	var ctx context.Context
	ctx, p.stop = context.WithCancel(context.Background())
	p.connecting.Go(func() {
		if err := p.connect(ctx, offer); err != nil {
			p.fail(err)
		}
	})
	return offer.answer(credentials, identity.Fingerprints[0], addresses, more)
}

// gather waits, because until it is done the socket would drop the player's first check, as a stranger's.
func (p *Peer) gather() error {
	gathered := make(chan struct{}, 1)
	p.gatherer.OnLocalCandidate(func(c *webrtc.ICECandidate) {
		if c == nil {
			async.TrySend(gathered, struct{}{})
		}
	})
	if err := p.gatherer.Gather(); err != nil {
		return err
	}
	select {
	case <-gathered:
	case <-time.After(gatherTimeout):
	}
	return nil
}

func (p *Peer) connect(ctx context.Context, offer *Offer) error {
	if err := p.ice.StartContext(ctx, nil, offer.ice, new(webrtc.ICERoleControlled)); err != nil {
		return err
	}
	// pion's DTLS has no more to do after its handshake. The link lets nothing out that it says in closing.
	defer p.dtls.Stop() //nolint:errcheck // Its errors say only that the other end could not be told.
	if err := p.dtls.StartContext(ctx, offer.dtls); err != nil {
		return err
	}
	return p.takeOver()
}

// AddCandidate takes a candidate of the player's that has passed the [Filter].
func (p *Peer) AddCandidate(text string) error {
	c, err := ice.UnmarshalCandidate(strings.TrimPrefix(text, "candidate:"))
	if err != nil {
		return err
	}
	kind, err := webrtc.NewICECandidateType(c.Type().String())
	if err != nil {
		return err
	}
	return p.ice.AddRemoteCandidate(&webrtc.ICECandidate{
		Foundation: c.Foundation(), Priority: c.Priority(), Component: c.Component(), Typ: kind,
		Protocol: webrtc.ICEProtocolUDP, Address: c.Address(), Port: uint16(c.Port()),
	})
}

// Moved is signalled when [Peer.Pair] has changed.
func (p *Peer) Moved() <-chan struct{} { return p.moved }

// Close tells the player, and waits for pion's goroutines.
func (p *Peer) Close() {
	p.stop()
	p.connecting.Wait()
	p.hangUp()
	// Its errors are those of closing what is closed.
	_ = p.ice.GracefulStop()
}
