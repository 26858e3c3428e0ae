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
	"github.com/volley-game/volley/internal/transport/sctp"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// settleTimeout is how long the room's last message has to be acknowledged.
const settleTimeout = time.Second

// peer is one WebRTC connection of a player, and a [gateway.Conn]. Its goroutine keeps
// the handshake away from the room's clock.
type peer struct {
	sender
	// call is the socket that offered it. The connection may outlive that.
	call   *call
	node   *Node
	number int

	candidates chan *signalling.ICECandidate
	closed     chan struct{}
	close      func()
	// relayed says that the pair that ICE has selected goes through a relay.
	relayed atomic.Bool

	// connection is set before the first frame arrives, and nothing is sent until then.
	connection *port.Peer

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
		candidates: make(chan *signalling.ICECandidate, maxQueuedCandidates), closed: make(chan struct{}),
	}
	p.close = sync.OnceFunc(func() { close(p.closed) })
	return p
}

// Send implements gateway.Conn.
func (p *peer) Send(channel wire.Channel, frame []byte) {
	p.call.runner.outbox.Send(p.connection, channel, frame)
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
			if candidate != nil {
				refusal = p.addCandidate(candidate.Candidate)
			}
			// The selected pair may turn out to be a relay's.
			p.updateRoute()
		case <-p.opened:
			p.endHandshake()
		case <-p.connection.Moved():
			p.updateRoute()
		case <-p.trickled.reflexiveChanged:
			p.trickle()
		case <-p.trickled.relayChanged:
			p.trickle()
		case err := <-p.connection.Broken():
			if errors.Is(err, sctp.ErrTooLong) {
				return gateway.Farewell(wire.CloseInvalid)
			}
			return nil
		case <-p.closed:
			if p.opened == nil {
				p.connection.Settle(settleTimeout)
			}
			return nil
		}
	}
	return refusal
}

// updateRoute follows the pair that ICE has selected.
func (p *peer) updateRoute() {
	if pair := p.connection.Pair(); pair != nil {
		p.relayed.Store(p.filter.Relayed(pair))
	}
}
