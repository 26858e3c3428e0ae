package headless

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/wire"
)

// Silence is counted in frames, and not read from a clock, so that a process that
// was stalled does not blame the link.
const (
	framesToRedial      = 6 * game.Second
	framesToFirstPacket = 60 * game.Second
)

// errNeedsJoin ends a connection whose socket cannot carry what has been asked for.
var errNeedsJoin = errors.New("only the socket that joined can change the path")

// connection is one attempt to play, from its join to its end. Its fields belong
// to the player's goroutine.
type connection struct {
	*Player
	// ended and end are the connection's own, and not the player's.
	ended context.Context
	end   context.CancelCauseFunc

	// socket is the one that joined. Once it is lost, others only attach.
	socket        *broker.Socket
	detached      bool
	attachRetries int
	news          chan news
	listeners     sync.WaitGroup
	epoch         broker.Epoch

	peer *rtc.Peer
	// A channel is nil while nothing is expected of it.
	opened <-chan struct{}
	broken <-chan error
	// offering keeps a candidate from being sent ahead of its offer.
	offering sync.Mutex
	// open says that the data channels have opened.
	open, tunnelled bool

	snapshots   uint64
	quietFrames game.Tick
}

// connect plays over one connection until it ends, and reports whether any snapshot came.
func (p *Player) connect() (played bool, _ error) {
	c := &connection{Player: p, news: make(chan news)}
	c.ended, c.end = context.WithCancelCause(p.ended)
	var err error
	if c.socket, err = broker.DialPlayer(c.ended, p.config.Server, p.config.Room); err != nil {
		c.end(err)
		return false, err
	}
	p.begin(c)
	c.listeners.Go(func() { c.listen(c.socket) })
	c.end(c.play())
	c.dropPeer()
	c.listeners.Wait()
	p.begin(nil)
	return c.snapshots > 0, context.Cause(c.ended)
}

func (c *connection) play() (err error) {
	c.socket.Send(broker.Message{
		Type: broker.Join, Protocol: wire.Version, Name: c.config.Name, Token: c.config.Token, Password: c.config.Password, Ticket: c.ticket,
	})
	frames := time.NewTicker(max(game.Tick(1).Duration(), c.config.FrameEvery))
	defer frames.Stop()
	for err == nil {
		select {
		case <-frames.C:
			err = c.watch(c.frame())
		case n := <-c.news:
			err = c.hear(&n)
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
			err = context.Cause(c.ended)
		}
	}
	return err
}

// watch follows the count of snapshots, and gives up on a host that sends none.
func (c *connection) watch(snapshots uint64) error {
	switch c.quietFrames++; {
	case snapshots > c.snapshots:
		c.snapshots, c.quietFrames = snapshots, 0
		c.playsAt(c.epoch)
	case c.quietFrames >= framesToFirstPacket, c.quietFrames >= framesToRedial && c.snapshots > 0:
		return errors.New("the host is silent")
	}
	return nil
}

func (c *connection) hear(n *news) error {
	if n.lost == nil {
		return c.obey(&n.message)
	}
	if !c.open {
		return fmt.Errorf("the signalling socket closed: %w", n.lost)
	}
	c.detached = true
	c.attach()
	return nil
}

func (c *connection) obey(m *broker.Message) error {
	if c.config.Overhear != nil {
		c.config.Overhear(*m)
	}
	switch {
	case m.Type == broker.Moved:
		return errMoved
	case m.Type == broker.Attached:
		c.attachRetries = 0
	case m.Type == broker.Error && !c.detached:
		return m.Refusal()
	case m.Type == broker.Seated:
		return c.sit(m)
	case m.Type == broker.Answer && c.peer != nil:
		return c.peer.Describe(webrtc.SDPTypeAnswer, m.SDP)
	case m.Type == broker.Candidate && c.peer != nil:
		return c.peer.AddCandidate(m.Candidate)
	}
	return nil
}

func (c *connection) sit(seated *broker.Message) error {
	c.epoch, c.ticket = seated.Epoch, seated.Ticket
	switch {
	case c.transport == WebSocket, c.transport == Any && seated.TunnelOnly:
		return c.tunnel()
	case seated.TunnelOnly:
		return fmt.Errorf("%w %q, only %q", ErrNotOffered, c.transport, WebSocket)
	}
	return c.dial(seated.ICEServers)
}

func (c *connection) tunnel() error {
	if c.transport = WebSocket; c.detached {
		return errNeedsJoin
	}
	c.dropPeer()
	c.tunnelled = true
	c.socket.Send(broker.Message{Type: broker.Tunnel})
	c.sendBy(func(channel wire.Channel, data []byte) { c.socket.SendUp(broker.Packet{Channel: channel, Data: data}) })
	return nil
}

func (c *connection) dial(relays []broker.ICEServer) (err error) {
	var config webrtc.Configuration
	switch {
	case c.transport == Any:
		config.ICEServers = relaysOver(Any, relays)
	case c.transport != Direct:
		config.ICETransportPolicy = webrtc.ICETransportPolicyRelay
		if config.ICEServers = relaysOver(c.transport, relays); config.ICEServers == nil {
			return fmt.Errorf("%w %q", ErrNotOffered, c.transport)
		}
	case c.config.Punch:
		config.ICEServers = stunServers(relays)
	}
	if c.peer, err = rtc.NewPeer(newAPI(c.config.Server.Hostname(), c.transport, config.ICEServers), config, 0); err != nil {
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

func (c *connection) offer(restart bool) error {
	switch {
	case c.peer == nil:
		return errors.New("there is no peer connection")
	case c.detached:
		return errNeedsJoin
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

// selectedPair is nil while there is none. Until the channels open, pion is still
// writing what it would read.
func (c *connection) selectedPair() *webrtc.ICECandidatePair {
	if !c.open {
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
	case pair.Local.Typ != webrtc.ICECandidateTypeRelay && pair.Remote.Typ != webrtc.ICECandidateTypeRelay:
		return Direct
	case c.transport == Any || c.transport == Direct:
		return RelayUDP
	}
	// Only relays of this transport were offered to ICE.
	return c.transport
}

func (c *connection) dropPeer() {
	if c.peer != nil {
		c.sendBy(nil)
		c.peer.Close()
	}
	c.peer, c.opened, c.broken, c.open = nil, nil, nil, false
}
