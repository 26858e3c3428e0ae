package directory

import (
	"cmp"
	"crypto/rand"
	"iter"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// busyFloor is the share of its processors below which a node counts as idle, so
// that noise does not decide where rooms go.
const busyFloor = 0.5

// Node is a host node, here or on another server, as placement sees it.
type Node struct {
	signalling.Host
	BuiltIn bool    `json:"builtIn,omitempty"`
	Busy    float64 `json:"busy"`
	// Closed says that it takes no rooms: it is draining, or has just refused one.
	Closed bool `json:"closed,omitempty"`
	// Drained says that an operator has closed it.
	Drained bool `json:"drained,omitempty"`
	// Suspect says that it is at least halfway to being Silent.
	Suspect bool `json:"faint,omitempty"`
	Silent  bool `json:"silent,omitempty"`
}

func (n *Node) ref() record.Host {
	return record.Host{ID: n.ID, Name: n.Name, PublicName: n.PublicName, Address: n.Address, BuiltIn: n.BuiltIn}
}

// nodes yields this server's, and then those of its peers.
func (d *Directory) nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, h := range d.hosts {
			if !yield(&h.Node) {
				return
			}
		}
		for _, p := range d.peers {
			for i := range p.nodes {
				if !yield(&p.nodes[i]) {
					return
				}
			}
		}
	}
}

// leastLoaded returns the least loaded of the wanted nodes that have capacity, or nil.
func (d *Directory) leastLoaded(wanted func(*Node) bool) (best *Node) {
	for n := range d.nodes() {
		if n.Closed || d.placed[n.ID] >= n.MaxRooms || !wanted(n) {
			continue
		}
		if best == nil || cmp.Or(cmp.Compare(d.load(n), d.load(best)), cmp.Compare(n.Busy, best.Busy)) < 0 {
			best = n
		}
	}
	return best
}

// load is the share in use of a node's rooms or of its processors, whichever is more.
func (d *Directory) load(n *Node) float64 {
	rooms := float64(d.placed[n.ID]) / float64(n.MaxRooms)
	switch {
	case n.Silent:
		return 1 + rooms
	case n.Busy < busyFloor:
		return rooms
	}
	return max(rooms, n.Busy)
}

func newTab() record.Host { return record.Host{ID: rand.Text(), Tab: true} }

// idle reports a room that nobody is playing in or waiting for.
func (r *room) idle() bool {
	return len(r.players) == 0 && len(r.calls) == 0 && r.Status != nil && r.Status.Players == 0
}

// displaceIdle takes an idle room off one of the wanted nodes to make room for a match, and returns that node or
// nil. The idle room keeps its code and its checkpoints, and waits for a host.
func (d *Directory) displaceIdle(match *room, wanted func(*Node) bool) *Node {
	open := map[string]*Node{}
	for n := range d.nodes() {
		if !n.Closed && wanted(n) {
			open[n.ID] = n
		}
	}
	if match.idle() || len(open) == 0 || d.nothingIdle {
		return nil
	}
	var victim *room
	for _, r := range d.rooms {
		if r.Phase.Hosted() && r.idle() && open[r.Host.ID] != nil && (victim == nil || r.keepPriority() < victim.keepPriority()) {
			victim = r
		}
	}
	if victim == nil {
		d.nothingIdle = true
		return nil
	}
	d.Log.Info("idle room gives way to a match", "room", victim.Spec.Code)
	d.setPhase(victim, record.Released)
	return open[victim.Host.ID]
}

// keepPriority is lowest for the room to evict first: never joined, then abandoned, then by the seats held.
func (r *room) keepPriority() int {
	if !r.EverJoined {
		return 0
	}
	return 1 + r.Status.Seats
}

// offerToHost has a room opened, if it is placed on one of this server's nodes.
func (d *Directory) offerToHost(r *room) {
	if h := d.hosts[r.Host.ID]; h != nil && r.Phase == record.Opening && r.SocketSeq == 0 {
		d.bind(h, r, r.Record)
		d.open(r)
	}
}

// bind makes a host's socket the one that serves a placement.
func (d *Directory) bind(h *Host, r *room, next record.Record) {
	if r.host == h {
		r.unbind()
	}
	// Using the time outranks a SocketSeq that another server has issued and this one has not seen yet.
	next.Server, next.SocketSeq = d.self, max(r.SocketSeq+1, d.Now().UnixMicro())
	d.commit(r, next)
	r.host, h.rooms[r.Spec.Code] = h, r
	d.reconcile(r)
}

// open asks a room's host to start it, after fetching its checkpoints if need be.
func (d *Directory) open(r *room) {
	seq := r.SocketSeq
	fetched := func(checkpoints [][]byte) {
		d.mu.Lock()
		defer d.mu.Unlock()
		if r.host != nil && r.SocketSeq == seq {
			r.checkpoints = checkpoints
			d.sendOpen(r)
		}
	}
	if r.Epoch == 1 || r.Afresh || len(r.checkpoints) > 0 || !d.Backplane.FetchCheckpoints(r.Spec, fetched) {
		d.sendOpen(r)
	}
}

func (d *Directory) sendOpen(r *room) {
	// The checkpoints of many rooms at once must not overflow the socket that they share.
	r.openPending = r.host.socket.Crowded()
	if r.openPending {
		return
	}
	r.opened, r.hostMessagesAtOpen = d.Now(), r.host.messages
	open := signalling.Message{
		Type: signalling.Open, Room: r.Spec.Code, Epoch: r.Epoch, Grant: d.Issuer.Key.Seal(issuer.ForGrant, r.Grant),
		ICEServers: d.Issuer.HostServers(&r.Grant, r.opened), MarksKey: string(d.Issuer.MarksKey(&r.Spec)),
	}
	if r.Afresh {
		r.checkpoints = nil
	}
	open.Checkpoints, open.NewMatch = r.checkpoints, r.Failures >= failuresToRestart
	if !r.SleptAt.IsZero() {
		open.SleptSeconds = int64(max(r.opened.Sub(r.SleptAt), time.Second).Seconds())
	}
	if len(r.checkpoints) == 0 {
		open.Settings = &r.Spec.Settings
	}
	r.host.socket.Send(open)
}
