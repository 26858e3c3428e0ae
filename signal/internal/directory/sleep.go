package directory

import (
	"time"

	"github.com/volley-game/volley/signal/internal/record"
)

// A kept room that nobody is in sleeps: it has no host, and soon is only in the archive. A player wakes it.

func (d *Directory) dueToSleep(r *room, now time.Time) bool {
	if !r.Spec.Keep || !r.idle() {
		r.idleSince = now
		return false
	}
	return (r.host != nil || r.Phase.Waiting()) && now.Sub(r.idleSince) >= d.Limits.SleepAfter
}

// dueToExpire is for a room without seats. Watchers do not save one that is not kept. They would wake a kept one at once.
func (r *room) dueToExpire(now time.Time) bool {
	if r.Phase != record.Running || r.host == nil || !r.Empty() || r.Spec.Keep && r.Status.Watchers > 0 {
		return false
	}
	return now.Sub(r.emptySince) >= EmptyLife
}

// retire takes a room that is out of use off its host. Only one that is not kept ends.
func (d *Directory) retire(r *room) {
	if r.Spec.Keep && r.Status != nil {
		d.sleep(r, r.Failures)
	} else {
		d.end(r, RoomEnded())
	}
}

func (d *Directory) sleep(r *room, failures int) {
	d.Log.Info("room sleeps", "room", r.Spec.Code)
	status, next := *r.Status, r.Record
	status.Players, status.Watchers, status.Names = 0, 0, ""
	next.Phase, next.Status, next.Failures = record.Asleep, &status, failures
	if next.SleptAt.IsZero() {
		next.SleptAt = d.Now()
	}
	d.commit(r, next)
	d.Retired(r.saved())
	d.Backplane.Hurry(r.Spec.Code)
}

// wake finds a host for a sleeping room that a player waits for, or whose checkpoint names a deleted pupil. On a
// full server it has a new room's rights.
func (d *Directory) wake(r *room) {
	if len(r.players) == 0 && !r.owesErasures(r.Status) || d.pausing(r, r.Failures) {
		return
	}
	woken := d.move(r, r.Record, "woken", true)
	if !woken && !d.nothingToEvict {
		d.nothingToEvict = d.evictFromNodes(r.Spec.Creator, "") == nil
		woken = d.move(r, r.Record, "woken", true)
	}
	if woken {
		// Until it is stored as awake, a crash would have its epoch given out again.
		d.Backplane.Hurry(r.Spec.Code)
	}
}

// AddAsleep takes a sleeping room from the archive, unless this server knows of something newer.
func (d *Directory) AddAsleep(saved *record.Saved) {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[saved.Spec.Code]
	switch {
	case r == nil || r.Phase == record.Ended && !r.deleted:
		r = d.getOrAddRoom(saved.Spec.Code)
		next := saved.Record
		next.Epoch = max(next.Epoch, r.Epoch)
		d.apply(r, next)
	case r.Phase != record.Asleep || r.Epoch != saved.Epoch || len(r.checkpoints) > 0:
		return
	}
	r.checkpoints, r.reservedEpoch = saved.Checkpoints, max(r.reservedEpoch, saved.ReservedEpoch)
}
