// Package pupil plays sums from the frames that a client draws, for the tests and the
// benchmarks that need a crowd of a known size in a known place, or answers that are known.
package pupil

import (
	"math/rand/v2"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/sums"
)

// shootEvery is as fast as a quick person types answers.
const shootEvery = game.Moment(game.Second)

// safeJoy is the least joy that a pupil takes from. That and their calm keep pupils from
// going out, so a crowd keeps its size.
const safeJoy = 70

// Pupil walks to its home, and then about it. It is always moving, turning and shooting.
type Pupil struct {
	home geom.Vec
	// roams is how far from home it walks.
	roams   float64
	arrived bool

	random   *rand.Rand
	controls game.Controls
	// now is the moment of the last frame.
	now, shootAt, turnAt game.Moment
	// last is where the pupil was when it chose its way.
	way, last geom.Vec
	turn      float64
}

// New makes a pupil whose chances follow from a seed.
func New(seed uint64, home geom.Vec, roams float64) *Pupil {
	return &Pupil{home: home, roams: roams, random: rand.New(rand.NewPCG(seed, 5))}
}

// SendTo gives the pupil a new home.
func (p *Pupil) SendTo(home geom.Vec) { p.home, p.arrived = home, false }

// Arrived reports whether the pupil has reached its home.
func (p *Pupil) Arrived() bool { return p.arrived }

// Play is the controls that follow a frame.
func (p *Pupil) Play(f *game.Frame) game.Controls {
	if f == nil || f.You == game.Nobody {
		return game.Controls{}
	}
	own, hud := f.Find(game.Body, int(f.You)), Find(f.Poses, "Hud")
	p.walk(own.Point(), f.Now)
	p.controls.Buttons, p.controls.Pitch = sums.Again, geom.FromRadians(Field(hud, "aim"))
	if p.arrived {
		p.controls.Buttons |= sums.Ability
	}
	if f.Now >= p.shootAt {
		p.shootAt = f.Now + shootEvery*game.Moment(0.5+p.random.Float64())
		p.controls.Choice = sums.Choice(p.choose(f, int(Field(hud, "target"))), sums.Therapist)
	}
	// The press lasts a few ticks, as a frame need not make an input.
	if p.arrived && p.shootAt-f.Now > shootEvery/3 {
		p.controls.Buttons |= sums.Shoot
	}
	return p.controls
}

func (p *Pupil) walk(at geom.Vec, now game.Moment) {
	if now >= p.turnAt {
		home, stuck := at.Distance(p.home) < p.roams, at.Distance(p.last) < 1
		p.way = p.home.Sub(at).Unit()
		if home || stuck {
			p.way = geom.Heading(geom.Angle(p.random.Uint32()))
		}
		p.arrived, p.last = p.arrived || home, at
		p.turnAt, p.turn = now+game.Moment(15+p.random.IntN(20)), 0.08*(p.random.Float64()-0.5)
		if stuck && !p.arrived {
			p.turnAt += game.Moment(game.Second)
		}
	}
	p.controls.Yaw += geom.FromRadians(p.turn * float64(now-p.now))
	p.now = now
	move.Steer(&p.controls, p.way)
}

// choose is right nineteen times in twenty. It is -1 when there is nothing to shoot.
func (p *Pupil) choose(f *game.Frame, target int) int {
	asked, _, ok := Asked(f, nil)
	if body := f.Find(game.Body, target); !ok || body != nil && Field(body, "joy") < safeJoy {
		return -1
	}
	return int(asked.Answer) + int(game.OneIf(p.random.IntN(20) == 0))
}
