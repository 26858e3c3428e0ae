package directory

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/signal/internal/record"
)

// Backplane stores a directory's rooms, and carries its messages to any other servers. The directory changes first
// and the backplane follows, so that no match waits for it.
type Backplane interface {
	// Start fills the directory, and returns the key to use in place of this one.
	Start(ctx context.Context, own seal.Key) (seal.Key, error)
	// Run stores changes until the context ends, and then those that are left.
	Run(ctx context.Context)

	// These are called with the directory's lock held, and do not block.
	RecordChanged(code string)
	CheckpointsChanged(code string)
	// Hurry asks that a room's changes be stored now.
	Hurry(code string)
	NodesChanged()
	Send(server string, e *Envelope)
	// FetchCheckpoints reports whether the backplane may have checkpoints that the directory
	// lacks. If so it calls done from another goroutine, unless the fetch fails.
	FetchCheckpoints(spec record.Spec, done func([][]byte)) (fetching bool)

	// LookUp fetches a room that another server may have only just made.
	LookUp(ctx context.Context, code string)
	// Flush waits a short while for a room to be stored, where other servers find it too.
	Flush(ctx context.Context, code string)
}

// epochsPerSave is more moves than a room makes between two saves. A server that has crashed skips that many
// epochs, so that it never gives one out twice.
const epochsPerSave = 16

// SavedWithReserve is [Directory.Saved] for a lone server. Unless that is stopping, it reserves epochs for the room.
func (d *Directory) SavedWithReserve(code string) (saved record.Saved) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		saved = r.saved()
	}
	if !d.stopping {
		saved.ReservedEpoch = max(saved.Epoch, saved.ReservedEpoch) + epochsPerSave
	}
	return saved
}

// Codes lists the rooms.
func (d *Directory) Codes() []string {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return slices.Collect(maps.Keys(d.rooms))
}

func (r *room) saved() record.Saved {
	return record.Saved{Record: r.Record, Checkpoints: r.checkpoints, ReservedEpoch: r.reservedEpoch}
}

// Restore adds the rooms that were awake when this server last ran.
func (d *Directory) Restore(rooms []record.Saved) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, saved := range rooms {
		r := d.getOrAddRoom(saved.Spec.Code)
		d.apply(r, saved.Record)
		r.checkpoints, r.reservedEpoch = saved.Checkpoints, saved.ReservedEpoch
	}
	if len(rooms) > 0 {
		d.Log.Info("rooms restored", "rooms", len(rooms))
	}
}

// Merge takes in a stored record, and reports whether this server has nothing newer.
func (d *Directory) Merge(value []byte) (current bool) {
	var stored record.Record
	if json.Unmarshal(value, &stored) != nil || !stored.Valid() {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[stored.Spec.Code]
	switch {
	case r == nil && !stored.Awake():
		return true
	case r != nil && !r.SupersededBy(&stored):
		d.revise(r, &stored.Spec)
		return false
	}
	r = d.getOrAddRoom(stored.Spec.Code)
	if stored.Epoch != r.Epoch || stored.SocketSeq != r.SocketSeq {
		// Another server has had the room since, and has stored newer ones.
		r.checkpoints = nil
	}
	d.apply(r, stored)
	if r.Spec.Revision > stored.Spec.Revision {
		d.commit(r, r.Record)
		return false
	}
	return true
}

// Saved returns one room to store. Its phase is empty if there is no such room.
func (d *Directory) Saved(code string) record.Saved {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		return r.saved()
	}
	return record.Saved{}
}

// Renew has this server's rooms stored again, before they expire in NATS.
func (d *Directory) Renew() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for code, r := range d.rooms {
		if r.host != nil {
			d.Backplane.CheckpointsChanged(code)
			d.commit(r, r.Record)
		}
	}
}
