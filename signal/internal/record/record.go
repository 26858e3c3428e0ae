// Package record is what is stored of a room: in a store, in NATS, and sealed in a grant. Its JSON names
// are a stored format, and never change. It does no I/O, and must not import another part of signal.
package record

import (
	"cmp"
	"net/netip"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// Host is the host that a room is placed on.
type Host struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	// PublicName says that visitors may be shown the name.
	PublicName bool           `json:"publicName,omitempty"`
	Address    netip.AddrPort `json:"address,omitzero"`
	Tab        bool           `json:"tab,omitempty"`
	// BuiltIn says that the node ran in its server's own process.
	BuiltIn bool `json:"builtIn,omitempty"`
	// OfferedTo is the relay ID of the player whose tab is asked to host the room.
	OfferedTo string `json:"heir,omitempty"`
}

// Grant is one placement of a room. Its host carries it sealed, and a server that
// has forgotten the room learns it again from that.
type Grant struct {
	Spec  Spec             `json:"charter"`
	Epoch signalling.Epoch `json:"epoch"`
	Host  Host             `json:"host"`
}

// SamePlacement reports whether two grants are for the same room, epoch and host.
func (g *Grant) SamePlacement(other *Grant) bool {
	return g.Spec.ID == other.Spec.ID && g.Epoch == other.Epoch && g.Host.ID == other.Host.ID
}

// Phase is the state of a placement.
type Phase string

// Phases.
const (
	// Opening lasts until the host reports on the room.
	Opening Phase = "opening"
	Running Phase = "running"
	// Lost and Released rooms both wait for a host. A lost room's own host may still come back to it.
	Lost     Phase = "lost"
	Released Phase = "released"
	// Asleep is a kept room that has no host because nobody is in it.
	Asleep Phase = "asleep"
	// Ended is kept for a while, so that other servers and late players learn of it.
	Ended Phase = "ended"
)

// Hosted reports whether the room has a host.
func (p Phase) Hosted() bool { return p == Opening || p == Running }

// Waiting reports whether the room waits for a host.
func (p Phase) Waiting() bool { return p == Lost || p == Released }

// Record is all that is saved of a room, or shared with other servers, but for its
// checkpoints. It is replaced, and never changed in place.
type Record struct {
	Grant
	Phase Phase `json:"phase"`
	// Server holds the host's socket. SocketSeq rises with each socket that serves the placement, from 0 for none.
	Server    string `json:"server,omitempty"`
	SocketSeq int64  `json:"link,omitempty"`
	// Revision counts the changes.
	Revision uint64 `json:"edit"`
	// Status is nil until a host has opened the room.
	Status     *signalling.Status `json:"status,omitempty"`
	EverJoined bool               `json:"joined,omitempty"`
	// Barred holds the relay IDs of kicked players, if a stored record has no Status.Kicked. It never grows.
	Barred []string `json:"barred,omitempty"`
	// Failures counts the placements in a row whose host failed soon after opening the room.
	Failures int `json:"failures,omitempty"`
	// Afresh says that no checkpoint restores, so the room's next host starts it from its settings.
	Afresh bool `json:"afresh,omitempty"`
	// SleptAt is when the room fell asleep. It is zero again once a host has opened the room.
	SleptAt   time.Time          `json:"sleptAt,omitzero"`
	EndReason signalling.Problem `json:"why,omitzero"`
}

// SupersededBy reports whether a record that another server has stored replaces this one. Of two concurrent
// changes, the stored one wins.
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
	return known && IsCode(r.Spec.Code) && r.Spec.ID != "" && r.Epoch > 0 && (r.Status != nil || r.Phase != Running && r.Phase != Asleep)
}

// Alive reports whether the room exists and has not ended.
func (r *Record) Alive() bool { return r.Awake() || r.Phase == Asleep }

// Awake reports whether the room has a host, or waits for one.
func (r *Record) Awake() bool { return r.Phase.Hosted() || r.Phase.Waiting() }

// Empty reports whether the room's host has said that no seat is held.
func (r *Record) Empty() bool { return r.Status != nil && r.Status.Seats == 0 }

// HasKicked reports whether a seat's token is among the last that the room has kicked.
func (r *Record) HasKicked(seatToken string) bool {
	return r.Status != nil && strings.Contains(r.Status.Kicked, signalling.KickMark(seatToken))
}

// Refusal is what the players of an ended room are told.
func (r *Record) Refusal() *signalling.Refusal { return r.EndReason.Code.Because(r.EndReason.Error) }

// Saved is a record with its checkpoints.
type Saved struct {
	Record
	Checkpoints [][]byte `json:"checkpoints,omitempty"`
	// ReservedEpoch is the highest epoch that the server may give out before its next save.
	ReservedEpoch signalling.Epoch `json:"spent,omitempty"`
}

// ValidCheckpoints reports whether stored checkpoints are within the bounds on their number and size.
func ValidCheckpoints(checkpoints [][]byte) bool {
	for i, checkpoint := range checkpoints {
		if i >= 2 || len(checkpoint) > signalling.MaxCheckpoint {
			return false
		}
	}
	return true
}
