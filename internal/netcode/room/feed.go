package room

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// feed is what one client has been sent in one round, and what it is known to hold.
type feed struct {
	round *round
	// first and last number the snapshots sent; acked is the newest acknowledged.
	first, last, acked wire.Seq
	// lastPaused is the newest that was sent in a pause.
	lastPaused wire.Seq
	// skipped counts the snapshots thinned out since the last.
	skipped   uint8
	sent      [wire.Window]sent
	slotViews []slotView
	// history is the one whose versions those are of, and late says that it is a [lateWorld]'s.
	history *history
	late    bool
	// spotlight is as it was last sent.
	spotlight game.Player
	// watched is the slots that the client may hold something in, or may come to need.
	watched game.SlotSet
	// selfAcked is the newest acknowledged snapshot that carried the own player.
	selfAcked wire.Seq
	events    eventQueue
}

// sent is the record of one snapshot.
type sent struct {
	at      time.Duration
	carried []carried
	hasSelf bool
	self    []int32
	// eventsEnd is the number after that of its last event.
	eventsEnd wire.Seq
}

// carried is one change in a snapshot.
type carried struct {
	slot    uint16
	version version
}

// slotView is what one client has been told of one slot.
type slotView struct {
	// sent is the version last sent. Every snapshot from since on that carried the slot
	// had it.
	sent  version
	since wire.Seq
	// acked is the newest acknowledged snapshot that carried the slot, and base is the
	// version in it.
	acked wire.Seq
	base  version
	// earned is the priority gathered since the slot was last sent.
	earned uint16
}

// holds reports whether the client is known to have this version. Clients drop
// overtaken snapshots, so what they acknowledged last is what they have.
func (s *slotView) holds(v version) bool { return s.sent == v && s.acked >= s.since }

// beginFeed starts a client on the current round. Its snapshots are numbered above
// those of earlier rounds, whose acknowledgements may still come.
func (r *Room) beginFeed(p *Peer) {
	info, start := r.round.info, wire.Seq(r.tick)
	if p.feed != nil {
		start = max(start, p.feed.last)
	}
	f := &feed{
		round: r.round, first: start + 1, last: start, acked: start, lastPaused: math.MinInt64,
		slotViews: make([]slotView, info.Slots), watched: game.NewSlotSet(info.Slots),
	}
	f.events.first, f.spotlight = wire.Seq(r.tick), game.Nobody
	// Both ends count pieces from the Start, as another game's client may take the connection over.
	p.courier.cancel()
	p.courier.inFlight = 0
	for i := range f.sent {
		f.sent[i].self = make([]int32, len(info.Self.Fields))
	}
	for i := range f.slotViews {
		f.slotViews[i].earned = math.MaxUint16
	}
	p.feed = f
	p.pacer.limit(r.limits.stride(info.SnapshotEvery), info.SnapshotEvery)
	r.tell(&wire.Start{
		Round: r.round.number, Tick: r.tick, You: p.seat.id, Game: info.Name, LayoutHash: info.LayoutHash(), Setup: r.round.setup,
	}, p)
	r.beginTally(p)
}

// record is that of a snapshot that has been sent and is still remembered, or nil.
func (f *feed) record(seq wire.Seq) *sent {
	if seq < f.first || seq > f.last || f.last-seq >= wire.Window {
		return nil
	}
	return &f.sent[seq%wire.Window]
}

// acknowledge notes that a client has applied a snapshot that is still remembered, and
// those before it that are in the mask. It counts those that are news.
func (f *feed) acknowledge(newest wire.Seq, mask uint32) (delivered, missed int) {
	for seq := max(f.acked+1, newest-32); seq < newest; seq++ {
		if mask>>(newest-seq-1)&1 == 1 {
			f.confirm(seq)
			delivered++
		} else {
			missed++
		}
	}
	f.confirm(newest)
	f.acked = newest
	return delivered + 1, missed
}

// confirm makes a snapshot the baseline of all that it carried. It is called in
// rising order.
func (f *feed) confirm(seq wire.Seq) {
	record := f.record(seq)
	if record == nil {
		return
	}
	for _, c := range record.carried {
		f.slotViews[c.slot].acked, f.slotViews[c.slot].base = seq, c.version
	}
	if record.hasSelf {
		f.selfAcked = seq
	}
	f.events.dropBefore(record.eventsEnd)
}

// maxQueuedEvents is how many events a client may leave unacknowledged.
const maxQueuedEvents = 256

// eventQueue is the events that ride in snapshots until they are acknowledged.
type eventQueue struct {
	// first numbers the oldest.
	first  wire.Seq
	queued []game.Event
}

func (q *eventQueue) push(e *game.Event) bool {
	if len(q.queued) == maxQueuedEvents {
		return false
	}
	q.queued = append(q.queued, *e)
	return true
}

func (q *eventQueue) dropBefore(end wire.Seq) {
	if end > q.first {
		q.queued = q.queued[:copy(q.queued, q.queued[end-q.first:])]
		q.first = end
	}
}
