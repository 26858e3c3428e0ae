package headless

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/wire"
)

// connection is the state of the goroutine that runs a player.
type connection struct {
	*Player
	// A channel is nil while nothing is expected of it.
	messages <-chan broker.Message
	opened   <-chan struct{}
	broken   <-chan error

	peer *rtc.Peer
	// offering keeps a candidate from being sent ahead of its offer.
	offering sync.Mutex
	// lost says why messages has been closed.
	lost error
	// open says that the data channels have opened.
	open, tunnelled bool
}

func (p *Player) run() {
	defer close(p.done)
	messages := make(chan broker.Message)
	c := &connection{Player: p, messages: messages}
	var reader sync.WaitGroup
	reader.Go(func() {
		defer p.socket.Close()
		defer close(messages)
		c.lost = p.readSocket(messages)
	})
	p.end(c.play())
	p.socket.Finish()
	c.dropPeer()
	reader.Wait()
}

func (p *Player) readSocket(messages chan<- broker.Message) error {
	for {
		frame, err := p.socket.Read()
		if err != nil {
			return err
		}
		if !frame.IsText {
			p.receive(frame.Packet.Channel, frame.Packet.Data)
			continue
		}
		m, err := broker.Decode(frame.Text)
		if err != nil {
			return err
		}
		select {
		case messages <- m:
		case <-p.ended.Done():
			return p.Err()
		}
	}
}

func (c *connection) play() (err error) {
	c.socket.Send(broker.Message{Type: broker.Join, Protocol: wire.Version, Name: c.config.Name, Token: c.config.Token, Password: c.config.Password})
	frames := time.NewTicker(game.Tick(1).Duration())
	defer frames.Stop()
	begin := sync.OnceFunc(func() { close(c.playing) })
	for err == nil {
		select {
		case <-frames.C:
			if c.frame() {
				begin()
			}
		case m, ok := <-c.messages:
			err = c.hear(&m, ok)
		case <-c.opened:
			c.opened, c.open = nil, true
			c.sendBy(c.peer.Send)
			c.peer.Listen(c.receive)
		case cause := <-c.broken:
			// The room's last message may still be with a reader.
			c.dropPeer()
			err = fmt.Errorf("the data channels closed: %w", cause)
		case job := <-c.jobs:
			err = job(c)
		case <-c.ended.Done():
			err = c.Err()
		}
	}
	return err
}

func (c *connection) hear(m *broker.Message, ok bool) error {
	if ok && c.config.Overhear != nil {
		c.config.Overhear(*m)
	}
	switch {
	case !ok && c.open:
		c.messages = nil
	case !ok:
		return fmt.Errorf("the signalling socket closed: %w", c.lost)
	case m.Type == broker.Error:
		return m.Refusal()
	case m.Type == broker.Seated && c.config.Transport == WebSocket:
		return c.tunnel()
	case m.Type == broker.Seated && m.TunnelOnly:
		return fmt.Errorf("%w %q, only %q", ErrNotOffered, c.config.Transport, WebSocket)
	case m.Type == broker.Seated:
		return c.dial(m.ICEServers)
	case m.Type == broker.Answer && c.peer != nil:
		return c.peer.Describe(webrtc.SDPTypeAnswer, m.SDP)
	case m.Type == broker.Candidate && c.peer != nil:
		return c.peer.AddCandidate(m.Candidate)
	}
	return nil
}

func (c *connection) tunnel() error {
	c.dropPeer()
	c.tunnelled = true
	c.socket.Send(broker.Message{Type: broker.Tunnel})
	c.sendBy(func(channel wire.Channel, data []byte) { c.socket.SendUp(broker.Packet{Channel: channel, Data: data}) })
	return nil
}

func (c *connection) dial(relays []broker.ICEServer) (err error) {
	var config webrtc.Configuration
	if c.config.Transport != Direct {
		config.ICETransportPolicy = webrtc.ICETransportPolicyRelay
		if config.ICEServers = relaysOver(c.config.Transport, relays); config.ICEServers == nil {
			return fmt.Errorf("%w %q", ErrNotOffered, c.config.Transport)
		}
	}
	if c.peer, err = rtc.NewPeer(newAPI(c.config.Server.Hostname(), config.ICEServers), config, 0); err != nil {
		return err
	}
	c.opened, c.broken = c.peer.Opened(), c.peer.Broken()
	c.peer.Connection.OnICECandidate(c.trickle)
	c.peer.Connection.OnICEConnectionStateChange(func(state webrtc.ICEConnectionState) {
		if state == webrtc.ICEConnectionStateFailed {
			c.end(errors.New("no path leads to the host"))
		}
	})
	return c.offer(false)
}

