//go:build linux

package main

import (
	_ "embed"
	"encoding/binary"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/tests/browser/rig"
)

//go:embed probe.js
var probeScript string

// probe is a browser that runs probeScript.
type probe struct{ *rig.Browser }

func launchProbe(o rig.Owner, options ...chromedp.ExecAllocatorOption) probe {
	b := rig.Launch(o, rig.Window{Width: 320, Height: 240}, options...)
	b.SkipPainting()
	b.BeforeEachPage(probeScript)
	return probe{b}
}

func (p probe) stopDrawing() { rig.Eval[bool](p.Browser, "probe.playing = true") }

// drawingDelay is how far behind the page says that it draws the others.
func (p probe) drawingDelay() time.Duration { return fromMs(p.Stats().DrawnBehindMs) }

// drawingDelays samples that for a span.
func (p probe) drawingDelays(span time.Duration) (delays []time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(500 * ms) {
		delays = append(delays, p.drawingDelay())
	}
	return delays
}

// dials counts what a page has opened.
type dials struct{ Sockets, Peers int }

func (d dials) since(before dials) dials {
	return dials{d.Sockets - before.Sockets, d.Peers - before.Peers}
}

func (p probe) dials() dials {
	return rig.Eval[dials](p.Browser, "({sockets: probe.sockets, peers: probe.peers})")
}

// arrivals is what the page has got since it loaded, or since forget.
func (p probe) arrivals() []arrival { return rig.Eval[[]arrival](p.Browser, "probe.arrivals") }

// forget drops all arrivals but the last few, so that a pause which begins now has a start.
func (p probe) forget() {
	rig.Eval[int](p.Browser, "probe.arrivals.splice(0, probe.arrivals.length - 10).length")
}

// arrival is one frame of a session, by one path.
type arrival struct {
	// At is in ms since 1970.
	At       float64      `json:"at"`
	BySocket bool         `json:"bySocket"`
	Channel  wire.Channel `json:"channel"`
	Size     int          `json:"size"`
	Head     []byte       `json:"head"`
}

// number is the same on every path that the frame takes. Each channel of each session counts afresh.
func (a arrival) number() uint16 { return binary.LittleEndian.Uint16(a.Head) }

// snapshot is the header of the snapshot that the frame carries, if it carries one.
func (a arrival) snapshot() (_ wire.Header, ok bool) {
	if a.Channel != wire.Unreliable {
		return wire.Header{}, false
	}
	header, err := wire.PeekHeader(a.Head[session.HeaderSize:])
	return header, err == nil
}
