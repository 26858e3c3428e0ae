package network_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/client"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/paintball"
	"github.com/volley-game/volley/internal/netsim"
	"github.com/volley-game/volley/internal/room"
)

// quietArena has nothing in it that touches a player.
func quietArena(t *testing.T, g game.Game, seed uint64) *netsim.World {
	t.Helper()
	return netsim.New(t, room.Config{
		Games: game.Catalog{g}, Seed: seed, Bots: new(0),
		Options: map[string]int{"hunters": 0, "wanderers": 0, "targets": 0, "perkSeconds": 0},
	})
}

func feet(pose *game.Pose) geom.Vec { return geom.V(pose.Values[0], pose.Values[1], pose.Values[2]) }

func TestTenMinutesOfMovementGiveNoMisprediction(t *testing.T) {
	for seed := range seeds() {
		w := quietArena(t, paintball.Game{}, seed)
		p := w.Join("Roamer", rough)
		p.Play = netsim.Roam(seed, 0, ^game.Buttons(0))
		settle(w)

		walked, last := 0.0, feet(p.Body())
		p.OnFrame = func(*game.Frame) { walked, last = walked+feet(p.Body()).Sub(last).Len(), feet(p.Body()) }
		w.Run(10 * time.Minute)

		assert.Zero(t, p.Stats().Mispredictions, "seed %d", seed)
		assert.Greater(t, walked, 2000.0)
	}
}

// spy is paintball, with a look at each input before the match runs it.
type spy struct {
	paintball.Game
	onMove func(*paintball.Match, game.Player, game.Input)
	// forgetSnapshot has aimErrors judge as if the shooter had seen the match itself.
	forgetSnapshot bool
}

type spiedMatch struct {
	*paintball.Match
	spy *spy
}

func (s *spy) NewMatch(setup game.Setup) game.Match {
	return spiedMatch{s.Game.NewMatch(setup).(*paintball.Match), s}
}

func (m spiedMatch) Move(p game.Player, in game.Input) {
	if m.spy.onMove != nil {
		m.spy.onMove(m.Match, p, in)
	}
	m.Match.Move(p, in)
}

// aimErrors has a shooter fire at the sky for a time. For each input with the trigger down,
// it is how far the host puts the target from where the shooter last drew it. If counts is
// set, it chooses the inputs by when they were aimed.
func aimErrors(w *netsim.World, g *spy, shooter, target *netsim.Player, span time.Duration, counts func(aimedAt time.Duration) bool) []float64 {
	// Each input names, in a field that paintball ignores, the frame that it was aimed in.
	var (
		drawn  []sighting
		errors []float64
	)
	g.onMove = func(m *paintball.Match, _ game.Player, in game.Input) {
		if !in.Buttons.Has(paintball.Fire) || counts != nil && !counts(drawn[in.Choice].at) {
			return
		}
		if g.forgetSnapshot {
			in.Snapshot = 0
		}
		if judged, ok := m.Rewound(target.Frame.You, in); ok {
			errors = append(errors, judged.Sub(drawn[in.Choice].feet).Len())
		}
	}
	shooter.Play = func() game.Controls {
		drawn = append(drawn, sighting{at: w.Now, feet: feet(shooter.Sees(target))})
		return game.Controls{Buttons: paintball.Fire, Pitch: geom.FromRadians(1.4), Choice: uint16(len(drawn) - 1)}
	}
	w.Run(span)
	return errors
}

// rewindErrors is aimErrors for a target that sprints, strafes and jumps about the arena.
func rewindErrors(t *testing.T, seed uint64, techniques client.Techniques) []float64 {
	t.Helper()
	g := &spy{}
	w, target, shooter := runnerAndViewer(t, g, seed, rough)
	shooter.Client.SetTechniques(techniques)
	errors := aimErrors(w, g, shooter, target, 2*time.Minute, nil)
	require.Greater(t, len(errors), 7000)
	return errors
}

// sendLate takes over a player, who from now on sends inputs so many ticks late, in bunches
// of a size.
func sendLate(w *netsim.World, p *netsim.Player, late, bunch game.Tick) {
	p.Frozen = true
	next := w.Room.Status().Tick + 10
	w.Around = func(tick func()) {
		tick()
		if w.Room.Status().Tick < next+bunch-1+late {
			return
		}
		var inputs []game.Input
		for range bunch {
			inputs = append(inputs, game.Input{Controls: p.Play(), Tick: next})
			next++
		}
		p.InjectInputs(inputs...)
	}
}

func TestPlayerWhoIsLateOnPurposeIsHitWhereTheyAreDrawn(t *testing.T) {
	for seed := range seeds() {
		for _, c := range []struct{ late, bunch game.Tick }{{5, 1}, {13, 1}, {0, 13}, {6, 6}} {
			errors := func(g *spy) []float64 {
				w, cheat, shooter := runnerAndViewer(t, g, seed, clean)
				sendLate(w, cheat, c.late, c.bunch)
				return aimErrors(w, g, shooter, cheat, 30*time.Second, nil)
			}
			// A guess magnifies the error of a step onto or off moving cover.
			judged := errors(&spy{})
			assert.Less(t, percentile(judged, 95), 0.02, "seed %d, %+v", seed, c)
			assert.Less(t, percentile(judged, 99), halfABody, "seed %d, %+v", seed, c)
			assert.Greater(t, percentile(errors(&spy{forgetSnapshot: true}), 99), halfABody,
				"seed %d, %+v: judged by where the inputs truly put them, they are missed", seed, c)
		}
	}
}

