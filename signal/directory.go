package signal

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/ipclass"
)

// room is what the signalling server knows of one.
type room struct {
	code     string
	public   bool
	password *secret
	// placed receives the host's verdict on a new room, nil if it is running.
	placed chan *broker.Refusal
	// release gives the room's place back to the address that made it.
	release func()

	// The directory's lock guards the fields below.
	host *host
	// status is nil until the host has opened the room.
	status     *broker.Status
	emptySince time.Time
	players    map[*player]struct{}
}

// directory is every host, room and player that this server knows. Its methods
// read no clock, and send only what cannot block.
type directory struct {
	mu          sync.RWMutex // guards everything here, and the changing fields of hosts and rooms
	rooms       map[string]*room
	hosts       map[string]*host
	players     map[broker.Session]*player
	lastSession broker.Session
	// hostCame is closed, and replaced, whenever a host registers.
	hostCame chan struct{}
}

func newDirectory() *directory {
	return &directory{
		rooms:    map[string]*room{},
		hosts:    map[string]*host{},
		players:  map[broker.Session]*player{},
		hostCame: make(chan struct{}),
	}
}

// place gives a new room a code, and asks the least loaded host to open it. With
// no host at all, it also returns a channel that closes when one comes.
func (d *directory) place(r *room, settings broker.Settings, now time.Time) (hostCame <-chan struct{}, _ *broker.Refusal) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.hosts) == 0 {
		return d.hostCame, broker.NoHost.Because("No host is connected to this server. Start one with `volley host`.")
	}
	h := d.leastLoadedHost()
	if h == nil {
		return nil, broker.Busy.Because("This server has all the rooms that it can run. Try again in a few minutes.")
	}
	for r.code == "" || d.rooms[r.code] != nil {
		r.code = newCode()
	}
	r.host, r.emptySince, r.players = h, now, map[*player]struct{}{}
	r.placed = make(chan *broker.Refusal, 1)
	d.rooms[r.code] = r
	h.rooms[r.code] = r
	h.socket.Send(broker.Message{Type: broker.Open, Room: r.code, Settings: &settings})
	return nil, nil
}

func (d *directory) leastLoadedHost() (best *host) {
	for _, h := range d.hosts {
		if len(h.rooms) < h.MaxRooms && (best == nil || len(h.rooms) < len(best.rooms)) {
			best = h
		}
	}
	return best
}

// report records what a host tells of one of its own rooms.
func (d *directory) report(h *host, code string, status *broker.Status, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := h.rooms[code]
	if r == nil {
		return
	}
	if r.status == nil {
		r.placed <- nil
	} else if r.status.Seats > 0 {
		r.emptySince = now
	}
	r.status = status
}

// ended forgets a room that its host has refused or stopped.
func (d *directory) ended(h *host, code string, why *broker.Refusal) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := h.rooms[code]; r != nil {
		d.remove(r, why)
	}
}

// withdraw closes a room whose code nobody was told.
func (d *directory) withdraw(r *room) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.rooms[r.code] == r {
		d.close(r)
	}
}

// expire closes the rooms that have been empty or without a host for too long,
// and returns their codes.
func (d *directory) expire(now time.Time) (codes []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for code, r := range d.rooms {
		empty := r.status != nil && r.status.Seats == 0 && now.Sub(r.emptySince) >= emptyLife
		if empty || r.host.lost() && now.Sub(r.host.lostAt) >= hostlessLife {
			d.close(r)
			codes = append(codes, code)
		}
	}
	return codes
}

func (d *directory) close(r *room) {
	r.host.socket.Send(broker.Message{Type: broker.Close, Room: r.code})
	d.remove(r, broker.Ended.Because("This room has ended."))
}

func (d *directory) remove(r *room, why *broker.Refusal) {
	delete(d.rooms, r.code)
	delete(r.host.rooms, r.code)
	r.release()
	if r.status == nil {
		r.placed <- why
	}
	for p := range r.players {
		p.socket.Refuse(why)
	}
}

// find returns a room that its host has opened, or nil.
func (d *directory) find(code string) *room {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[canonicalCode(code)]; r != nil && r.status != nil {
		return r
	}
	return nil
}

// hasPlayerFrom reports whether someone at an address is in a room.
func (d *directory) hasPlayerFrom(r *room, client ipclass.Client) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for p := range r.players {
		if p.client == client {
			return true
		}
	}
	return false
}

func unknownRoom() *broker.Refusal {
	return broker.UnknownRoom.Because("There is no room with that code. Check it, or ask for a new invite.")
}

// listing is a room as the HTTP API shows it.
type listing struct {
	Code     string `json:"code"`
	Game     string `json:"game"`
	Map      string `json:"map"`
	Players  int    `json:"players"`
	Capacity int    `json:"capacity"`
	Locked   bool   `json:"locked"`
	Password bool   `json:"password"`
	Host     string `json:"host"`
}

func (r *room) listing() listing {
	return listing{
		Code: r.code, Game: r.status.Game, Map: r.status.Map, Players: r.status.Players, Capacity: r.status.Capacity,
		Locked: r.status.Locked, Password: r.password != nil, Host: r.host.Name,
	}
}

func (d *directory) describe(r *room) listing {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return r.listing()
}

// public lists the public rooms that have a host, the liveliest first.
func (d *directory) public() []listing {
	listings := []listing{}
	d.mu.RLock()
	for _, r := range d.rooms {
		if r.public && r.status != nil && !r.host.lost() {
			listings = append(listings, r.listing())
		}
	}
	d.mu.RUnlock()
	slices.SortFunc(listings, func(a, b listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Code, b.Code))
	})
	return listings[:min(len(listings), maxListed)]
}
