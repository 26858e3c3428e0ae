package client

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// preRoll is how far before a moment a projector starts, so that it has all that a player saw then.
const preRoll = game.MaxRewind + game.VelocitySpan

// tapes is the footage that a client holds.
type tapes map[tapeKey]wire.Tape

// tapeKey names a segment's world, or one player's own tracks in it.
type tapeKey struct {
	start game.Tick
	owner game.Player
}

// projector feeds a scene from footage, as snapshots and inputs feed the live one. Through a player's eyes it runs
// their inputs in the game's mirror, and draws everyone else from just the states that they had been sent by then.
// It only goes forwards.
type projector struct {
	scene
	tapes tapes
	// eyes is the player whose own view it is, or Nobody.
	eyes game.Player

	world, ownSteps, ownEvents, worldEvents reel
	// fed is the tick up to which the tracks have their states.
	fed game.Tick
	// before and after are the inputs on either side of the moment.
	before, after game.Input
	readouts      []wire.Change
	seen          game.Moment
}

// reel is a playhead that goes on from one segment to the next.
type reel struct {
	wire.Playhead
	tapeKey
}

func (r *reel) load(p *projector, start game.Tick, owner game.Player) {
	r.tapeKey = tapeKey{start, owner}
	r.Load(p.info, start, p.tapes[r.tapeKey], owner)
}

// turn goes on to the next segment, if that has begun by a tick and is here.
func (r *reel) turn(p *projector, by game.Tick) bool {
	next := r.start + wire.SegmentTicks
	_, held := p.tapes[tapeKey{next, r.owner}]
	if held && next <= by {
		r.load(p, next, r.owner)
	}
	return held && next <= by
}

// newProjector starts at a key frame, and shows nothing of what happens before from.
func newProjector(s scene, footage tapes, eyes game.Player, start game.Tick, from game.Moment) *projector {
	p := &projector{scene: s, tapes: footage, eyes: eyes, fed: start - 1}
	p.world.load(p, start, game.Nobody)
	p.worldEvents.load(p, start, game.Nobody)
	if eyes != game.Nobody {
		p.ownSteps.load(p, start, eyes)
		p.ownEvents.load(p, start, eyes)
	}
	p.advance(from, from)
	p.cues = p.cues[:0]
	return p
}

func ceilTick(m game.Moment) game.Tick { return game.Tick(math.Ceil(float64(m))) }

// advance brings the scene to a moment. The own player stops at last, while the world goes on.
func (p *projector) advance(at, last game.Moment) {
	seen, horizon := at, ceilTick(at)+game.MaxLateness
	if p.eyes != game.Nobody {
		p.runSteps(ceilTick(min(at, last)))
	}
	if p.own.player != game.Nobody {
		seen = seenBy(&p.after) + at - game.Moment(p.after.Tick)
		if share := float64(at - game.Moment(p.after.Tick-1)); share <= 1 {
			seen = seenBy(&p.before) + (seenBy(&p.after)-seenBy(&p.before))*game.Moment(share)
			if horizon = p.after.Snapshot; horizon == 0 {
				horizon = ceilTick(seen) + 1
			}
		}
	}
	p.seen = seen
	p.feed(horizon)
	p.takeEvents(&p.worldEvents, ceilTick(seen))
	if p.eyes != game.Nobody {
		p.takeEvents(&p.ownEvents, ceilTick(seen))
	}
}

// seenBy is where the player of an input saw the others. A bot sees them before its own shot has landed.
func seenBy(in *game.Input) game.Moment { return min(in.Seen, game.Moment(in.Tick-1)) }

func (p *projector) runSteps(to game.Tick) {
	for {
		step := p.ownSteps.Step(to)
		if step == nil {
			// An input that ran late is in a later segment than its own tick.
			if p.ownSteps.StepsLeft() || !p.ownSteps.turn(p, to+game.MaxLateness) {
				break
			}
			continue
		}
		in := step.Input
		if in.Tick < 0 {
			continue
		}
		if p.before, p.after = p.after, in; p.before.Tick != in.Tick-1 {
			p.before, p.own.player = in, game.Nobody
		}
		p.own.run(in)
		if step.Self != nil {
			p.own.adopt(p.eyes, in.Tick, step.Self)
			p.readouts = append(p.readouts[:0], step.Readouts...)
		}
	}
	if p.after.Tick < to-game.MaxLateness {
		p.own.player = game.Nobody
	}
}

func (p *projector) feed(to game.Tick) {
	for p.fed < to {
		tick := p.fed + 1
		if tick >= p.world.start+wire.SegmentTicks && !p.world.turn(p, tick) {
			return
		}
		for slot := range p.tracks {
			if state := p.world.State(slot, tick); state != nil {
				p.tracks[slot].add(state, tick)
			} else if tick%p.info.SnapshotEvery == 0 {
				p.tracks[slot].rest(tick)
			}
		}
		p.fed = tick
	}
}

func (p *projector) takeEvents(r *reel, by game.Tick) {
	for more := true; more; more = r.turn(p, by) {
		for e, _, ok := r.Event(by); ok; e, _, ok = r.Event(by) {
			p.cue(&e)
		}
	}
}

// draw fills a frame for the moment of the last advance, and returns the own player's controls.
func (p *projector) draw(f *game.Frame, at, end game.Moment, now time.Duration) (controls game.Controls) {
	f.Seen = min(p.seen, end)
	f.Now, f.You = f.Seen, p.own.player
	if f.You != game.Nobody {
		f.Now = p.own.draw(f, at, now)
		for i := range p.readouts {
			f.Add(p.pose(p.readouts[i].Slot, &p.readouts[i].State.Entity))
		}
		behind := max(0, float64(game.Moment(p.after.Tick)-at))
		controls = p.after.Controls
		controls.Yaw -= scaled(p.after.Yaw-p.before.Yaw, behind)
		controls.Pitch -= scaled(p.after.Pitch-p.before.Pitch, behind)
	}
	p.complete(f, f.Seen)
	f.Facing = false
	return controls
}

func scaled(a geom.Angle, share float64) geom.Angle { return geom.Angle(float64(a) * share) }
