package room

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// roundTrip is the time from a snapshot's sending to its acknowledgement, less the time
// for which the client held it.
type roundTrip struct {
	sentAt, rtt time.Duration
}

// acknowledgement is what one input packet tells of the link.
type acknowledgement struct {
	roundTrip
	// floor is the least round trip of the last few seconds.
	floor time.Duration
	// excused is how much of it a busy host may have caused.
	excused time.Duration
	// seq is the newest snapshot that the client has applied.
	seq wire.Seq
	// delivered and missed count the snapshots since the last acknowledgement.
	delivered, missed int
}

// acknowledge confirms the snapshots that a packet acknowledges, and times the newest.
func (r *Room) acknowledge(p *Peer, packet *wire.InputPacket) {
	f := p.feed
	seq := wire.Widen(packet.Ack, f.last)
	if seq <= f.acked || seq > f.last {
		return
	}
	record := f.record(seq)
	if record == nil {
		f.acked = seq
		p.pacer.acknowledgedTooLate(f.last-seq, r.now)
		return
	}
	delivered, missed := f.acknowledge(seq, packet.AckMask)
	if packet.HeldMs == wire.MaxHeldMs {
		return
	}
	rtt := max(0, r.now-record.at-time.Duration(packet.HeldMs)*time.Millisecond)
	p.rtts.add(rtt, r.now)
	// A host that is a whole tick behind has read the packet late, by no fault of the link.
	if r.now < r.dueAt(r.tick+2) {
		floor, _ := p.rtts.extremes()
		a := acknowledgement{
			roundTrip: roundTrip{record.at, rtt}, floor: floor, excused: r.lateness.excused(), seq: seq, delivered: delivered, missed: missed,
		}
		p.pacer.acknowledged(a, p.streams(), r.now)
	}
}

func lesser(a, b roundTrip) roundTrip {
	if a.rtt < b.rtt {
		return a
	}
	return b
}

// loadOf is what is sent as a multiple of what is delivered, on a link whose delay rises
// by so much over a span of sending.
func loadOf(rise, span time.Duration) float64 {
	return 1 + float64(rise)/float64(max(span, time.Millisecond))
}
