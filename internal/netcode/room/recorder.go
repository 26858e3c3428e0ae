package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// selfEvery is how many inputs of a player are recorded between their exact states. What the host
// does to them, such as a hit, shows in their own view up to so much later.
const selfEvery = 6

// recorder writes the segment that is open.
type recorder struct {
	start game.Tick
	// worldAt is the tick at which the slots were last written.
	worldAt game.Tick
	slots   []slotRecorder
	events  wire.TrackWriter
	// own has one for each place, or none in a quiz, where a player's own view shows their mistakes.
	own []ownRecorder
	// readouts is the slots that watchers are not sent and that are nowhere, such as a player's health.
	readouts []int
	step     wire.Step
	self     []int32
}

type slotRecorder struct {
	track wire.TrackWriter
	// state is the last that was written, and version is its number in the history.
	state   wire.State
	version version
	earned  uint16
}

type ownRecorder struct {
	steps  wire.StepWriter
	events wire.TrackWriter
	// tick is that of the last input.
	tick game.Tick
}

func newRecorder(round *round, tick game.Tick) recorder {
	w := recorder{
		start: wire.SegmentStart(tick), worldAt: -wire.SegmentTicks,
		slots: make([]slotRecorder, round.info.Slots), self: make([]int32, len(round.info.Self.Fields)),
	}
	if _, quiz := round.match.(game.Quiz); !quiz {
		w.own = make([]ownRecorder, round.format.Places)
	}
	return w
}

// addWorld writes what a watcher would be sent of the history's newest states.
func (w *recorder) addWorld(round *round, tick game.Tick) {
	info := round.info
	if tick/info.SnapshotEvery == w.worldAt/info.SnapshotEvery {
		return
	}
	keyFrame := w.worldAt < w.start
	w.worldAt, w.readouts = tick, w.readouts[:0]
	for slot := range w.slots {
		s, newest, priority := &w.slots[slot], &round.history.slots[slot].newest, game.Hidden
		if kind := newest.state.Kind; kind != game.Empty {
			if priority = round.match.Priority(game.Nobody, slot); priority == game.Hidden && !info.Kinds[kind].HasPoint() {
				w.readouts = append(w.readouts, slot)
			}
		}
		if priority == game.Hidden {
			if s.state.Kind != game.Empty {
				s.write(info, tick, &versioned{})
			}
			continue
		}
		s.earned = min(s.earned+uint16(priority), uint16(game.EverySnapshot))
		if keyFrame || s.state.Kind == game.Empty || s.version != newest.version && s.earned == uint16(game.EverySnapshot) {
			s.write(info, tick, newest)
		}
	}
}

func (s *slotRecorder) write(info *game.Info, tick game.Tick, v *versioned) {
	s.track.AddState(info, tick, &v.state, &s.state)
	s.state, s.version, s.earned = v.state, v.version, 0
}

func (w *recorder) addEvent(round *round, tick game.Tick, e *game.Event) {
	if e.Reaches(game.Nobody) {
		w.events.AddEvent(round.info, tick, e)
		return
	}
	for p := range w.own {
		if e.Reaches(game.Player(p)) {
			w.own[p].events.AddEvent(round.info, tick, e)
		}
	}
}

// addInput writes an input that has just run.
func (w *recorder) addInput(round *round, tick game.Tick, p game.Player, in *game.Input) {
	if int(p) >= len(w.own) || in.Tick <= w.own[p].tick {
		return
	}
	own, step := &w.own[p], &w.step
	step.Input, step.Self, step.Readouts = *in, nil, step.Readouts[:0]
	if own.steps.Empty() || in.Tick != own.tick+1 || (in.Tick+game.Tick(p))%selfEvery == 0 {
		round.match.Self(p, w.self)
		step.Self = w.self
		for _, slot := range w.readouts {
			if round.match.Priority(p, slot) != game.Hidden {
				step.Readouts = append(step.Readouts, wire.Change{Slot: slot, State: wire.State{Entity: round.history.slots[slot].newest.state.Entity}})
			}
		}
	}
	own.tick = in.Tick
	own.steps.AddStep(round.info, tick, step)
}

func (w *recorder) eachTrack(visit func(wire.Track, *wire.TrackWriter)) {
	for slot := range w.slots {
		visit(wire.Track{Kind: wire.SlotTrack, Index: slot}, &w.slots[slot].track)
	}
	visit(wire.Track{Kind: wire.EventTrack}, &w.events)
	for p := range w.own {
		visit(wire.Track{Kind: wire.OwnTrack, Index: p}, &w.own[p].steps.TrackWriter)
		visit(wire.Track{Kind: wire.OwnEventTrack, Index: p}, &w.own[p].events)
	}
}

// tape is a copy of the segment so far.
func (w *recorder) tape() wire.Tape {
	size := 0
	w.eachTrack(func(_ wire.Track, t *wire.TrackWriter) { size += t.Size() })
	tape := make(wire.Tape, 0, size)
	w.eachTrack(func(track wire.Track, t *wire.TrackWriter) { tape = t.AppendTo(tape, track) })
	return tape
}

// open begins the segment that holds a tick.
func (w *recorder) open(tick game.Tick) {
	w.start = wire.SegmentStart(tick)
	w.eachTrack(func(_ wire.Track, t *wire.TrackWriter) { t.Reset() })
}

// pack lets go of the slots that are not in use and the tracks' spare space, until the room is unpacked.
func (w *recorder) pack() (unpack func()) {
	type usedSlot struct {
		slot int
		slotRecorder
	}
	w.eachTrack(func(_ wire.Track, t *wire.TrackWriter) { t.Shrink() })
	used, count := []usedSlot(nil), len(w.slots)
	for slot, s := range w.slots {
		if !s.track.Empty() || s.state.Kind != game.Empty {
			s.version = 0 // the next history numbers its own
			used = append(used, usedSlot{slot, s})
		}
	}
	used, w.slots = slices.Clone(used), nil
	return func() {
		w.slots = make([]slotRecorder, count)
		for _, s := range used {
			w.slots[s.slot] = s.slotRecorder
		}
	}
}
