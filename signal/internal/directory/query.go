package directory

import (
	"cmp"
	"context"
	"time"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/signal/internal/record"
)

// Find returns the record of the room that has or has had a code. Its phase is empty if there is none.
func (d *Directory) Find(code string) record.Record {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[cmp.Or(d.invites[code], code)]; r != nil {
		return r.Record
	}
	return record.Record{}
}

// HasPlayerFrom reports whether someone at an address is in a room.
func (d *Directory) HasPlayerFrom(code string, client ipclass.Client) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		for p := range r.players {
			if p.Client == client {
				return true
			}
		}
	}
	return false
}

// EachPublic visits the public rooms that can be joined now. It holds the lock meanwhile.
func (d *Directory) EachPublic(visit func(*record.Record)) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, r := range d.rooms {
		if r.Spec.Public && d.ready(r) {
			visit(&r.Record)
		}
	}
}

// Stats counts what a directory holds at one moment.
type Stats struct {
	// Rooms are awake, and Players are the people in them, as this server's hosts report.
	Rooms, Players int
	// Sockets are the players' sockets on this server, and Peers the other servers.
	Sockets, Peers int
	// Hosts are the nodes on this server, and Crowded those of them whose socket is backed up.
	Hosts, Crowded int
	// Nodes are those of this server and of its peers.
	Nodes []Node
}

// Stats walks every room, under the read lock.
func (d *Directory) Stats() Stats {
	d.mu.RLock()
	defer d.mu.RUnlock()
	s := Stats{Hosts: len(d.hosts), Peers: len(d.peers)}
	for _, r := range d.rooms {
		s.Sockets += len(r.players)
		if r.Awake() {
			s.Rooms++
		}
		if r.host != nil && r.Phase == record.Running {
			s.Players += r.Status.Players
		}
	}
	for _, h := range d.hosts {
		if h.socket.Crowded() {
			s.Crowded++
		}
	}
	for n := range d.nodes() {
		s.Nodes = append(s.Nodes, *n)
	}
	return s
}

// Await waits a limited time for a condition that changes as hosts come and rooms change phase.
func (d *Directory) Await(ctx context.Context, limit time.Duration, holds func() bool) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for {
		d.mu.RLock()
		changed := d.changed
		d.mu.RUnlock()
		if holds() {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}
