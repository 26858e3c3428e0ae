package directory

import (
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Host is one socket of a host node or of a tab. A node that reconnects is a new host with the same ID.
type Host struct {
	socket *signalling.Socket
	isTab  bool
	// pass is that of a tab's own player.
	pass *Pass
	// quiet is the time since its last frame.
	quiet atomic.Int64

	// The directory's lock guards the fields below.
	Node
	draining bool
	rooms    map[string]*room
	// messages counts its messages about itself and its rooms.
	messages uint64
	// player and client are those of a tab's own player, and tabRoom is the room that it came to host.
	player  admin.Player
	client  ipclass.Client
	tabRoom *room
}

// unique reports whether no other node can have its name and address, as one on another private network could.
func (h *Host) unique() bool {
	return h.Address.IsValid() && h.BuiltIn || ipclass.NewPolicy(nil).Allows(h.Address.Addr())
}

// tickSilence adds a step to the host's silence, and judges that against a limit.
func (h *Host) tickSilence(step, limit time.Duration) {
	quiet := time.Duration(h.quiet.Add(int64(step)))
	h.Suspect, h.Silent = quiet > limit/2, quiet > limit
}

// revoke tells a host that a room is no longer bound to this socket.
func (h *Host) revoke(last, next *record.Record) {
	switch {
	case next.Phase == record.Ended:
		h.close(&last.Grant, RoomEnded())
	case next.Phase == record.Released || next.Phase == record.Asleep || !last.SamePlacement(&next.Grant):
		h.close(&last.Grant, roomMoved())
	default:
		// The host has a newer socket, or must reconnect to show that it is alive.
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
	h := &Host{Node: Node{Host: identity, BuiltIn: builtIn}, socket: socket, rooms: map[string]*room{}}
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

// readdress follows a node to a new address, which the relay credentials of its rooms must name.
func (d *Directory) readdress(h *Host, address netip.AddrPort) {
	h.Address = address
	for _, r := range h.rooms {
		next := r.Record
		next.Host.Address = address
		d.commit(r, next)
	}
	d.Backplane.NodesChanged()
}

// AddTab binds a room to the tab that hosts it, which runs it already or is to open it. A room that this server does
// not know is accepted only early, just after a start: later it must have ended.
func (d *Directory) AddTab(socket *signalling.Socket, g *record.Grant, pass *Pass, runs, early bool) (*Host, error) {
	h := &Host{socket: socket, isTab: true, pass: pass, rooms: map[string]*room{}}
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[g.Spec.Code]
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
		h.socket.Send(d.tabWelcome(pass, &r.Spec))
		next := r.Record
		next.Grant, next.Phase = *g, record.Opening
		d.bind(h, r, next)
		d.open(r)
		return h, nil
	}
	spec := &g.Spec
	if !forgotten {
		spec = &r.Spec
	} else if err := d.checkQuota(spec); err != nil {
		return nil, err
	}
	welcome := d.tabWelcome(pass, spec)
	welcome.Rooms = []string{spec.Code}
	h.socket.Send(welcome)
	d.resume(h, g)
	return h, nil
}

func (d *Directory) tabWelcome(pass *Pass, spec *record.Spec) signalling.Message {
	welcome := d.renewal(signalling.Welcome, pass, spec)
	welcome.Token, welcome.Browser = pass.SeatToken, pass.Browser
	return welcome
}

// outdated reports whether a grant's placement has been replaced or released.
func (d *Directory) outdated(g *record.Grant) bool {
	r := d.rooms[g.Spec.Code]
	sameRoom := r != nil && r.Spec.ID == g.Spec.ID
	return sameRoom && (r.Epoch > g.Epoch || r.Epoch == g.Epoch && (r.Host.ID != g.Host.ID || r.Phase == record.Released || r.Phase == record.Asleep))
}

// mayResume is false when the room has been deleted, or its code has become another room's.
func (d *Directory) mayResume(g *record.Grant) bool {
	r := d.rooms[g.Spec.Code]
	return r == nil || r.Spec.ID == g.Spec.ID && !r.deleted || r.Spec.ID != g.Spec.ID && !r.Alive()
}

// resume binds a room to a host that still runs it, as its grant proves.
func (d *Directory) resume(h *Host, g *record.Grant) {
	r := d.getOrAddRoom(g.Spec.Code)
	next := record.Record{Grant: *g, Phase: record.Opening}
	if r.Spec.ID == g.Spec.ID && r.Status != nil {
		next.Phase, next.Status, next.EverJoined, next.Barred = record.Running, r.Status, r.EverJoined, r.Barred
	}
	d.bind(h, r, next)
}

// offerRooms gives a node that has just registered any rooms that wait for it, or for any host.
func (d *Directory) offerRooms(h *Host) {
	for _, r := range d.rooms {
		// If this node is the room's host after a restart, the old process will not come back.
		samePlace := r.Host.Address == h.Address && h.unique() || r.Host.BuiltIn && h.BuiltIn
		restarted := r.Host.Name == h.Name && samePlace && d.peers[r.Server] == nil && !d.partitioned
		if r.Phase.Hosted() && r.SocketSeq != 0 && r.host == nil && (r.Host.ID == h.ID || restarted) {
			d.setPhase(r, record.Released)
		}
		d.offerToHost(r)
	}
	d.findHosts()
}

// RemoveHost follows the end of a host's socket. The host may still be running, so its rooms move only as their
// players' reports allow.
func (d *Directory) RemoveHost(h *Host) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if h.tabRoom != nil {
		d.logPresence("player left", h.tabRoom, h.player)
	}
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
