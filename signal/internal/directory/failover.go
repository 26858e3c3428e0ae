package directory

import (
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// A room's checkpoint may be what crashes its hosts. After three hosts in a row fail within StableAfter of opening
// it, the room keeps its seats and scores in a new match. After a fourth it moves only for a player, and only after
// a pause that doubles each time.
const (
	StableAfter              = 10 * time.Second
	failuresToRestart        = 3
	failuresToPause          = 4
	firstPause, longestPause = time.Second, 5 * time.Minute
)

// pausing reports whether a room whose hosts keep failing is to be given no other yet.
func (d *Directory) pausing(r *room, failures int) bool {
	if failures < failuresToPause {
		return false
	}
	pause := min(firstPause<<min(failures-failuresToPause, 16), longestPause)
	return r.Phase.Hosted() || len(r.players) == 0 || d.Now().Sub(r.since) < pause
}

// failuresIfEnded is what the room's count of failures would be if its placement ended now. A host that has sent
// nothing since it was asked to open the room may never have seen it, so that does not count.
func (d *Directory) failuresIfEnded(r *room) int {
	switch {
	case r.opened.IsZero(), r.Phase == record.Opening && r.host.messages == r.hostMessagesAtOpen:
		return r.Failures
	case r.Phase == record.Running && d.Now().Sub(r.opened) >= StableAfter:
		return 0
	}
	return r.Failures + 1
}

// unassign takes a room from its host, and gives it to another if one is free. If the host of a running room has
// only lost its socket, the room waits for its players' reports.
func (d *Directory) unassign(r *room, to record.Phase, failures int, reason string) {
	switch {
	case d.stopping:
		return
	case r.Status == nil && r.Epoch == 1 && !r.Spec.TabHosted:
		d.end(r, HostAway())
		return
	case failures >= failuresToRestart && failures > r.Failures:
		d.Log.Warn("a room's hosts keep failing, so it starts a new match with its seats and scores", "room", r.Spec.Code, "failures", failures)
	}
	next := r.Record
	next.Phase, next.Failures = to, failures
	doubtful := to == record.Lost && r.Phase == record.Running && !d.hostIsGone(r)
	if doubtful || !d.move(r, next, reason, true) {
		d.Log.Info("room waits for a host", "room", r.Spec.Code, "reason", reason)
		d.commit(r, next)
	}
}

// findHost moves a room that waits for a host, unless its own may still come back.
func (d *Directory) findHost(r *room) {
	own := r.Server == d.self
	switch {
	case d.stopping:
	case r.Phase == record.Asleep:
		d.wake(r)
	case r.Phase == record.Released:
		d.move(r, r.Record, "waiting", r.Failures >= failuresToPause)
	// The server that saw the host go has first choice.
	case r.Phase == record.Lost && d.hostIsGone(r) && (own || r.liveness.away >= d.Limits.HostGrace):
		d.move(r, r.Record, "lost", own || r.Failures >= failuresToPause)
	}
}

// findHosts calls findHost for every waiting room, those with players first.
func (d *Directory) findHosts() {
	for _, idle := range []bool{false, true} {
		for _, r := range d.rooms {
			if r.Alive() && !r.Phase.Hosted() && r.idle() == idle {
				d.findHost(r)
			}
		}
	}
}

// move places a room on a node, or else in a player's tab, under its next epoch. It reports whether it found a
// host. Only the server that saw the host go may choose another server's node. Later each offers only its own, so
// that two seldom place the room at once.
func (d *Directory) move(r *room, next record.Record, reason string, allowRemote bool) bool {
	if d.pausing(r, next.Failures) {
		return false
	}
	wanted := func(n *Node) bool {
		// If this server's network fails, its nodes fall silent a tick or two apart. Do not move between them.
		if n.Silent || n.Suspect && r.host != nil && r.host.Silent {
			return false
		}
		if local := d.hosts[n.ID]; local != nil {
			return &local.Node == n && local != r.host
		}
		return allowRemote && (n.ID != r.Host.ID || r.Phase == record.Asleep)
	}
	if n := d.leastLoaded(wanted); n != nil {
		next.Host = n.ref()
	} else if p := r.nextTabHost(); p != nil && !d.awaitsNode(r, next.Phase) {
		next.Host = newTab()
		next.Host.OfferedTo = p.relayID()
	} else if n := d.displaceIdle(r, wanted); n != nil {
		next.Host = n.ref()
	} else {
		return false
	}
	next.Epoch, next.Phase, next.Server, next.SocketSeq = max(r.Epoch, r.reservedEpoch)+1, record.Opening, "", 0
	d.Log.Info("room moved", "room", r.Spec.Code, "epoch", next.Epoch, "host", next.Host.Name, "tab", next.Host.Tab, "reason", reason)
	d.Moved(reason)
	d.commit(r, next)
	return true
}

// awaitsNode reports whether a room's node has lately handed it over. Such a node is most likely restarting, and a
// tab that took the room meanwhile would keep it.
func (d *Directory) awaitsNode(r *room, next record.Phase) bool {
	if r.Host.Tab || next != record.Released {
		return false
	}
	return r.Phase == record.Running || r.Phase == record.Released && d.Now().Sub(r.since) < NodeReturn
}

// nextTabHost returns the player who has waited longest of those who may host the room.
func (r *room) nextTabHost() (first *Player) {
	if !r.Spec.TabHosted || r.Status != nil && r.Status.Seats > signalling.MaxTabPeople {
		return nil
	}
	for _, checkpoint := range r.checkpoints {
		if len(checkpoint) > signalling.MaxTabCheckpoint {
			return nil
		}
	}
	for p := range r.players {
		if p.mayHost() && !r.hasKicked(p) && (first == nil || p.addedAt.Before(first.addedAt)) {
			first = p
		}
	}
	return first
}

// Tick checks every silence and deadline. Silence is counted in steps and not by the clock, so that a server that
// has stalled does not blame its hosts.
func (d *Directory) Tick(step time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopping {
		return
	}
	d.tickPeers(step)
	for _, h := range d.hosts {
		h.tickSilence(step, d.Limits.NodeSilence)
	}
	now := d.Now()
	d.nothingIdle, d.nothingToEvict = false, false
	for code, r := range d.rooms {
		d.tickLiveness(r, step)
		switch age := now.Sub(r.since); {
		case !r.Awake():
			wanted := r.Alive() && (len(r.players) > 0 || now.Sub(r.lookedUp) < EndedLife)
			if !wanted && (age >= EndedLife || len(d.rooms) > 2*d.Limits.Rooms.Total) {
				d.forget(r)
			}
		case d.dueToSleep(r, now):
			d.retire(r)
		case r.Phase.Waiting() && age >= HostlessLife && r.liveness.count(true) == 0, r.dueToExpire(now):
			d.Log.Info("room expired", "room", code)
			d.retire(r)
		case r.Phase.Hosted():
			d.checkHosted(r, step, age)
		}
	}
	d.findHosts()
}

func (d *Directory) checkHosted(r *room, step, age time.Duration) {
	if r.host != nil && r.Host.Tab {
		r.host.tickSilence(step, d.Limits.TabSilence)
	}
	switch {
	case r.SocketSeq == 0 && r.Epoch == 1 && r.Host.Tab && age >= d.Limits.OpenTimeout:
		d.end(r, RoomEnded())
	case r.SocketSeq == 0 && (r.Epoch > 1 || !r.Host.Tab) && age >= d.Limits.OfferTimeout:
		d.unassign(r, record.Released, r.Failures, "unanswered")
	case r.SocketSeq == 0:
		d.offerToHost(r)
	case r.host == nil:
		d.checkUnclaimed(r, step)
	case r.Phase == record.Opening && age >= d.Limits.OpenTimeout && r.host.Silent:
		d.unassign(r, record.Released, d.failuresIfEnded(r), "unanswered")
	case r.Phase == record.Opening && age >= d.Limits.OpenTimeout:
		// The room may only be far back in the host's queue.
		d.unassign(r, record.Released, r.Failures, "unanswered")
	case r.openPending && !r.host.Silent:
		d.sendOpen(r)
	case r.host.Silent && r.Status != nil && (r.Phase == record.Opening || d.hostIsGone(r)), d.hostIsFrozen(r):
		// With nowhere better to go, the room stays for the host to wake.
		next := r.Record
		next.Failures = d.failuresIfEnded(r)
		d.move(r, next, "silent", true)
	}
}

// checkUnclaimed gives the host of a server that has gone, or restarted, time to announce its room again.
func (d *Directory) checkUnclaimed(r *room, step time.Duration) {
	if d.partitioned || d.peers[r.Server] != nil {
		r.unclaimed = 0
		return
	}
	r.unclaimed += step
	if r.unclaimed > d.Limits.AnnounceGrace {
		d.setPhase(r, record.Lost)
	}
}

// setPhase leaves the choice of a new host to [Directory.findHost], because every server may get here at once.
func (d *Directory) setPhase(r *room, to record.Phase) {
	next := r.Record
	next.Phase = to
	d.commit(r, next)
}
