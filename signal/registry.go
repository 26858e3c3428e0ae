package signal

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/broker"
)

// host is one socket of a host node or of a tab. A node that reconnects is a new
// host with the same ID.
type host struct {
	socket *broker.Socket
	// tab is nil for a node.
	tab *tab
	// unmistakable says that no other node can have its name and address. Two on
	// different private networks can.
	unmistakable bool
	// quiet is the time since its last frame.
	quiet atomic.Int64

	// The directory's lock guards the fields below.
	node
	draining bool
	rooms    map[string]*room
	// heeded counts what it has said of itself and its rooms.
	heeded uint64
}

func (h *host) quietFor(step time.Duration) time.Duration {
	return time.Duration(h.quiet.Add(int64(step)))
}

// dismiss tells a host why a room that it held is no longer its own.
func (h *host) dismiss(last, next *record) {
	switch {
	case next.Phase == ended:
		h.close(&last.grant, roomEnded())
	case next.Phase == released || !last.same(&next.grant):
		h.close(&last.grant, roomMoved())
	default:
		// The host has a newer socket, or must prove on one that it is there.
		h.socket.Finish()
	}
}

func (h *host) close(g *grant, why *broker.Refusal) {
	if h.tab != nil {
		h.socket.Refuse(why)
		return
	}
	h.socket.Send(broker.Message{Type: broker.Close, Room: g.Charter.Code, Epoch: g.Epoch, Code: why.Code})
}

func roomMoved() *broker.Refusal {
	return broker.RoomMoved.Because("This room has moved to another host.")
}

// register adds a node, and gives it back those of its rooms that have not moved on.
func (d *directory) register(h *host, announced []grant) {
	d.mu.Lock()
	defer d.mu.Unlock()
	// A node can notice a dead connection before this server does.
	if old := d.hosts[h.ID]; old != nil {
		old.socket.Finish()
		for _, r := range old.rooms {
			r.unbind()
		}
	}
	d.hosts[h.ID] = h
	welcome := broker.Message{Type: broker.Welcome, ICEServers: d.issuer.stun()}
	kept := map[string]*grant{}
	var stale []*grant
	for i := range announced {
		switch g := &announced[i]; {
		case d.outdated(g):
			stale = append(stale, g)
		case kept[g.Charter.Code] == nil && d.mayResume(g):
			kept[g.Charter.Code], welcome.Rooms = g, append(welcome.Rooms, g.Charter.Code)
		}
	}
	h.socket.Send(welcome)
	for _, g := range stale {
		h.close(g, roomMoved())
	}
	for _, g := range kept {
		g.Host = h.venue()
		d.resume(h, g)
	}
	d.reviewRooms(h)
	d.backplane.nodesChanged()
	d.stir()
}

// outdated reports whether a room has gone on without a placement.
func (d *directory) outdated(g *grant) bool {
	r := d.rooms[g.Charter.Code]
	if r == nil || r.Charter.ID != g.Charter.ID {
		return false
	}
	return r.Epoch > g.Epoch || r.Epoch == g.Epoch && (r.Host.ID != g.Host.ID || r.Phase == released)
}

// mayResume is false when the code has become another room's.
func (d *directory) mayResume(g *grant) bool {
	r := d.rooms[g.Charter.Code]
	return r == nil || r.Charter.ID == g.Charter.ID || !r.alive()
}

// resume takes a host's word, which its grant backs, that it runs a room.
func (d *directory) resume(h *host, g *grant) {
	r := d.roomAt(g.Charter.Code)
	next := record{grant: *g, Phase: opening}
	if r.Charter.ID == g.Charter.ID && r.Status != nil {
		next.Phase, next.Status, next.Joined, next.Barred = running, r.Status, r.Joined, r.Barred
	}
	d.hold(h, r, next)
}

// reviewRooms finds work for a node that has just come.
func (d *directory) reviewRooms(h *host) {
	for _, r := range d.rooms {
		// A forerunner of this node has gone for good, so its rooms need no grace.
		succeeded := r.Host.Name == h.Name && r.Host.Address == h.Address && h.unmistakable && d.peers[r.Server] == nil && !d.cutOff
		if r.Phase.hosted() && r.Link != 0 && r.host == nil && (r.Host.ID == h.ID || succeeded) {
			d.giveUpWaiting(r, released)
		}
		d.offerToHost(r)
	}
	d.findHosts()
}

// lose takes note of a host whose socket has closed. That may be all that is wrong with
// it, so its rooms move only as their players' reports allow.
func (d *directory) lose(h *host) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.hosts[h.ID] == h {
		delete(d.hosts, h.ID)
		d.backplane.nodesChanged()
	}
	for _, r := range h.rooms {
		failures := d.failuresNow(r)
		r.unbind()
		d.vacate(r, lost, failures, "lost")
		d.askPlayers(r)
	}
}

// heed acts on what a host says of itself or of one of its own rooms.
func (d *directory) heed(h *host, m *broker.Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h.heeded++
	r := h.rooms[m.Room]
	if r != nil {
		r.inquiry.heardHost()
	}
	switch {
	case m.Type == broker.Load || m.Type == broker.Drain:
		d.noteUsage(h, m)
	case r == nil || m.Epoch != 0 && m.Epoch != r.Epoch:
	case m.Type == broker.Report:
		next := r.record
		next.Phase, next.Status, next.Joined = running, m.Status, r.Joined || m.Status.Seats > 0
		d.commit(r, next)
	case m.Type == broker.Checkpoint:
		d.keepCheckpoint(r, m)
	case m.Type == broker.Close:
		r.unbind()
		d.closedByHost(h, r, m.Refusal())
		if h.tab != nil {
			h.socket.Finish()
		}
	}
}

func (d *directory) noteUsage(h *host, m *broker.Message) {
	h.draining = h.draining || m.Type == broker.Drain
	if m.Usage != nil {
		h.Busy = min(max(m.Usage.Busy, 0), 1)
		if m.Usage.MaxRooms > 0 {
			h.MaxRooms = m.Usage.MaxRooms
		}
	}
	if h.Closed != h.draining && h.tab == nil {
		d.backplane.nodesChanged()
	}
	h.Closed = h.draining
}

func (d *directory) keepCheckpoint(r *room, m *broker.Message) {
	if len(r.checkpoints) == 0 || !slices.Equal(r.checkpoints[0], m.Data) {
		r.checkpoints = append([][]byte{m.Data}, r.checkpoints[:min(len(r.checkpoints), 1)]...)
		d.backplane.checkpointed(r.Charter.Code)
	}
	if m.Final {
		d.vacate(r, released, 0, "drained")
	} else if r.Failures > 0 && d.failuresNow(r) == 0 {
		next := r.record
		next.Failures = 0
		d.commit(r, next)
	}
}

func (d *directory) closedByHost(h *host, r *room, why *broker.Refusal) {
	restoring := r.Phase == opening && r.Status != nil
	switch {
	case restoring && why.Code == broker.Busy:
		// Its next load says that it is worth asking again.
		h.Closed = true
		d.vacate(r, released, r.Failures, "refused")
	case restoring && len(r.checkpoints) > 0:
		d.log.Warn("no checkpoint restores, so the room starts afresh", "room", r.Charter.Code, "reason", why.Text)
		d.vacate(r, released, failuresToRestart, "refused")
	default:
		d.end(r, why)
	}
}
