package client

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// correctionFade is the time in which a correction shrinks to about a third.
const correctionFade = 80 * time.Millisecond

// predictor runs the player's own inputs ahead of the host, and mends the result
// when the host's differs.
type predictor struct {
	info   *game.Info
	mirror game.Mirror
	// player is Nobody until the host has sent a body.
	player game.Player
	// newest is the tick of the mirror's state.
	newest game.Tick
	states [historyLength]predicted

	// offset is what is left of past corrections, added to the drawn body.
	offset  [game.MaxFields]float64
	fadedAt time.Duration
	// before and after are a correction's two ends, held here to keep them off the heap.
	before, after game.Pose
}

// predicted is the player after the input of one tick.
type predicted struct {
	tick game.Tick
	self []int32
	body game.Pose
}

func newPredictor(info *game.Info, mirror game.Mirror) predictor {
	p := predictor{info: info, mirror: mirror, player: game.Nobody}
	for i := range p.states {
		p.states[i] = predicted{tick: -1, self: make([]int32, len(info.Self.Fields))}
	}
	return p
}

func (p *predictor) state(tick game.Tick) *predicted {
	if tick < 0 || tick > p.newest || p.states[tick%historyLength].tick != tick {
		return nil
	}
	return &p.states[tick%historyLength]
}

// run predicts one input, unless the host's own state is already past it.
func (p *predictor) run(in game.Input) {
	if p.player != game.Nobody && in.Tick > p.newest {
		p.mirror.Move(in)
		p.remember(in.Tick)
	}
}

// adopt takes the host's state of a player after the input of a tick.
func (p *predictor) adopt(player game.Player, tick game.Tick, self []int32) {
	p.player = player
	p.mirror.Adopt(self)
	p.remember(tick)
}

func (p *predictor) remember(tick game.Tick) {
	s := &p.states[tick%historyLength]
	p.newest, s.tick = tick, tick
	p.mirror.Self(s.self)
	s.body = p.mirror.Body()
	s.body.Slot = int(p.player)
}

// reconcile compares the host's state with what was predicted for the same input.
// On any differing bit it adopts the host's and replays the inputs since.
func (p *predictor) reconcile(self *wire.Self, now game.Tick, inputs *outbox, predicting bool) (mispredicted bool) {
	tick, continuing := max(0, now-game.Tick(self.Age)), self.Player == p.player
	p.player = self.Player
	if p.player == game.Nobody {
		return false
	}
	guess := p.state(tick)
	if continuing && guess != nil && slices.Equal(guess.self, self.Row) {
		return false
	}
	drawn := p.newest
	if continuing {
		p.before = p.state(drawn).body
	}
	p.adopt(self.Player, tick, self.Row)
	if !predicting {
		return false
	}
	for t := max(tick, inputs.newest-historyLength+1) + 1; t <= inputs.newest; t++ {
		if in, ok := inputs.input(t); ok {
			p.run(in)
		}
	}
	if continuing && p.newest == drawn {
		p.absorb()
	}
	return continuing && guess != nil
}

// absorb turns the jump from before to the present body into a drawing offset.
// A respawn or a warp is not smoothed.
func (p *predictor) absorb() {
	p.after = p.state(p.newest).body
	if !sameBody(&p.before, &p.after) {
		p.offset = [game.MaxFields]float64{}
		return
	}
	p.mirror.Place(&p.before, game.Moment(p.newest))
	p.mirror.Place(&p.after, game.Moment(p.newest))
	for i, field := range p.info.Kinds[p.after.Kind].Fields {
		if field.Blend == game.Slide {
			p.offset[i] += p.before.Values[i] - p.after.Values[i]
		}
	}
}

func sameBody(a, b *game.Pose) bool { return a.Kind == b.Kind && a.Generation == b.Generation }

// draw adds the player's body at a moment, or at the nearest one that it has, and
// returns that moment.
func (p *predictor) draw(f *game.Frame, moment game.Moment, now time.Duration) game.Moment {
	tick := game.Tick(math.Floor(float64(moment)))
	from, to, newest := p.state(tick), p.state(tick+1), p.state(p.newest)
	if from == nil || to == nil || !sameBody(&from.body, &newest.body) {
		from, to, tick, moment = newest, newest, p.newest, game.Moment(p.newest)
	}
	f.Now = moment
	body := addBlend(f, p.mirror, &p.info.Kinds[from.body.Kind], from.body, to.body, float64(moment)-float64(tick))

	// The first terms of e^x, which are close enough at any frame rate.
	x := max(0, float64(now-p.fadedAt)/float64(correctionFade))
	p.fadedAt = now
	for i := range p.offset {
		p.offset[i] /= 1 + x*(1+x*(0.5+x/6))
		body.Values[i] += p.offset[i]
	}
	return moment
}