func newAPI(server string, relays []webrtc.ICEServer) *webrtc.API {
	ip := net.ParseIP(server)
	local := ip.IsLoopback()
	for _, relay := range relays {
		uri, err := stun.ParseURI(relay.URLs[0])
		local = local && err == nil && net.ParseIP(uri.Host).IsLoopback()
	}
	return rtc.NewAPI(slog.New(slog.DiscardHandler), func(settings *webrtc.SettingEngine) {
		// Each transport allows one kind of candidate, so no better one is worth a wait.
		settings.SetPrflxAcceptanceMinWait(0)
		settings.SetRelayAcceptanceMinWait(0)
		// pion would ask for an allocation of the IP version by which it came to the relay.
		if len(relays) > 0 {
			network := webrtc.NetworkTypeUDP4
			if RelayedHost(relays[0].Username).Addr().Is6() {
				network = webrtc.NetworkTypeUDP6
			}
			settings.SetNetworkTypes([]webrtc.NetworkType{network})
		}
		// Servers on loopback are no reason to open a socket to the network.
		if local {
			settings.SetIPFilter(ip.Equal)
		}
	})
}

// RelayedHost is the address that a relay's username leads to. It is zero for a
// username of another form.
func RelayedHost(username string) netip.AddrPort {
	claim, _ := credential.Parse(username)
	return claim.Host
}

// TransportOf is the transport that a relay's URL stands for, or empty for any other URL.
func TransportOf(url string) Transport {
	switch uri, err := stun.ParseURI(url); {
	case err != nil:
	case uri.Scheme == stun.SchemeTypeTURNS && uri.Proto == stun.ProtoTypeTCP:
		return RelayTLS
	case uri.Scheme == stun.SchemeTypeTURN && uri.Proto == stun.ProtoTypeTCP:
		return RelayTCP
	case uri.Scheme == stun.SchemeTypeTURN:
		return RelayUDP
	}
	return ""
}

func relaysOver(transport Transport, relays []broker.ICEServer) (chosen []webrtc.ICEServer) {
	for _, relay := range relays {
		urls := slices.DeleteFunc(slices.Clone(relay.URLs), func(url string) bool { return TransportOf(url) != transport })
		if len(urls) > 0 {
			chosen = append(chosen, webrtc.ICEServer{URLs: urls, Username: relay.Username, Credential: relay.Credential})
		}
	}
	return chosen
}

func (c *connection) offer(restart bool) error {
	if c.peer == nil {
		return errors.New("there is no peer connection")
	}
	c.offering.Lock()
	defer c.offering.Unlock()
	offer, err := c.peer.Connection.CreateOffer(&webrtc.OfferOptions{ICERestart: restart})
	if err != nil {
		return err
	}
	if err := c.peer.Connection.SetLocalDescription(offer); err != nil {
		return err
	}
	c.socket.Send(broker.Message{Type: broker.Offer, SDP: offer.SDP})
	return nil
}

func (c *connection) trickle(candidate *webrtc.ICECandidate) {
	if candidate == nil {
		return
	}
	c.offering.Lock()
	defer c.offering.Unlock()
	init := candidate.ToJSON()
	c.socket.Send(broker.Message{Type: broker.Candidate, Candidate: &broker.ICECandidate{
		Candidate: init.Candidate, SDPMid: init.SDPMid, SDPMLineIndex: init.SDPMLineIndex,
	}})
}

// selectedPair is nil while there is none.
func (c *connection) selectedPair() *webrtc.ICECandidatePair {
	if c.peer == nil {
		return nil
	}
	pair, _ := c.peer.Connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	return pair
}

func (c *connection) path() Transport {
	switch pair := c.selectedPair(); {
	case c.tunnelled:
		return WebSocket
	case pair == nil:
		return ""
	case pair.Local.Typ == webrtc.ICECandidateTypeRelay:
		// Only relays of this transport were offered to ICE.
		return c.config.Transport
	}
	return Direct
}

func (c *connection) dropPeer() {
	if c.peer != nil {
		c.sendBy(nil)
		c.peer.Close()
	}
	c.peer, c.opened, c.broken, c.open = nil, nil, nil, false
}
