package room

import (
	"cmp"
	"math"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// scratch is space that the room reuses, so that a tick allocates nothing.
type scratch struct {
	levels   []int
	people   []wire.Person
	peers    []*Peer
	packet   wire.InputPacket
	snapshot wire.Snapshot
	bytes    []byte
	saved    []byte
	splitter wire.Splitter
}

// shiftSize is how many peers share a shift. Where snapshots do not go every tick, the shifts
// take turns, which evens out both a large room's ticks and its bursts of packets.
const shiftSize = 25

func (r *Room) sendSnapshots() {
	every, last, recorded := r.round.info.SnapshotEvery, r.round.shownAt, false
	r.round.shownAt = r.tick
	for n, p := range r.peers {
		if shift := game.Tick(n / shiftSize); (r.tick+shift)/every == (last+shift)/every {
			continue
		}
		if !recorded {
			r.round.history.record(r.round.match)
			if w := r.recorder(); w != nil {
				w.addWorld(r.round, r.tick)
			}
			recorded = true
		}
		p.feed.skipped++
		if p.pacer.due(p.feed.skipped) {
			r.sendSnapshot(p)
			p.feed.skipped = 0
		}
	}
}

func (r *Room) sendSnapshot(p *Peer) {
	f, snapshot := p.feed, &r.scratch.snapshot
	f.last++
	record := f.record(f.last)
	record.at = r.now
	r.chooseHistory(p)

	r.addHeader(p, &snapshot.Header)
	if snapshot.Paused = r.paused(); snapshot.Paused {
		f.lastPaused = f.last
	} else {
		snapshot.Probe = p.pacer.sending(f.last, r.now)
	}
	r.addSelf(p, &snapshot.Self, record)
	f.addEvents(snapshot, record)
	r.addChanges(p, snapshot)
	if r.encode(f, snapshot) > wire.MaxMessage {
		r.keepMostEarned(f, snapshot)
		r.encode(f, snapshot)
	}
	r.noteChanges(f, snapshot, record)
	p.link.Send(wire.Unreliable, r.scratch.bytes)
}

func (r *Room) encode(f *feed, snapshot *wire.Snapshot) (size int) {
	r.scratch.bytes = snapshot.Append(r.scratch.bytes[:0], f.round.info)
	return len(r.scratch.bytes)
}

func (r *Room) addHeader(p *Peer, h *wire.Header) {
	*h = wire.Header{
		Round: p.feed.round.number, Seq: uint16(p.feed.last), Tick: uint16(r.tick),
		Late: p.feed.late, Stride: p.pacer.stride, Queued: int(p.inputs.settled() - r.tick),
	}
	p.uplink.report(h)
}

func (r *Room) addSelf(p *Peer, self *wire.Self, record *sent) {
	*self = wire.Self{Player: p.seat.body()}
	record.hasSelf = self.Player != game.Nobody
	if !record.hasSelf {
		return
	}
	r.round.match.Self(self.Player, record.self)
	self.Row, self.Age = record.self, uint8(r.tick-p.inputs.ran)
	if base := p.feed.record(p.feed.selfAcked); base != nil {
		self.Base, self.BaseAge = base.self, uint8(p.feed.last-p.feed.selfAcked)
	}
}

func (f *feed) addEvents(snapshot *wire.Snapshot, record *sent) {
	snapshot.FirstEvent = uint16(f.events.first)
	snapshot.Events = wire.EventsThatFit(f.round.info, f.events.queued)
	record.eventsEnd = f.events.first + wire.Seq(len(snapshot.Events))
}

// addChanges lists every slot that the client may hold wrongly and whose turn it is.
func (r *Room) addChanges(p *Peer, snapshot *wire.Snapshot) {
	f, viewer := p.feed, p.seat.player
	snapshot.Changes = snapshot.Changes[:0]
	switch culler, culls := r.round.match.(game.Culler); {
	case f.late:
		f.watched.AddRange(0, len(f.slotViews))
	case culls:
		culler.Nearby(viewer, f.watched)
	default:
		f.watched.AddSet(f.history.occupied)
	}
	for slot := range f.watched.All() {
		s, t, priority := &f.slotViews[slot], &f.history.slots[slot], game.Hidden
		switch {
		case t.newest.state.Kind == game.Empty:
		case f.late:
			priority = game.EverySnapshot
		default:
			priority = r.round.match.Priority(viewer, slot)
		}
		if priority == game.Hidden {
			// What comes into view, or leaves it, does so at once.
			s.earned = math.MaxUint16
			if s.holds(0) {
				f.watched.Remove(slot)
			} else {
				snapshot.Changes = append(snapshot.Changes, wire.Change{Slot: slot})
			}
			continue
		}
		s.earned = uint16(min(int(s.earned)+int(priority)*int(f.skipped), math.MaxUint16))
		if s.earned >= uint16(game.EverySnapshot) && !s.holds(t.newest.version) {
			snapshot.Changes = append(snapshot.Changes, wire.Change{})
			c := &snapshot.Changes[len(snapshot.Changes)-1]
			c.Slot, c.State = slot, t.newest.state
			f.findBase(t, c)
		}
	}
}

// findBase gives a change the baseline that the client holds, if one will do.
func (f *feed) findBase(t *timeline, c *wire.Change) {
	s := &f.slotViews[c.Slot]
	base, newest := t.baseline(s.base), &t.newest.state
	if base != nil && f.last-s.acked < wire.Window && base.state.Kind == newest.Kind && base.state.Generation == newest.Generation {
		c.Base, c.BaseAge, c.Coded = &base.state, uint8(f.last-s.acked), base.changeTo(t.newest.version)
	}
}

// keepMostEarned cuts the changes down to one packet. The rest go on earning.
func (r *Room) keepMostEarned(f *feed, snapshot *wire.Snapshot) {
	const countBytes = 3 // the most that the number of changes takes
	changes := snapshot.Changes
	snapshot.Changes = changes[:0]
	room := 8 * (wire.MaxMessage - r.encode(f, snapshot) - countBytes)

	slices.SortStableFunc(changes, func(a, b wire.Change) int {
		return cmp.Compare(f.slotViews[b.Slot].earned, f.slotViews[a.Slot].earned)
	})
	for i := range changes {
		room -= changes[i].MaxBits(f.round.info, r.scratch.bytes)
		if room < 0 {
			break
		}
		snapshot.Changes = changes[:i+1]
	}
	slices.SortFunc(snapshot.Changes, func(a, b wire.Change) int { return a.Slot - b.Slot })
}

// noteChanges records what a snapshot carries, against its acknowledgement.
func (r *Room) noteChanges(f *feed, snapshot *wire.Snapshot, record *sent) {
	record.carried = record.carried[:0]
	for i := range snapshot.Changes {
		c := &snapshot.Changes[i]
		s, v := &f.slotViews[c.Slot], version(0)
		if c.State.Kind != game.Empty {
			v = f.history.slots[c.Slot].newest.version
		}
		record.carried = append(record.carried, carried{uint16(c.Slot), v})
		s.earned = 0
		if s.sent != v {
			s.sent, s.since = v, f.last
		}
	}
}