func TestHostRewindsARunnerToWithinTwoCentimetresOfWhereItWasDrawn(t *testing.T) {
	for seed := range seeds() {
		with := rewindErrors(t, seed, client.Techniques{Prediction: true, Interpolation: true, LagCompensation: true})
		t.Logf("seed %d: median %.1f mm, 99th percentile %.1f mm", seed, 1000*percentile(with, 50), 1000*percentile(with, 99))
		assert.Less(t, percentile(with, 99), 0.02)
	}
	without := rewindErrors(t, 0, client.Techniques{Prediction: true, Interpolation: true})
	assert.Greater(t, percentile(without, 50), 1.0, "with rewind off, the same measure is a metre out")
}

func TestRewindIsBoundedByTheLinkAndBy350Milliseconds(t *testing.T) {
	for link, limit := range map[netsim.Conditions]game.Tick{{Delay: 2 * ms}: 14, {Delay: 300 * ms}: game.MaxRewind} {
		oldest, g := game.Moment(0), &spy{}
		w := quietArena(t, g, 1)
		p := w.Join("Shooter", link)
		g.onMove = func(_ *paintball.Match, _ game.Player, in game.Input) {
			oldest = max(oldest, game.Moment(w.Room.Status().Tick)-in.Seen)
		}
		settle(w)
		now := w.Room.Status().Tick
		p.Frozen = true
		p.InjectInputs(game.Input{Tick: now + 10, Seen: game.Moment(now - 50)})
		w.Run(200 * ms)
		assert.InDelta(t, float64(limit), float64(oldest), 1)
		assert.LessOrEqual(t, oldest, game.Moment(game.MaxRewind))
	}
}

// chase steers a player towards a moving goal, jumping at what is in the way and
// wandering off for a moment when that does not help.
func chase(p *netsim.Player, seed uint64, goal func() geom.Vec) func() game.Controls {
	roam, frame, detourUntil, mark := netsim.Roam(seed, 0, paintball.Jump), 0, 0, geom.Vec{}
	return func() game.Controls {
		at := feet(p.Body())
		way := goal().Sub(at).Flat()
		if frame++; frame%60 == 0 {
			if at.Sub(mark).Len() < 1.5 && way.Len() > 3 {
				detourUntil = frame + 50
			}
			mark = at
		}
		if frame < detourUntil {
			return roam()
		}
		controls := game.Controls{Yaw: way.Yaw(), Forward: int8(game.FullTilt * math.Min(way.Len(), 1))}
		if way.Len() > 1 && frame%20 < 10 {
			controls.Buttons = paintball.Jump
		}
		return controls
	}
}

func centreOf(t *testing.T, p *netsim.Player, role string) (geom.Vec, game.Piece) {
	t.Helper()
	i := slices.IndexFunc(p.Client.Scenery(), func(piece game.Piece) bool { return piece.Role == role })
	require.GreaterOrEqual(t, i, 0, "the arena has no %s", role)
	piece := p.Client.Scenery()[i]
	return piece.Min.Lerp(piece.Max, 0.5), piece
}

func TestRidingASliderCausesNoMisprediction(t *testing.T) {
	w := quietArena(t, paintball.Game{}, 1)
	rider, viewer := w.Join("Rider", rough), w.Join("Viewer", rough)
	settle(w)
	centre, piece := centreOf(t, rider, "slider")
	kinds := rider.Client.Info().Kinds
	slider := func(p *netsim.Player) geom.Vec {
		i := slices.IndexFunc(p.Frame.Poses, func(pose game.Pose) bool {
			return kinds[pose.Kind].Name == "Slider" && pose.Slot == int(piece.Mover)
		})
		return centre.Add(feet(&p.Frame.Poses[i]))
	}
	rider.Play = chase(rider, 1, func() geom.Vec { return slider(rider) })
	w.Until(3*time.Minute, "the rider is on the slider", func() bool {
		return rider.Body().Values[kinds[game.Body].Index("carrier")] > 0 && slider(rider).Sub(feet(rider.Body())).Flat().Len() < 0.3
	})
	rider.Play = nil
	w.Run(time.Second)

	start, seat, carried := feet(rider.Body()), feet(rider.Body()).Sub(slider(rider)), 0.0
	viewer.OnFrame = func(*game.Frame) {
		carried = max(carried, feet(rider.Body()).Sub(start).Len())
		require.Less(t, feet(rider.Body()).Sub(slider(rider)).Sub(seat).Len(), 0.002, "the rider slips")
		require.Less(t, feet(viewer.Sees(rider)).Sub(slider(viewer)).Sub(seat).Len(), 0.02, "others see the rider slip")
	}
	w.Run(30 * time.Second)
	assert.Greater(t, carried, 2.0)
	assert.Zero(t, rider.Stats().Mispredictions)
}

func TestTakingAWarpPadCausesNoMisprediction(t *testing.T) {
	w := quietArena(t, paintball.Game{}, 1)
	p, viewer := w.Join("Warper", rough), w.Join("Viewer", rough)
	settle(w)
	pad, _ := centreOf(t, p, "pad")
	p.Play = chase(p, 1, func() geom.Vec { return pad })

	for _, watcher := range []*netsim.Player{p, viewer} {
		last := feet(watcher.Sees(p))
		watcher.OnFrame = func(*game.Frame) {
			step := feet(watcher.Sees(p)).Sub(last).Len()
			require.False(t, step > 1 && step < 50, "a warp is drawn as a cut, not as a flight")
			last = feet(watcher.Sees(p))
		}
	}
	for range 3 {
		before := p.Body().Generation
		w.Until(3*time.Minute, "a warp", func() bool { return p.Body().Generation != before })
	}
	w.Run(time.Second)
	assert.Zero(t, p.Stats().Mispredictions)
}
