// Package rtc is a WebRTC peer connection with the game's two data channels, wholly pion's, for players without a
// browser. A host node shares its settings. It must not import room, client or any game.
package rtc

import (
	"errors"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/pionlog"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// maxCandidates is how many candidates one connection takes.
const maxCandidates = 64

// ErrTooLong reports a message of more than [wire.MaxFrame] bytes.
var ErrTooLong = errors.New("a message on a data channel is too long")

// NewAPI has the settings of both ends. The caller's tune adds the settings of its own side.
func NewAPI(log *slog.Logger, tune func(*webrtc.SettingEngine)) *webrtc.API {
	settings := webrtc.SettingEngine{LoggerFactory: pionlog.Factory(log)}
	settings.DetachDataChannels()
	// A browser hides its address behind a .local name, then reveals it in its
	// first check, as a peer-reflexive candidate.
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	settings.SetSCTPMaxMessageSize(wire.MaxFrame)
	tune(&settings)
	// With no media there is no need for codecs, or for interceptors and their timers.
	return webrtc.NewAPI(webrtc.WithSettingEngine(settings),
		webrtc.WithMediaEngine(&webrtc.MediaEngine{}), webrtc.WithInterceptorRegistry(&interceptor.Registry{}))
}

// Peer is one peer connection. Send is for any goroutine once it has
// opened; the other methods belong to one.
type Peer struct {
	Connection *webrtc.PeerConnection

	streams  [2]io.ReadWriter
	unopened atomic.Int32
	opened   chan struct{}
	broken   chan error
	readers  sync.WaitGroup

	candidates int
}

// NewPeer negotiates both channels beforehand, which saves a round trip.
func NewPeer(api *webrtc.API, config webrtc.Configuration) (*Peer, error) {
	connection, err := api.NewPeerConnection(config)
	if err != nil {
		return nil, err
	}
	p := &Peer{Connection: connection, opened: make(chan struct{}), broken: make(chan error, 1)}
	p.unopened.Store(int32(len(p.streams)))
	err = errors.Join(
		p.addChannel(wire.Unreliable, "unreliable", webrtc.DataChannelInit{Ordered: new(false), MaxRetransmits: new(uint16(0))}),
		p.addChannel(wire.Reliable, "reliable", webrtc.DataChannelInit{}),
	)
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Peer) addChannel(id wire.Channel, label string, init webrtc.DataChannelInit) error {
	init.ID, init.Negotiated = new(uint16(id)), new(true)
	channel, err := p.Connection.CreateDataChannel(label, &init)
	if err != nil {
		return err
	}
	channel.OnOpen(func() {
		stream, err := channel.Detach()
		if err != nil {
			p.fail(err)
			return
		}
		p.streams[id] = stream
		if p.unopened.Add(-1) == 0 {
			close(p.opened)
		}
	})
	return nil
}

// Describe sets the other end's description.
func (p *Peer) Describe(kind webrtc.SDPType, sdp string) error {
	return p.Connection.SetRemoteDescription(webrtc.SessionDescription{Type: kind, SDP: sdp})
}

// AddCandidate takes one of the other end's candidates, after its description. Those beyond
// a generous number are ignored.
func (p *Peer) AddCandidate(c *signalling.ICECandidate) error {
	if c == nil || c.Candidate == "" || p.candidates >= maxCandidates {
		return nil
	}
	p.candidates++
	return p.Connection.AddICECandidate(webrtc.ICECandidateInit{Candidate: c.Candidate, SDPMid: c.SDPMid, SDPMLineIndex: c.SDPMLineIndex})
}

// Opened is closed once both channels are open.
func (p *Peer) Opened() <-chan struct{} { return p.opened }

// Broken gives the first error of either channel.
func (p *Peer) Broken() <-chan error { return p.broken }

func (p *Peer) fail(err error) { async.TrySend(p.broken, err) }

// Listen passes each message of an opened peer to receive, which runs on one
// goroutine for each channel and must not keep the bytes.
func (p *Peer) Listen(receive func(wire.Channel, []byte)) {
	for id, stream := range p.streams {
		p.readers.Go(func() {
			buffer := make([]byte, wire.MaxFrame)
			for {
				n, err := stream.Read(buffer)
				if errors.Is(err, io.ErrShortBuffer) {
					err = ErrTooLong
				}
				if err != nil {
					p.fail(err)
					return
				}
				receive(wire.Channel(id), buffer[:n])
			}
		})
	}
}

// Send neither blocks nor keeps the message.
func (p *Peer) Send(channel wire.Channel, message []byte) {
	if _, err := p.streams[channel].Write(message); err != nil {
		p.fail(err)
	}
}

// Close waits for the connection's goroutines, so none of its callbacks may call it.
func (p *Peer) Close() {
	// Its errors say only that the other end could not be told.
	_ = p.Connection.GracefulClose()
	p.readers.Wait()
}
