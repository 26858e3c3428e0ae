package signal

import (
	"context"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/seal"
	"github.com/volley-game/volley/internal/wire"
)

// backplane is what lies behind a directory: other servers, or a file, or nothing.
// The directory changes first and the backplane follows, so that no match waits for it.
type backplane interface {
	// start fills the directory, and returns the key to use in place of this one.
	start(ctx context.Context, own seal.Key) (seal.Key, error)
	// run keeps up until the context ends, and then writes what is left.
	run(ctx context.Context)

	// These are called with the directory's lock held, and do not block.
	changed(code string)
	checkpointed(code string)
	nodesChanged()
	post(server string, l *letter)
	// fetchCheckpoints calls use with that lock held, now or later, unless it fails.
	fetchCheckpoints(c charter, use func([][]byte))

	// lookUp fetches a room that may be too new to have been heard of.
	lookUp(ctx context.Context, code string)
	// flush waits a short while for other servers to be able to find a room.
	flush(ctx context.Context, code string)
}

// peer is another signalling server.
type peer struct {
	nodes []node
	quiet time.Duration
}

// letter carries a call's message or packet between two servers, or else a player's report.
type letter struct {
	From    string          `json:"from"`
	Call    broker.Call     `json:"call"`
	Up      bool            `json:"up,omitempty"`
	Message *broker.Message `json:"message,omitempty"`
	Packet  *broker.Packet  `json:"packet,omitempty"`
	Report  *playerReport   `json:"report,omitempty"`
}

func (l *letter) reliable() bool { return l.Packet == nil || l.Packet.Channel == wire.Reliable }

func (d *directory) post(to farEnd, l letter) {
	l.From, l.Call = d.self, to.number
	d.backplane.post(to.server, &l)
}

// receive takes a letter from another server.
func (d *directory) receive(l *letter) {
	d.mu.Lock()
	defer d.mu.Unlock()
	from := farEnd{l.From, l.Call}
	if l.Report != nil {
		d.weighReport(l.Report)
		return
	}
	if l.Up {
		d.receiveUp(from, l)
		return
	}
	switch c := d.calls[l.Call]; {
	case c == nil || c.player == nil || c.far != from:
	case l.Message != nil:
		d.toPlayer(c, l.Message)
	case l.Packet != nil:
		d.packetToPlayer(c, *l.Packet)
	}
}

func (d *directory) receiveUp(from farEnd, l *letter) {
	c, m := d.farCalls[from], l.Message
	if c == nil && m != nil && m.Type == broker.Join {
		c = d.startFarCall(from, m)
	}
	hangup := m != nil && m.Type == broker.Hangup
	switch {
	case c == nil && !hangup:
		d.post(from, letter{Message: &broker.Message{Type: broker.Hangup}})
	case c == nil:
	case hangup:
		d.toHost(c, *m)
		d.endCall(c)
	case c.crowded() && l.reliable():
		d.toPlayer(c, new(hostBusy().Message()))
	case m != nil:
		d.toHost(c, *m)
	case l.Packet != nil:
		d.packetToHost(c, *l.Packet)
	}
}

// startFarCall returns nil if the room is no longer where the other server thinks.
func (d *directory) startFarCall(from farEnd, join *broker.Message) *call {
	r := d.rooms[join.Room]
	if r == nil || r.host == nil || r.Epoch != join.Epoch {
		return nil
	}
	if d.peers[from.server] == nil {
		d.peers[from.server] = &peer{}
	}
	c := &call{room: r, far: from}
	d.startCall(c)
	return c
}

// hearPeer notes that a server is there with these nodes, and reports whether that is news.
func (d *directory) hearPeer(server string, nodes []node) (first bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if server == d.self || server == "" || d.cutOff {
		return false
	}
	first = d.peers[server] == nil
	d.peers[server] = &peer{nodes: nodes}
	if first {
		d.settleAll()
	}
	d.stir()
	return first
}

func (d *directory) losePeer(server string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.peers[server] != nil {
		delete(d.peers, server)
		d.settleAll()
	}
}

func (d *directory) tendPeers(step time.Duration) {
	for server, p := range d.peers {
		if p.quiet += step; p.quiet > d.limits.peerSilence {
			d.log.Warn("another signalling server has gone silent", "server", server)
			delete(d.peers, server)
			d.settleAll()
		} else if p.quiet > d.limits.peerSilence/2 {
			for i := range p.nodes {
				p.nodes[i].Faint = true
			}
		}
	}
}

func (d *directory) settleAll() {
	for _, r := range d.rooms {
		d.settle(r)
	}
}

// leavePeers ends every call through another server, for letters may have been lost.
func (d *directory) leavePeers() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.cutOff = true
	clear(d.peers)
	d.settleAll()
}

// joinPeers gives this server a new name, which tells its peers that its old calls
// are over, and claims its rooms under that name.
func (d *directory) joinPeers(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.self, d.cutOff = name, false
	for code, r := range d.rooms {
		if r.host != nil {
			// The host's socket is the same, and so are the calls on it.
			r.Server, r.Link = name, max(r.Link+1, d.now().UnixMicro())
			for c := range r.calls {
				c.link = r.Link
			}
		}
		d.backplane.checkpointed(code)
		d.backplane.changed(code)
	}
}

func (d *directory) ownNodes() (nodes []node) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, h := range d.hosts {
		nodes = append(nodes, h.node)
	}
	return nodes
}

// await waits a limited time for a condition that changes as hosts come and rooms change phase.
func (d *directory) await(ctx context.Context, limit time.Duration, holds func() bool) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for {
		d.mu.RLock()
		stirred := d.stirred
		d.mu.RUnlock()
		if holds() {
			return
		}
		select {
		case <-stirred:
		case <-ctx.Done():
			return
		}
	}
}
