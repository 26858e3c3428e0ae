package signal

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/broker"
)

// charter is what is settled when a room is made.
type charter struct {
	Code string `json:"code"`
	// ID is random, and tells apart two rooms that have had one code.
	ID     string `json:"id"`
	Public bool   `json:"public,omitempty"`
	// Password and Maker are marks, of the password and of the address that asked.
	Password string `json:"password,omitempty"`
	Maker    string `json:"maker"`
	// Tabs says that the room began in a tab, and so may move to another.
	Tabs     bool            `json:"tabs,omitempty"`
	Settings broker.Settings `json:"settings"`
}

// venue is the host that a room is placed on.
type venue struct {
	ID      string         `json:"id"`
	Name    string         `json:"name,omitempty"`
	Address netip.AddrPort `json:"address,omitzero"`
	Tab     bool           `json:"tab,omitempty"`
	// Heir is the player who has been offered the room.
	Heir string `json:"heir,omitempty"`
}

// grant is one placement of a room. Its host carries it sealed, and a server that
// has forgotten the room learns it again from that.
type grant struct {
	Charter charter      `json:"charter"`
	Epoch   broker.Epoch `json:"epoch"`
	Host    venue        `json:"host"`
}

func (g *grant) same(other *grant) bool {
	return g.Charter.ID == other.Charter.ID && g.Epoch == other.Epoch && g.Host.ID == other.Host.ID
}

// phase is how a placement stands.
type phase string

const (
	// opening lasts until the host reports on the room.
	opening phase = "opening"
	running phase = "running"
	// lost and released both wait for a host, but a lost room's may come back to it.
	lost     phase = "lost"
	released phase = "released"
	// ended stays for a while, so that the news reaches everyone.
	ended phase = "ended"
)

func (p phase) hosted() bool { return p == opening || p == running }

func (p phase) waiting() bool { return p == lost || p == released }

// record is all that is saved of a room, or shared with other servers, but for its
// checkpoints. It is replaced, and never changed in place.
type record struct {
	grant
	Phase phase `json:"phase"`
	// Server holds the host's socket. Link rises with each socket that takes the
	// placement up, and is 0 before the first.
	Server string `json:"server,omitempty"`
	Link   int64  `json:"link,omitempty"`
	// Edit counts the changes.
	Edit uint64 `json:"edit"`
	// Status is nil until a host has opened the room.
	Status *broker.Status `json:"status,omitempty"`
	Joined bool           `json:"joined,omitempty"`
	// Barred is only ever read. A record that was stored without Status.Kicked names its kicked
	// players here, by their ids on the relay.
	Barred []string `json:"barred,omitempty"`
	// Failures counts the placements in a row that have failed young.
	Failures int `json:"failures,omitempty"`
	// Why is the reason of a room that has ended.
	Why broker.Problem `json:"why,omitzero"`
}

// yieldsTo reports whether a record that another server has stored replaces this one.
// Between two that were made at the same time, the stored one came first.
func (r *record) yieldsTo(stored *record) bool {
	switch {
	case r.Charter.ID != stored.Charter.ID:
		return stored.Phase != ended || r.Phase == ended
	case r.Epoch != stored.Epoch:
		return r.Epoch < stored.Epoch
	case r.Host.ID != stored.Host.ID:
		return true
	case r.Link == stored.Link && (r.Phase == ended) != (stored.Phase == ended):
		return stored.Phase == ended
	}
	return cmp.Or(cmp.Compare(r.Link, stored.Link), cmp.Compare(r.Edit, stored.Edit)) <= 0
}

// sound reports whether a record from a file or another server can be used.
func (r *record) sound() bool {
	known := r.alive() || r.Phase == ended
	return known && isCode(r.Charter.Code) && r.Charter.ID != "" && r.Epoch > 0 && (r.Status != nil || r.Phase != running)
}

func (r *record) alive() bool { return r.Phase.hosted() || r.Phase.waiting() }

func (r *record) empty() bool { return r.Status != nil && r.Status.Seats == 0 }

// bars reports whether a room has kicked a player, who then may not host it.
func (r *record) bars(p *player) bool {
	return r.Status != nil && strings.Contains(r.Status.Kicked, broker.KickMark(p.seat)) || slices.Contains(r.Barred, p.relayID())
}

func (r *record) refusal() *broker.Refusal { return r.Why.Code.Because(r.Why.Error) }
