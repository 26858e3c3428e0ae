//go:build linux

package main

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

// probeScript notes each of the game's messages as the page's own code gets it, by either
// transport. It also slows drawing, and stops it once the player is in: software rendering
// would take every core, and the page sends its inputs whether it draws or not.
const probeScript = `{
	const now = () => performance.timeOrigin + performance.now();
	const probe = window.probe = { arrivals: [] };
	const note = (channel, bytes) => {
		if (channel === 0) probe.firstSnapshotAt ??= now();
		probe.arrivals.push({ at: now(), channel, size: bytes.length, head: btoa(String.fromCharCode(...bytes.slice(0, 12))) });
	};
	const { createDataChannel } = RTCPeerConnection.prototype;
	RTCPeerConnection.prototype.createDataChannel = function (label, options) {
		const channel = createDataChannel.call(this, label, options);
		channel.addEventListener("message", ({ data }) => note(options.id, new Uint8Array(data)));
		return channel;
	};
	window.WebSocket = class extends WebSocket {
		constructor(...args) {
			super(...args);
			this.addEventListener("message", ({ data }) => {
				if (typeof data !== "string") note(new Uint8Array(data)[0], new Uint8Array(data, 1));
			});
		}
		send(data) {
			if (typeof data === "string" && JSON.parse(data).type === "offer") probe.offerAt ??= now();
			super.send(data);
		}
	};
	window.requestAnimationFrame = draw => setTimeout(() => probe.playing || draw(performance.now()), 500);
	window.cancelAnimationFrame = clearTimeout;
}`

// probe is a browser that runs probeScript.
type probe struct{ *rig.Browser }

// handshake is the time from the page's offer to its first snapshot.
func (p probe) handshake() time.Duration {
	return fromMs(rig.Eval[float64](p.Browser, "probe.firstSnapshotAt - probe.offerAt"))
}

type arrival struct {
	// At is in ms since 1970.
	At      float64      `json:"at"`
	Channel wire.Channel `json:"channel"`
	Size    int          `json:"size"`
	Head    []byte       `json:"head"`
}

// recording is what one browser got in a span. Its times count from 1970.
type recording struct {
	// snapshots has each that was newer than all before it.
	snapshots []snapshot
	// bytes is the payload of both channels.
	bytes int
	// thinned counts the snapshots that were sent at a lowered rate.
	thinned int
	span    time.Duration
}

type snapshot struct{ sent, arrived time.Duration }

// record notes what the probes get while something happens.
func record(during func(), probes ...probe) []recording {
	for _, p := range probes {
		rig.Eval[int](p.Browser, "probe.arrivals.length = 0")
	}
	during()
	for _, p := range probes {
		rig.Eval[int](p.Browser, "(probe.taken = probe.arrivals.splice(0)).length")
	}
	recordings := make([]recording, len(probes))
	for i, p := range probes {
		recordings[i] = newRecording(rig.Eval[[]arrival](p.Browser, "probe.taken"))
	}
	return recordings
}

// newRecording dates each snapshot by its tick. The host's tick 0 is placed by the
// quickest of them, which is taken to have spent only the link's delay on its way.
func newRecording(arrivals []arrival) recording {
	r := recording{span: fromMs(arrivals[len(arrivals)-1].At - arrivals[0].At)}
	newest, origin := game.Tick(0), time.Duration(math.MaxInt64)
	for _, a := range arrivals {
		r.bytes += a.Size
		header, err := wire.PeekHeader(a.Head)
		if a.Channel != wire.Unreliable || err != nil {
			continue
		}
		if tick := wire.Widen(header.Tick, newest); tick > newest || len(r.snapshots) == 0 {
			newest, origin = tick, min(origin, fromMs(a.At)-tick.Duration()-oneWay)
			if header.Stride > 1 {
				r.thinned++
			}
			r.snapshots = append(r.snapshots, snapshot{tick.Duration(), fromMs(a.At)})
		}
	}
	for i := range r.snapshots {
		r.snapshots[i].sent += origin
	}
	return r
}

// staleness is the age of the newest snapshot held, in each millisecond.
func (r recording) staleness() []time.Duration {
	var ages []time.Duration
	for i, held := range r.snapshots[:len(r.snapshots)-1] {
		for at := held.arrived; at < r.snapshots[i+1].arrived; at += ms {
			ages = append(ages, at-held.sent)
		}
	}
	return ages
}

// freshAfter is how long after a time the browser first got a snapshot that was on time.
func (r recording) freshAfter(t time.Time) time.Duration {
	since := time.Duration(t.UnixNano())
	i := slices.IndexFunc(r.snapshots, func(s snapshot) bool { return s.arrived > since && s.arrived-s.sent < oneWay+interval })
	if i < 0 {
		i = len(r.snapshots) - 1
	}
	return r.snapshots[i].arrived - since
}

func fromMs(t float64) time.Duration { return time.Duration(t * float64(ms)) }

// percentile leaves the samples in their order.
func percentile[T float64 | time.Duration](samples []T, p float64) T {
	return slices.Sorted(slices.Values(samples))[max(0, int(math.Ceil(p/100*float64(len(samples))))-1)]
}
