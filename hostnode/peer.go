package hostnode

import (
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const (
	// flushTimeout is how long the room's last message has to be acknowledged.
	flushTimeout = time.Second
	// backlogEvery is how many sends pass between looks at [maxBacklog], because each takes a lock.
	backlogEvery = 32
)

// peer is one WebRTC connection of a player, and a [gateway.Conn]. Its goroutine keeps
// the handshake away from the room's clock.
type peer struct {
	sender
	// call is the socket that offered it. The connection may outlive that.
	call   *call
	node   *Node
	number int

	candidates chan *signalling.ICECandidate
	// iceChanged is signalled when ICE changes its state or its pair.
	iceChanged chan struct{}
	closed     chan struct{}
	close      func()
	// noPath says that ICE has none, and relayed that its pair goes through a relay.
	noPath, relayed atomic.Bool

	// connection is set before the first frame arrives, and nothing is sent until then.
	connection *rtc.Peer
	// sent counts frames by channel, on the room's goroutine.
	sent [2]uint

	// These belong to the peer's goroutine. opened is nil once the handshake is over.
	opened <-chan struct{}
	// addresses are those that the node had when the offer came.
	addresses []netip.AddrPort
	filter    port.Filter
	trickled  trickleState
}

func newPeer(c *call, number int) *peer {
	n := c.uplink.node
	network := n.network.Load()
	p := &peer{
		call: c, node: n, number: number, addresses: network.addresses,
		filter:     port.Filter{Policy: network.sendPolicy, Refused: n.metrics.refused, Remaining: n.limits.candidates},
		candidates: make(chan *signalling.ICECandidate, maxQueuedCandidates), iceChanged: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	p.close = sync.OnceFunc(func() { close(p.closed) })
	return p
}

// Send implements gateway.Conn. It sends no snapshot while ICE has no path, because SCTP
// would keep them all and deliver them, stale, ahead of the first fresh one.
func (p *peer) Send(channel wire.Channel, frame []byte) {
	if channel == wire.Unreliable && p.noPath.Load() {
		return
	}
	p.connection.Send(channel, frame)
	p.sent[channel]++
	if p.sent[channel]%backlogEvery == 0 && p.connection.Backlog(channel) > maxBacklog {
		p.close()
	}
}

// Close implements gateway.Conn.
func (p *peer) Close(*gateway.Refusal) { p.close() }

func (p *peer) run(offer string) {
	r := p.call.runner
	refusal := invalid("The host could not serve this connection.")
	runRecovering(r.log, func() { refusal = p.serve(offer) })
	r.inbox.post(func(time.Duration) {
		if refusal != nil {
			p.path.Refuse(refusal)
		}
		p.path.Lost()
	})
	if p.connection != nil {
		p.connection.Close()
	}
	p.endHandshake()
	p.releaseRelay()
}

// serve returns when the connection is over, with a refusal if the player is to blame.
func (p *peer) serve(offer string) *gateway.Refusal {
	if !p.connect() {
		return nil
	}
	refusal := p.answer(offer)
	for refusal == nil {
		select {
		case candidate := <-p.candidates:
			refusal = p.addCandidate(candidate)
		case <-p.opened:
			p.endHandshake()
			p.updateRoute()
			p.connection.Listen(func(channel wire.Channel, frame []byte) { p.call.runner.inbox.deliver(&p.sender, channel, frame) })
		case <-p.iceChanged:
			p.updateRoute()
		case <-p.trickled.reflexiveChanged:
			p.trickle()
		case <-p.trickled.relayChanged:
			p.trickle()
		case err := <-p.connection.Broken():
			if errors.Is(err, rtc.ErrTooLong) {
				return gateway.Farewell(wire.CloseInvalid)
			}
			return nil
		case <-p.closed:
			if p.opened == nil {
				p.connection.Flush(flushTimeout)
			}
			return nil
		}
	}
	return refusal
}

// updateRoute follows the pair that ICE has chosen. Until the channels open, pion is still
// writing what this would read.
func (p *peer) updateRoute() {
	if p.opened != nil {
		return
	}
	pair, err := p.connection.Connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	if err == nil && pair != nil {
		p.relayed.Store(p.filter.Relayed(pair))
	}
}
