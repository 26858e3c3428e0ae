package directory

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// peer is another signalling server.
type peer struct {
	nodes []Node
	quiet time.Duration
}

// Envelope carries a call's message or packet between two servers, or else a player's report or an operator's business.
type Envelope struct {
	From    string              `json:"from"`
	Call    signalling.Call     `json:"call"`
	Up      bool                `json:"up,omitempty"`
	Message *signalling.Message `json:"message,omitempty"`
	Packet  *signalling.Packet  `json:"packet,omitempty"`
	Report  *playerReport       `json:"report,omitempty"`
	// Who comes with a join.
	Who    admin.Player `json:"who,omitzero"`
	Roster *roster      `json:"roster,omitempty"`
	Order  *Order       `json:"order,omitempty"`
}

// Reliable reports whether the envelope must not be dropped.
func (e *Envelope) Reliable() bool { return e.Packet == nil || e.Packet.Channel == wire.Reliable }

func (d *Directory) sendToPeer(to remoteEnd, e Envelope) {
	e.From, e.Call = d.self, to.number
	d.Backplane.Send(to.server, &e)
}

// Receive handles an envelope from another server.
func (d *Directory) Receive(e *Envelope) {
	d.mu.Lock()
	defer d.mu.Unlock()
	from := remoteEnd{e.From, e.Call}
	switch c := d.calls[e.Call]; {
	case e.Report != nil:
		d.recordReport(e.Report)
	case e.Roster != nil:
		d.receiveRoster(e.From, e.Roster)
	case e.Order != nil:
		d.obey(e.Order, false)
	case e.Up:
		d.receiveUp(from, e)
	case c == nil || c.player == nil || c.remote != from:
	case e.Message != nil:
		d.toPlayer(c, e.Message)
	case e.Packet != nil:
		d.packetToPlayer(c, *e.Packet)
	}
}

func (d *Directory) receiveUp(from remoteEnd, e *Envelope) {
	c, m := d.remoteCalls[from], e.Message
	if c == nil && m != nil && m.Type == signalling.Join {
		c = d.startRemoteCall(from, m, e.Who)
	}
	hangup := m != nil && m.Type == signalling.Hangup
	switch {
	case c == nil && !hangup:
		d.sendToPeer(from, Envelope{Message: &signalling.Message{Type: signalling.Hangup}})
	case c == nil:
	case hangup:
		d.toHost(c, *m)
		d.endCall(c)
	case c.crowded() && e.Reliable():
		d.toPlayer(c, new(hostBusy().Message()))
	case m != nil:
		d.toHost(c, *m)
	case e.Packet != nil:
		d.packetToHost(c, *e.Packet)
	}
}

// startRemoteCall returns nil if the room is no longer where the other server thinks.
func (d *Directory) startRemoteCall(from remoteEnd, join *signalling.Message, who admin.Player) *call {
	r := d.rooms[join.Room]
	if r == nil || r.host == nil || r.Epoch != join.Epoch {
		return nil
	}
	if d.peers[from.server] == nil {
		d.peers[from.server] = &peer{}
	}
	c := &call{room: r, remote: from, who: who}
	d.startCall(c)
	return c
}

// UpdatePeer records another server's heartbeat, and reports whether the server is new.
func (d *Directory) UpdatePeer(server string, nodes []Node) (first bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if server == d.self || server == "" || d.partitioned {
		return false
	}
	first = d.peers[server] == nil
	d.peers[server] = &peer{nodes: nodes}
	if first {
		d.reconcileAll()
	}
	d.notifyChanged()
	return first
}

// RemovePeer forgets a server that is leaving, and ends the calls through it.
func (d *Directory) RemovePeer(server string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.peers[server] != nil {
		delete(d.peers, server)
		d.reconcileAll()
	}
}

func (d *Directory) tickPeers(step time.Duration) {
	for server, p := range d.peers {
		p.quiet += step
		if p.quiet > d.Limits.PeerSilence {
			d.Log.Warn("another signalling server has gone silent", "server", server)
			delete(d.peers, server)
			d.reconcileAll()
		} else if p.quiet > d.Limits.PeerSilence/2 {
			for i := range p.nodes {
				p.nodes[i].Suspect = true
			}
		}
	}
}

func (d *Directory) reconcileAll() {
	for _, r := range d.rooms {
		d.reconcile(r)
	}
}

// LeavePeers ends every call through another server, because envelopes may have been lost.
func (d *Directory) LeavePeers() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.partitioned = true
	clear(d.peers)
	d.reconcileAll()
}

// JoinPeers gives this server a new name, which tells its peers that its old calls
// are over, and claims its rooms under that name.
func (d *Directory) JoinPeers(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.self, d.partitioned = name, false
	for code, r := range d.rooms {
		if r.host != nil {
			// The host's socket is the same, and so are the calls on it.
			r.Server, r.SocketSeq = name, max(r.SocketSeq+1, d.Now().UnixMicro())
			for c := range r.calls {
				c.socketSeq = r.SocketSeq
			}
		}
		d.Backplane.CheckpointsChanged(code)
		d.Backplane.RecordChanged(code)
	}
}

// OwnNodes lists the nodes that are connected to this server.
func (d *Directory) OwnNodes() (nodes []Node) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, h := range d.hosts {
		nodes = append(nodes, h.Node)
	}
	return nodes
}
