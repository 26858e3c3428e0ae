package record

import (
	"cmp"
	"net/netip"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// Spec is what is settled when a room is made.
type Spec struct {
	Code string `json:"code"`
	// ID is random, and tells apart two rooms that have had one code.
	ID     string `json:"id"`
	Public bool   `json:"public,omitempty"`
	// Password and Maker are marks, of the password and of the address that asked.
	Password string `json:"password,omitempty"`
	Creator  string `json:"maker"`
	// TabHosted says that the room began in a tab, and so may move to another.
	TabHosted bool                `json:"tabs,omitempty"`
	Settings  signalling.Settings `json:"settings"`
}

// Host is the host that a room is placed on.
type Host struct {
	ID      string         `json:"id"`
	Name    string         `json:"name,omitempty"`
	Address netip.AddrPort `json:"address,omitzero"`
	Tab     bool           `json:"tab,omitempty"`
	// OfferedTo is the player who has been offered the room.
	OfferedTo string `json:"heir,omitempty"`
}

// Grant is one placement of a room. Its host carries it sealed, and a server that
// has forgotten the room learns it again from that.
type Grant struct {
	Spec  Spec             `json:"charter"`
	Epoch signalling.Epoch `json:"epoch"`
	Host  Host             `json:"host"`
}

func (g *Grant) SamePlacement(other *Grant) bool {
	return g.Spec.ID == other.Spec.ID && g.Epoch == other.Epoch && g.Host.ID == other.Host.ID
}

// Phase is how a placement stands.
type Phase string

const (
	// Opening lasts until the host reports on the room.
	Opening Phase = "opening"
	Running Phase = "running"
	// Lost and released both wait for a host, but a lost room's may come back to it.
	Lost     Phase = "lost"
	Released Phase = "released"
	// Ended stays for a while, so that the news reaches everyone.
	Ended Phase = "ended"
)

func (p Phase) Hosted() bool { return p == Opening || p == Running }

func (p Phase) Waiting() bool { return p == Lost || p == Released }

// Record is all that is saved of a room, or shared with other servers, but for its
// checkpoints. It is replaced, and never changed in place.
type Record struct {
	Grant
	Phase Phase `json:"phase"`
	// Server holds the host's socket. Link rises with each socket that takes the
	// placement up, and is 0 before the first.
	Server    string `json:"server,omitempty"`
	SocketSeq int64  `json:"link,omitempty"`
	// Revision counts the changes.
	Revision uint64 `json:"edit"`
	// Status is nil until a host has opened the room.
	Status     *signalling.Status `json:"status,omitempty"`
	EverJoined bool               `json:"joined,omitempty"`
	// Barred is only ever read. A record that was stored without Status.Kicked names its kicked
	// players here, by their ids on the relay.
	Barred []string `json:"barred,omitempty"`
	// Failures counts the placements in a row that have failed young.
	Failures int `json:"failures,omitempty"`
	// EndReason is the reason of a room that has ended.
	EndReason signalling.Problem `json:"why,omitzero"`
}

// SupersededBy reports whether a record that another server has stored replaces this one.
// Between two that were made at the same time, the stored one came first.
func (r *Record) SupersededBy(stored *Record) bool {
	switch {
	case r.Spec.ID != stored.Spec.ID:
		return stored.Phase != Ended || r.Phase == Ended
	case r.Epoch != stored.Epoch:
		return r.Epoch < stored.Epoch
	case r.Host.ID != stored.Host.ID:
		return true
	case r.SocketSeq == stored.SocketSeq && (r.Phase == Ended) != (stored.Phase == Ended):
		return stored.Phase == Ended
	}
	return cmp.Or(cmp.Compare(r.SocketSeq, stored.SocketSeq), cmp.Compare(r.Revision, stored.Revision)) <= 0
}

// Valid reports whether a record from a file or another server can be used.
func (r *Record) Valid() bool {
	known := r.Alive() || r.Phase == Ended
	return known && IsCode(r.Spec.Code) && r.Spec.ID != "" && r.Epoch > 0 && (r.Status != nil || r.Phase != Running)
}

func (r *Record) Alive() bool { return r.Phase.Hosted() || r.Phase.Waiting() }

func (r *Record) Empty() bool { return r.Status != nil && r.Status.Seats == 0 }

func (r *Record) Refusal() *signalling.Refusal { return r.EndReason.Code.Because(r.EndReason.Error) }

// Saved is an item of the file, which is a JSON array.
type Saved struct {
	Record
	Checkpoints [][]byte `json:"checkpoints,omitempty"`
	// ReservedEpoch is the highest epoch that may have been given out, should this save be the last.
	ReservedEpoch signalling.Epoch `json:"spent,omitempty"`
}

func ValidCheckpoints(checkpoints [][]byte) bool {
	for i, checkpoint := range checkpoints {
		if i >= 2 || len(checkpoint) > signalling.MaxCheckpoint {
			return false
		}
	}
	return true
}
