package signal

import (
	"context"
	"encoding/json"

	"github.com/volley-game/volley/internal/ops/seal"
)

// backplane is what lies behind a directory: other servers, or a file, or nothing.
// The directory changes first and the backplane follows, so that no match waits for it.
type backplane interface {
	// start fills the directory, and returns the key to use in place of this one.
	start(ctx context.Context, own seal.Key) (seal.Key, error)
	// run keeps up until the context ends, and then writes what is left.
	run(ctx context.Context)

	// These are called with the directory's lock held, and do not block.
	recordChanged(code string)
	checkpointsChanged(code string)
	nodesChanged()
	send(server string, l *envelope)
	// fetchCheckpoints reports whether the backplane may have checkpoints that the directory
	// lacks. If so it calls done from another goroutine, unless the fetch fails.
	fetchCheckpoints(c spec, done func([][]byte)) (fetching bool)

	// lookUp fetches a room that may be too new to have been heard of.
	lookUp(ctx context.Context, code string)
	// flush waits a short while for other servers to be able to find a room.
	flush(ctx context.Context, code string)
}

func (d *directory) snapshot() []savedRoom {
	d.mu.RLock()
	defer d.mu.RUnlock()
	rooms := []savedRoom{}
	for _, r := range d.rooms {
		if !r.alive() {
			continue
		}
		saved := savedRoom{r.record, r.checkpoints, r.reservedEpoch}
		if !d.stopping {
			saved.ReservedEpoch = max(r.Epoch, r.reservedEpoch) + epochsPerSave
		}
		if r.Host.Tab && r.host != nil && r.Phase == running && !d.stopping {
			// The tab sends its own again, and so strangers cannot keep the disk busy.
			saved.Checkpoints = nil
		}
		rooms = append(rooms, saved)
	}
	return rooms
}

func (d *directory) restore(rooms []savedRoom) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, saved := range rooms {
		r := d.getOrAddRoom(saved.Spec.Code)
		d.apply(r, saved.record)
		r.checkpoints, r.reservedEpoch = saved.Checkpoints, saved.ReservedEpoch
	}
	if len(rooms) > 0 {
		d.log.Info("rooms restored", "rooms", len(rooms))
	}
}

// merge takes in a stored record, and reports whether this server has nothing newer.
func (d *directory) merge(value []byte) (current bool) {
	var stored record
	if json.Unmarshal(value, &stored) != nil || !stored.valid() {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[stored.Spec.Code]
	switch {
	case r == nil && stored.Phase == ended:
		return true
	case r != nil && !r.supersededBy(&stored):
		return false
	}
	r = d.getOrAddRoom(stored.Spec.Code)
	if stored.Epoch != r.Epoch || stored.SocketSeq != r.SocketSeq {
		// Another server has had the room since, and has stored newer ones.
		r.checkpoints = nil
	}
	d.apply(r, stored)
	return true
}

func (d *directory) savedRoom(code string) savedRoom {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		return savedRoom{record: r.record, Checkpoints: r.checkpoints}
	}
	return savedRoom{}
}

// renew writes this server's rooms again, before NATS forgets them.
func (d *directory) renew() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for code, r := range d.rooms {
		if r.host != nil {
			d.backplane.checkpointsChanged(code)
			d.commit(r, r.record)
		}
	}
}

// epochsPerSave is more moves than a room makes between two saves. A server that has crashed
// skips that many epochs, so as never to give one out twice.
const epochsPerSave = 16
