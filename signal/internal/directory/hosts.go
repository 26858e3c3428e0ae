package directory

import (
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Host is one socket of a host node or of a tab. A node that reconnects is a new
// host with the same ID.
type Host struct {
	socket *signalling.Socket
	isTab  bool
	// unique says that no other node can have its name and address. Two on
	// different private networks can.
	unique bool
	// quiet is the time since its last frame.
	quiet atomic.Int64

	// The directory's lock guards the fields below.
	Node
	draining bool
	rooms    map[string]*room
	// messages counts what it has said of itself and its rooms.
	messages uint64
}

func (h *Host) quietFor(step time.Duration) time.Duration {
	return time.Duration(h.quiet.Add(int64(step)))
}

// revoke tells a host why a room that it held is no longer its own.
func (h *Host) revoke(last, next *record.Record) {
	switch {
	case next.Phase == record.Ended:
		h.close(&last.Grant, RoomEnded())
	case next.Phase == record.Released || !last.SamePlacement(&next.Grant):
		h.close(&last.Grant, roomMoved())
	default:
		// The host has a newer socket, or must prove on one that it is there.
		h.socket.Finish()
	}
}

func (h *Host) close(g *record.Grant, why *signalling.Refusal) {
	if h.isTab {
		h.socket.Refuse(why)
		return
	}
	h.socket.Send(signalling.Message{Type: signalling.Close, Room: g.Spec.Code, Epoch: g.Epoch, Code: why.Code})
}

func roomMoved() *signalling.Refusal {
	return signalling.RoomMoved.Because("This room has moved to another host.")
}

// AddNode adds a node, and gives it back those of its rooms that have not moved on.
func (d *Directory) AddNode(socket *signalling.Socket, identity signalling.Host, builtIn bool, announced []record.Grant) *Host {
	h := &Host{Node: Node{Host: identity}, socket: socket, rooms: map[string]*room{}}
	h.unique = h.Address.IsValid() && builtIn || ipclass.NewPolicy(nil).Allows(h.Address.Addr())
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
	welcome := signalling.Message{Type: signalling.Welcome, ICEServers: d.Issuer.STUNServers()}
	kept := map[string]*record.Grant{}
	var stale []*record.Grant
	for i := range announced {
		switch g := &announced[i]; {
		case d.outdated(g):
			stale = append(stale, g)
		case kept[g.Spec.Code] == nil && d.mayResume(g):
			kept[g.Spec.Code], welcome.Rooms = g, append(welcome.Rooms, g.Spec.Code)
		}
	}
	h.socket.Send(welcome)
	for _, g := range stale {
		h.close(g, roomMoved())
	}
	for _, g := range kept {
		g.Host = h.ref()
		d.resume(h, g)
	}
	d.offerRooms(h)
	d.Backplane.NodesChanged()
	d.notifyChanged()
	return h
}

// AddTab gives a tab its room. One that this server does not know comes back only
// early in its run, for later it must have ended. It counts again against the tab's address.
func (d *Directory) AddTab(socket *signalling.Socket, g *record.Grant, welcome *signalling.Message, early bool, acquireRoom func() (release func(), _ error)) (*Host, error) {
	h := &Host{socket: socket, isTab: true, rooms: map[string]*room{}}
	d.mu.Lock()
	defer d.mu.Unlock()
	r, runs := d.rooms[g.Spec.Code], len(welcome.Rooms) > 0
	forgotten := r == nil || !r.Alive()
	switch {
	case d.outdated(g):
		return nil, roomMoved()
	case !d.mayResume(g), forgotten && !runs, forgotten && r != nil && r.Spec.ID == g.Spec.ID:
		return nil, RoomEnded()
	case forgotten && !early && d.partitioned:
		// Another server may know the room.
		return nil, HostAway()
	case forgotten && !early:
		return nil, RoomEnded()
	case !runs && r.Epoch == g.Epoch && r.Phase != record.Opening:
		// The tab has lost the room's state, so its players need a new epoch.
		d.unassign(r, record.Released, r.Failures, "lost")
		return nil, roomMoved()
	case !runs:
		h.socket.Send(*welcome)
		next := r.Record
		next.Grant, next.Phase = *g, record.Opening
		d.bind(h, r, next)
		d.open(r)
		return h, nil
	}
	var release func()
	if forgotten {
		var err error
		if release, err = acquireRoom(); err != nil {
			return nil, err
		}
	}
	h.socket.Send(*welcome)
	d.resume(h, g)
	if forgotten {
		d.rooms[g.Spec.Code].release = release
	}
	return h, nil
}

// outdated reports whether a room has gone on without a placement.
func (d *Directory) outdated(g *record.Grant) bool {
	r := d.rooms[g.Spec.Code]
	if r == nil || r.Spec.ID != g.Spec.ID {
		return false
	}
	return r.Epoch > g.Epoch || r.Epoch == g.Epoch && (r.Host.ID != g.Host.ID || r.Phase == record.Released)
}

// mayResume is false when the code has become another room's.
func (d *Directory) mayResume(g *record.Grant) bool {
	r := d.rooms[g.Spec.Code]
	return r == nil || r.Spec.ID == g.Spec.ID || !r.Alive()
}

// resume takes a host's word, which its grant backs, that it runs a room.
func (d *Directory) resume(h *Host, g *record.Grant) {
	r := d.getOrAddRoom(g.Spec.Code)
	next := record.Record{Grant: *g, Phase: record.Opening}
	if r.Spec.ID == g.Spec.ID && r.Status != nil {
		next.Phase, next.Status, next.EverJoined, next.Barred = record.Running, r.Status, r.EverJoined, r.Barred
	}
	d.bind(h, r, next)
}

// offerRooms finds work for a node that has just come.
func (d *Directory) offerRooms(h *Host) {
	for _, r := range d.rooms {
		// A forerunner of this node has gone for good, so its rooms need no grace.
		succeeded := r.Host.Name == h.Name && r.Host.Address == h.Address && h.unique && d.peers[r.Server] == nil && !d.partitioned
		if r.Phase.Hosted() && r.SocketSeq != 0 && r.host == nil && (r.Host.ID == h.ID || succeeded) {
			d.setPhase(r, record.Released)
		}
		d.offerToHost(r)
	}
	d.findHosts()
}

// RemoveHost takes note of a host whose socket has closed. That may be all that is wrong with
// it, so its rooms move only as their players' reports allow.
func (d *Directory) RemoveHost(h *Host) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.hosts[h.ID] == h {
		delete(d.hosts, h.ID)
		d.Backplane.NodesChanged()
	}
	for _, r := range h.rooms {
		failures := d.failuresIfEnded(r)
		r.unbind()
		d.unassign(r, record.Lost, failures, "lost")
		d.askPlayers(r)
	}
}
