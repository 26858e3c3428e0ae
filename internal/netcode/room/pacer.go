package room

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// headroom is how much more than is sent a thinned link should be able to carry. The
	// spare part drains the queue, and takes the probes.
	headroom = 1.35
	// probeEvery is the wait between one probe's result and the next probe. It leaves time
	// for two probes within 2 s of a link clearing.
	probeEvery = 600 * time.Millisecond
	// drained is a queue that is as good as gone. A slow link takes this long over one packet.
	drained = 40 * time.Millisecond
)

// pacer thins one client's snapshots while its link delivers less than is sent. It takes
// the place of the transport's congestion control, which is off because it would hold
// fresh snapshots back behind lost ones.
//
// Neither delay nor loss is evidence by itself: a link that is far or lossy needs every
// snapshot that it can get. The evidence is a round trip that keeps growing ([trend]), or
// one that stands high with no step to explain it ([standingQueue]). Growth that the host's
// own [lateness] explains does not count. A thinned link shows nothing of what more it could
// carry, so the pacer asks with a [probe], and puts the rate that this allows on [trial].
type pacer struct {
	// stride is 1 to send every snapshot, 2 for every second, and so on. It is from
	// leastStride to mostStride.
	stride, leastStride, mostStride uint8
	// interval is the time between snapshots at a stride of 1.
	interval time.Duration
	// changedAt is when the stride last changed. Snapshots sent before then say nothing
	// of the new one.
	changedAt time.Duration

	trend    trend
	standing standingQueue
	overrun  overrun

	probe   probe
	probeAt time.Duration
	trial   trial
	// lastRTT is the round trip at the start of the last probe, or 0 if the link has been
	// found full since.
	lastRTT time.Duration
}

func newPacer() pacer {
	return pacer{stride: 1, leastStride: 1, mostStride: wire.MaxStride}
}

// limit sets the strides for a game that sends every so many ticks, and keeps any thinning
// beyond the former least. No game is thinned below 15 snapshots a second.
func (p *pacer) limit(least uint8, every game.Tick) {
	p.mostStride, p.interval = max(least, uint8(wire.MaxStride/every)), every.Duration()
	p.stride, p.leastStride = min(p.stride-p.leastStride+least, p.mostStride), least
}

// due reports whether to send a snapshot, so many of the game's intervals after the last.
func (p *pacer) due(intervals uint8) bool {
	if p.probe.sending() {
		return intervals >= p.leastStride
	}
	return intervals >= p.stride
}

// sending notes a snapshot that is about to go, and reports whether it is part of a probe.
func (p *pacer) sending(seq wire.Seq, now time.Duration) (probing bool) {
	if p.stride > p.leastStride && !p.probe.running() && now >= p.probeAt {
		p.probe = newProbe(seq, float64(p.stride)/float64(p.leastStride))
	}
	return p.probe.take(seq)
}

// acknowledged learns from a round trip. On a stream, loss shows as delay and the transport
// paces itself, so no delay there is taken for a full link.
func (p *pacer) acknowledged(a acknowledgement, streams bool, now time.Duration) {
	p.overrun = overrun{}
	if p.probe.running() && a.seq >= p.probe.first {
		p.followProbe(a, now)
		return
	}
	if a.sentAt < p.changedAt {
		return
	}
	load, full := p.weigh(a, now)
	if full && !streams {
		p.lastRTT = 0
		p.setStride(max(p.stride+1, p.strideFor(p.stride, load)), now)
	}
}

// weigh adds a round trip to the evidence, and reports whether the link is full. If so, load
// is what is sent, as a multiple of what is delivered, or 0 if that is not known.
func (p *pacer) weigh(a acknowledgement, now time.Duration) (load float64, full bool) {
	growingLoad, growing := p.trend.add(a.roundTrip)
	standingLoad, standing := p.standing.add(a, now)
	refilled := p.trial.fails(a.roundTrip)
	linksOwn := a.rtt-a.floor >= a.excused
	switch {
	case growing && linksOwn:
		return growingLoad, true
	case standing:
		return standingLoad, true
	default:
		return 0, refilled && linksOwn
	}
}

// acknowledgedTooLate learns from the acknowledgement of a snapshot that is no longer
// remembered, and is so many behind the newest.
func (p *pacer) acknowledgedTooLate(behind wire.Seq, now time.Duration) {
	if p.overrun.add(behind) {
		p.setStride(p.mostStride, now)
	}
}

func (p *pacer) followProbe(a acknowledgement, now time.Duration) {
	if !p.probe.add(a) {
		return
	}
	load, measured := p.probe.load(p.trend.jitter() + a.excused/waitsPerTrip)
	before := p.probe.oldest.rtt
	draining := p.draining(before, a.floor)
	p.probe, p.probeAt, p.lastRTT = probe{}, now+probeEvery, before
	if !measured || draining {
		return
	}
	stride := max(p.strideFor(p.leastStride, load), p.strideToSpan(a.rtt))
	if stride < p.stride {
		p.setStride(stride, now)
		p.trial = newTrial(before, p.trend.jitter(), now)
	}
}

// draining reports whether a probe has started behind what is left of a queue, on which a
// higher rate must not build. A delay that has stopped falling is the link's own.
func (p *pacer) draining(rtt, floor time.Duration) bool {
	queued := rtt > floor+drained+2*p.trend.jitter()
	return queued && (p.lastRTT == 0 || rtt < p.lastRTT-drained/2)
}

// strideFor is the stride for a link on which another stride has caused a load: what was
// sent, as a multiple of what was delivered.
func (p *pacer) strideFor(stride uint8, load float64) uint8 {
	if load <= 1 {
		return stride
	}
	return uint8(min(math.Ceil(float64(stride)*load*headroom), float64(p.mostStride)))
}

// strideToSpan is the least stride at which the remembered snapshots outlast a round trip.
func (p *pacer) strideToSpan(rtt time.Duration) uint8 {
	window := wire.Window * p.interval * 7 / 8
	return uint8(min(rtt/window+1, wire.MaxStride))
}

func (p *pacer) setStride(stride uint8, now time.Duration) {
	p.stride, p.changedAt = min(stride, p.mostStride), now
	p.probe, p.probeAt, p.trial = probe{}, now+probeEvery, trial{}
	p.trend.restart()
}
