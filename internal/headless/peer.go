package headless

import (
	"context"
	"net"
	"strconv"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// maxSignals is how many of the host's messages may wait for a peer's goroutine.
const maxSignals = 64

// peer is one WebRTC connection. Its goroutine does all that can block.
type peer struct {
	driver  *driver
	path    int
	signals chan *signalling.Message
	close   context.CancelFunc
	// connection is set before the session hears that it has opened.
	connection *rtc.Peer

	// The player's lock guards these, which follow the selected candidate pair.
	route       session.Routes
	hostAddress string
}

// OpenPeer implements session.Driver.
func (d *driver) OpenPeer(path int, routes session.Routes) {
	open, cancel := context.WithCancel(context.Background())
	p := &peer{driver: d, path: path, signals: make(chan *signalling.Message, maxSignals), close: cancel}
	d.peers[path] = p
	config := d.config.iceFor(routes, d.seated.ICEServers)
	d.workers.Go(func() {
		// The session tries again whatever the cause.
		_ = p.run(open, config)
		d.locked(func() { d.session.PeerClosed(path, d.now()) })
		if p.connection != nil {
			p.connection.Close()
		}
	})
}

// ClosePeer implements session.Driver.
func (d *driver) ClosePeer(path int) {
	d.peers[path].close()
	delete(d.peers, path)
}

func (p *peer) run(ctx context.Context, config webrtc.Configuration) (err error) {
	d := p.driver
	p.connection, err = rtc.NewPeer(newAPI(d.config.Server.Hostname(), d.config.Transport, config.ICEServers), config)
	if err != nil {
		return err
	}
	rerouted := make(chan struct{}, 1)
	p.connection.Connection.SCTP().Transport().ICETransport().OnSelectedCandidatePairChange(func(*webrtc.ICECandidatePair) {
		async.TrySend(rerouted, struct{}{})
	})
	opened := p.connection.Opened()
	// Until the channels open, pion is still writing what noteRoute would read.
	var routeChanged <-chan struct{}
	for err = p.offer(); err == nil; {
		select {
		case m := <-p.signals:
			err = p.signal(m)
		case <-opened:
			opened, routeChanged = nil, rerouted
			p.updateRoute()
			p.connection.Listen(p.receive)
		case <-routeChanged:
			p.updateRoute()
		case err = <-p.connection.Broken():
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

// offer goes out ahead of the candidates that it leads to.
func (p *peer) offer() error {
	connection := p.connection.Connection
	offer, err := connection.CreateOffer(nil)
	if err != nil {
		return err
	}
	p.sendSignal(signalling.Message{Type: signalling.Offer, SDP: offer.SDP})
	connection.OnICECandidate(func(candidate *webrtc.ICECandidate) {
		if candidate != nil {
			init := candidate.ToJSON()
			p.sendSignal(signalling.Message{Type: signalling.Candidate, Candidate: &signalling.ICECandidate{
				Candidate: init.Candidate, SDPMid: init.SDPMid, SDPMLineIndex: init.SDPMLineIndex,
			}})
		}
	})
	return connection.SetLocalDescription(offer)
}

func (p *peer) signal(m *signalling.Message) error {
	if m.Type == signalling.Answer {
		return p.connection.Describe(webrtc.SDPTypeAnswer, m.SDP)
	}
	// One unusable candidate leaves the others to try.
	_ = p.connection.AddCandidate(m.Candidate)
	return nil
}

func (p *peer) sendSignal(m signalling.Message) {
	m.Path = p.path
	p.driver.locked(func() { p.driver.sendSignal(m) })
}

func (p *peer) receive(channel wire.Channel, frame []byte) {
	d := p.driver
	d.locked(func() { d.session.Receive(p.path, channel, frame, d.now()) })
}

func (p *peer) updateRoute() {
	pair, err := p.connection.Connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	if err != nil || pair == nil {
		return
	}
	d := p.driver
	d.locked(func() {
		p.route, p.hostAddress = session.Direct, net.JoinHostPort(pair.Remote.Address, strconv.Itoa(int(pair.Remote.Port)))
		if pair.Local.Typ == webrtc.ICECandidateTypeRelay || pair.Remote.Typ == webrtc.ICECandidateTypeRelay {
			p.route = session.Relay
		}
		d.session.PeerOpened(p.path, p.route, d.now())
	})
}
