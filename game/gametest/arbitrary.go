package gametest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// arbitraryInputIsHarmless does all that a room may, at random and with any values.
// The match must not panic, and must stay one that its own Load accepts.
func (s suite) arbitraryInputIsHarmless(t *testing.T) {
	for seed := range uint64(3) {
		c := chaos{suite: s, random: rand.New(rand.NewPCG(seed, 3)), tick: s.setup.Start}
		c.setup.Options = make([]int32, len(s.info.Options))
		for i, o := range s.info.Options {
			c.setup.Options[i] = [...]int32{o.Min, o.Max, o.Default}[seed]
		}
		c.match, c.mirror = s.game.NewMatch(c.setup), s.game.NewMirror(c.setup)
		c.format = s.info.Format(c.setup)
		c.places = make([]place, min(c.format.Places, 16))
		for range 15 * game.Second {
			c.step()
		}
		require.NoError(t, s.game.NewMatch(c.setup).Load(c.match.Save(nil)))
	}
}

type chaos struct {
	suite
	format game.Format
	random *rand.Rand
	match  game.Match
	mirror game.Mirror
	tick   game.Tick
	places []place
}

type place struct {
	joined, present bool
	ran             game.Tick
}

func (c *chaos) step() {
	c.tick++
	c.match.Step()
	if c.random.IntN(8) == 0 {
		c.meddle(game.Player(c.random.IntN(len(c.places))))
	}
	for p := range c.places {
		at := &c.places[p]
		for at.ran = max(at.ran, c.tick-game.MaxLateness-1); at.present && at.ran < c.tick && c.random.IntN(3) > 0; {
			at.ran++
			c.match.Move(game.Player(p), c.input(at.ran))
		}
	}
	c.match.Entities(make([]game.Entity, c.info.Slots))
	c.match.TakeEvents()

	// A host in another player's tab may send any state at all.
	self := make([]int32, len(c.info.Self.Fields))
	for i, f := range c.info.Self.Fields {
		self[i] = f.Wrap(int32(c.random.Uint32()))
	}
	c.mirror.Adopt(self)
	c.mirror.Move(c.input(c.tick))
	c.draw()
}

func (c *chaos) draw() {
	frame := game.Frame{Now: game.Moment(c.tick), Seen: game.Moment(c.tick - 5), Poses: []game.Pose{c.mirror.Body()}}
	for range 8 {
		pose := game.Pose{Kind: game.Kind(1 + c.random.IntN(len(c.info.Kinds)-1)), Slot: c.random.IntN(c.info.Slots)}
		for i, f := range c.info.Kinds[pose.Kind].Fields {
			pose.Values[i] = f.Value(f.Wrap(int32(c.random.Uint32())))
		}
		frame.Poses, frame.Cues = append(frame.Poses, pose), append(frame.Cues, pose)
	}
	for i := range frame.Poses {
		c.mirror.Place(&frame.Poses[i], frame.Now)
	}
	c.mirror.Draw(&frame)
}

func (c *chaos) meddle(p game.Player) {
	switch at, roll := &c.places[p], c.random.IntN(10); {
	case !at.joined:
		*at = place{joined: true}
		c.match.Join(p, game.Standing{Team: teamOf(c.format, p)})
	case roll == 0:
		*at = place{}
		c.match.Leave(p)
	case roll == 1 || !at.present:
		at.present = !at.present
		c.match.SetPresent(p, at.present)
	case roll == 2 && c.format.Teams > 0:
		c.match.SetTeam(p, uint8(1+c.random.IntN(c.format.Teams)))
	case len(c.info.Commands) > 0:
		n := c.random.IntN(len(c.info.Commands))
		command := c.info.Commands[n]
		if command.LeaderOnly && roll == 3 {
			p = game.Nobody
		}
		c.match.Command(p, n, command.Min+c.random.Int32N(command.Max-command.Min+1))
	}
}

func (c *chaos) input(tick game.Tick) game.Input {
	bits := c.random.Uint64()
	return game.Input{
		Controls: game.Controls{
			Buttons: game.Buttons(bits), Right: int8(bits >> 16), Forward: int8(bits >> 24),
			Yaw: geom.Angle(bits >> 32), Pitch: geom.Angle(bits >> 48), Choice: uint16(c.random.Uint32()),
		},
		Tick: tick,
		Seen: min(game.Moment(tick), game.Moment(c.tick)-game.Moment(c.random.Float64()*float64(game.MaxRewind))),
		// The room bounds this from below only.
		Snapshot: c.tick - game.MaxRewind - game.MaxExtrapolation + game.Tick(c.random.IntN(40)),
	}
}
