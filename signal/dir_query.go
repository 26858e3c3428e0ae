package signal

import "github.com/volley-game/volley/internal/transport/ipclass"

// find returns the record of a code. Its phase is empty if there is none.
func (d *directory) find(code string) record {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		return r.record
	}
	return record{}
}

// hasPlayerFrom reports whether someone at an address is in a room.
func (d *directory) hasPlayerFrom(code string, client ipclass.Client) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		for p := range r.players {
			if p.client == client {
				return true
			}
		}
	}
	return false
}

// eachPublic visits the public rooms that can be joined now. It holds the lock meanwhile.
func (d *directory) eachPublic(visit func(*record)) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, r := range d.rooms {
		if r.Spec.Public && d.ready(r) {
			visit(&r.record)
		}
	}
}

// stats counts what a directory holds at one moment.
type stats struct {
	// Rooms have a code, and Players are the people in them, as this server's hosts report.
	rooms, players int
	// Sockets are the players' sockets on this server, and Peers the other servers.
	sockets, peers int
	// Hosts are the nodes on this server, and Crowded those of them whose socket is backed up.
	hosts, crowded int
	// Nodes are those of this server and of its peers.
	nodes []node
}

// stats walks every room.
func (d *directory) stats() stats {
	d.mu.RLock()
	defer d.mu.RUnlock()
	s := stats{hosts: len(d.hosts), peers: len(d.peers)}
	for _, r := range d.rooms {
		s.sockets += len(r.players)
		if r.alive() {
			s.rooms++
		}
		if r.host != nil && r.Phase == running {
			s.players += r.Status.Players
		}
	}
	for _, h := range d.hosts {
		if h.socket.Crowded() {
			s.crowded++
		}
	}
	for n := range d.nodes() {
		s.nodes = append(s.nodes, *n)
	}
	return s
}
