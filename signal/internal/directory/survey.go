package directory

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Nothing about players is gathered until an operator looks. Then each room's host is asked, through the server
// that holds its socket. That server knows the players' addresses, from their calls.

// survey is one look at some rooms. The directory's lock guards it.
type survey struct {
	// waiting has the rooms that have yet to answer, by their own code. done is closed when there are none.
	waiting map[string]*admin.Room
	done    chan struct{}
}

// roster asks another server for a room's players, or is its answer.
type roster struct {
	Room    string         `json:"room"`
	Answer  bool           `json:"answer,omitempty"`
	Players []admin.Player `json:"players,omitempty"`
}

// Survey describes the fullest rooms, or only the one with a code. A room that has not answered by the end of
// the context has only what this server knows of its players.
func (d *Directory) Survey(ctx context.Context, code string) []admin.Room {
	s := &survey{waiting: map[string]*admin.Room{}, done: make(chan struct{})}
	rooms := d.startSurvey(s, code)
	select {
	case <-s.done:
	case <-ctx.Done():
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.surveys, s)
	return rooms
}

func (d *Directory) startSurvey(s *survey, code string) []admin.Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	var chosen []*room
	for _, r := range d.rooms {
		if r.Awake() && (code == "" || code == r.Spec.Code || code == r.Spec.InviteCode()) {
			chosen = append(chosen, r)
		}
	}
	slices.SortFunc(chosen, func(a, b *room) int {
		return cmp.Or(cmp.Compare(b.playing(), a.playing()), cmp.Compare(a.Spec.Code, b.Spec.Code))
	})
	rooms := make([]admin.Room, min(len(chosen), admin.MaxRooms))
	for i := range rooms {
		r := chosen[i]
		rooms[i] = r.describe()
		if r.playing() > 0 && d.askForRoster(r) {
			s.waiting[r.Spec.Code] = &rooms[i]
		}
	}
	d.surveys[s] = struct{}{}
	if len(s.waiting) == 0 {
		close(s.done)
	}
	return rooms
}

func (r *room) describe() admin.Room {
	described := admin.Room{
		Code: r.Spec.InviteCode(), Title: admin.Plain(r.Spec.Title), Keep: r.Spec.Keep, InTab: r.Host.Tab && r.Phase.Hosted(), Players: r.callers(),
	}
	if r.Phase.Hosted() {
		described.Host = admin.Plain(r.Host.Name)
	}
	if s := r.Status; s != nil {
		described.Game, described.Map, described.People, described.Capacity = admin.Plain(s.Game), admin.Plain(s.Map), s.Players, s.Capacity
	}
	return described
}

// callers are the players whose sockets lead through this server to the room's host, and a hosting tab's own.
func (r *room) callers() (players []admin.Player) {
	if r.host != nil && r.host.player.ID != "" {
		players = append(players, r.host.player)
	}
	for c := range r.calls {
		if !slices.ContainsFunc(players, func(p admin.Player) bool { return p.ID == c.who.ID }) {
			players = append(players, c.who)
		}
	}
	slices.SortFunc(players, func(a, b admin.Player) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
	})
	return players
}

// askForRoster reports whether an answer is to come.
func (d *Directory) askForRoster(r *room) bool {
	switch h := r.host; {
	case h != nil && !h.isTab && !h.Suspect && !h.socket.Crowded():
		h.socket.Send(signalling.Message{Type: signalling.Survey, Room: r.Spec.Code})
	case h == nil && d.peers[r.Server] != nil:
		d.sendToPeer(remoteEnd{server: r.Server}, Envelope{Roster: &roster{Room: r.Spec.Code}})
	default:
		return false
	}
	return true
}

func (d *Directory) receiveRoster(server string, m *roster) {
	switch r := d.rooms[m.Room]; {
	case m.Answer:
		d.fillSurveys(m)
	case r == nil:
	case r.host != nil && d.askForRoster(r):
		if !slices.Contains(r.askers, server) {
			r.askers = append(r.askers, server)
		}
	default:
		d.sendToPeer(remoteEnd{server: server}, Envelope{Roster: &roster{Room: m.Room, Answer: true, Players: r.callers()}})
	}
}

// takeSurvey adds addresses to a node's answer, and passes it to all who wait for it.
func (d *Directory) takeSurvey(r *room, players []admin.Player) {
	addresses := map[string]string{}
	for c := range r.calls {
		addresses[c.who.ID] = c.who.Address
	}
	answer := &roster{Room: r.Spec.Code, Answer: true}
	for _, p := range players[:min(len(players), d.Limits.RoomSockets)] {
		if p.Link != nil {
			p.Link.Path = admin.Plain(p.Link.Path)
		}
		answer.Players = append(answer.Players, admin.Player{ID: admin.Plain(p.ID), Name: admin.Plain(p.Name), Address: addresses[p.ID], Link: p.Link})
	}
	d.fillSurveys(answer)
	for _, server := range r.askers {
		d.sendToPeer(remoteEnd{server: server}, Envelope{Roster: answer})
	}
	r.askers = nil
}

func (d *Directory) fillSurveys(answer *roster) {
	for s := range d.surveys {
		if described := s.waiting[answer.Room]; described != nil {
			described.Players = answer.Players
			delete(s.waiting, answer.Room)
			if len(s.waiting) == 0 {
				close(s.done)
			}
		}
	}
}

// Hosts lists the nodes of this server and of its peers, by name.
func (d *Directory) Hosts() []admin.Host {
	d.mu.RLock()
	defer d.mu.RUnlock()
	hosts := []admin.Host{}
	for n := range d.nodes() {
		hosts = append(hosts, admin.Host{
			ID: admin.Plain(n.ID), Name: admin.Plain(n.Name), Address: admin.Plain(n.Address.String()),
			Rooms: d.placed[n.ID], MaxRooms: n.MaxRooms, LoadPercent: n.loadPercent(), State: n.state(),
		})
	}
	slices.SortFunc(hosts, func(a, b admin.Host) int { return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID)) })
	return hosts
}

func (n *Node) loadPercent() int { return int(math.Round(100 * n.Busy)) }

func (n *Node) state() admin.HostState {
	switch {
	case n.Silent:
		return admin.Silent
	case n.Drained:
		return admin.Drained
	case n.Closed:
		return admin.Closed
	}
	return admin.Ready
}

// Sample has the totals of this server and its peers.
func (d *Directory) Sample() admin.Sample {
	d.mu.RLock()
	defer d.mu.RUnlock()
	s := admin.Sample{Time: d.Now()}
	for _, r := range d.rooms {
		if r.Awake() {
			s.Rooms++
		}
		if r.Phase == record.Running {
			s.Players += r.playing()
		}
	}
	for n := range d.nodes() {
		s.LoadPercent = max(s.LoadPercent, n.loadPercent())
	}
	return s
}
