// Package hosting is the Go side of the Worker in which a browser tab hosts a room.
// It names each connection by a number, and turns all that the room does into
// parcels for web/src/tabhost to deliver.
//
// It is part of the host's core, so it does no I/O and must not import fmt or
// encoding/json.
package hosting

import (
	"strconv"
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
)

// pausedWake is how often a paused room answers requests and does its chores.
const pausedWake = 50 * time.Millisecond

// Host runs one room for its guests.
type Host struct {
	room    *room.Room
	gateway *gateway.Gateway
	// guests are the tabs of this browser, and paths the connections of friends.
	guests map[GuestID]*guest
	paths  map[GuestID]*gateway.Path
	output parcels

	pauseWanted, paused bool
	reported            gateway.Status
	saved               []byte
}

// New takes charge of a room. The random number is for [gateway.New].
func New(r *room.Room, random uint32) *Host {
	return &Host{room: r, gateway: gateway.New(r, random), guests: map[GuestID]*guest{}, paths: map[GuestID]*gateway.Path{}}
}

// Advance runs the ticks that are due, and returns when it next has work.
func (h *Host) Advance(now time.Duration) time.Duration {
	h.pass(now)
	h.gateway.Advance(now)
	h.report()
	if h.paused {
		return now + pausedWake
	}
	return h.room.NextTick()
}

// WantPause stops the match for as long as only one person is connected.
func (h *Host) WantPause(wanted bool, now time.Duration) {
	h.pauseWanted = wanted
	h.Advance(now)
}

// Checkpoint puts the room's state into the output.
func (h *Host) Checkpoint() {
	var urgent bool
	if h.saved, urgent = h.gateway.Checkpoint(h.saved[:0]); urgent {
		h.output.Put(TagUrgentCheckpoint, h.saved)
	} else {
		h.output.Put(TagCheckpoint, h.saved)
	}
}

// HandOver puts out a last checkpoint, and then sends everybody after the room.
func (h *Host) HandOver() {
	h.putMarks(h.gateway.MarksNow())
	h.Checkpoint()
	h.room.Close(wire.CloseMoved)
}

// TakeOutput is the parcels since the last call, valid until the next call of any method.
func (h *Host) TakeOutput() []byte { return h.output.Take() }

// pass precedes every call that gives the room the time.
func (h *Host) pass(now time.Duration) {
	if h.paused {
		h.room.Hold(now)
	}
}

// report puts out any new status, result or urgent checkpoint, and starts or ends a pause.
func (h *Host) report() {
	s := h.gateway.Status()
	if s != h.reported {
		h.reported = s
		h.output.notice("status", `"status":`+statusJSON(s))
	}
	h.putResults()
	if h.room.MarksDue(marksGap) {
		h.putMarks(h.gateway.MarksNow())
	}
	h.putMarks(h.gateway.NextMarks())
	if h.gateway.Hurry() {
		h.Checkpoint()
	}
	if paused := h.pauseWanted && s.Players == 1; paused != h.paused {
		h.paused = paused
		h.output.notice("paused", `"paused":`+strconv.FormatBool(paused))
	}
}
