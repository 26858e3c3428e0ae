package paintball

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// screen is Ana's mirror of a stage.
type screen struct {
	game.Mirror
	s *stage
}

func (s *stage) screen() screen {
	sc := screen{Game{}.NewMirror(s.setup), s}
	sc.Adopt(s.self())
	sc.draw()
	return sc
}

func (s *stage) self() []int32 {
	self := make([]int32, len(info.Self.Fields))
	s.Self(ana, self)
	return self
}

func (sc screen) agrees() bool {
	predicted := make([]int32, len(info.Self.Fields))
	sc.Self(predicted)
	return slices.Equal(predicted, sc.s.self())
}

// draw makes a frame as a client with no delay does.
func (sc screen) draw() *game.Frame {
	now := game.Moment(sc.s.Tick)
	frame := &game.Frame{Now: now, Seen: now, You: ana, Poses: append(sc.s.poses(ana), game.Pose{})}
	sc.Body(&frame.Poses[len(frame.Poses)-1])
	for i := range frame.Poses {
		sc.Place(&frame.Poses[i], now)
	}
	sc.Draw(frame)
	return frame
}

// fire has both halves send one round at a point, and returns its cue.
func (sc screen) fire(at geom.Vec) fields {
	sc.s.run(fireInterval)
	sc.Adopt(sc.s.self())
	sc.s.fire(ana, at)
	in := sc.s.input(ana)
	in.Buttons = Fire
	sc.Move(in)
	shots := only(sc.draw().Cues, kindShot)
	require.Len(sc.s.t, shots, 1)
	return shots[0]
}

func anyControls(random *geom.Random) game.Controls {
	return game.Controls{
		Buttons: game.Buttons(random.Next()), Right: int8(random.Next()), Forward: int8(random.Next()),
		Yaw: random.Angle(), Pitch: random.Angle(), Choice: uint16(random.Next()),
	}
}

func TestPlayerLeftAloneIsPredictedToTheBitThroughLateAndLostInputs(t *testing.T) {
	s := newStage(t, options{wanderers: 2}, 1)
	random := geom.Random{State: 9}
	starts := []geom.Vec{s.arena.pads[0].Centre().Flat(), s.arena.secrets[0], bounds(s.arena.withRole(roleRamp)[0]).Max.Raised(1)}
	for _, m := range s.arena.world.Movers() {
		starts = append(starts, m.Lane().Centre().Raised(2))
	}
	sc, rode := s.screen(), false
	for round := range 4 * len(starts) {
		s.put(ana, starts[round%len(starts)])
		s.Players[ana].grant(perk(round) % perkKinds)
		sc.Adopt(s.self())
		controls := game.Controls{}
		for next, end := s.Tick+1, s.Tick+8*game.Second; s.Tick < end; {
			s.Step()
			for ; next <= s.Tick && (random.OneIn(2) || s.Tick-next >= game.MaxLateness); next += game.Tick(1 + random.Below(20)/19) {
				if random.OneIn(30) {
					controls = anyControls(&random)
				}
				in := game.Input{Controls: controls, Tick: next, Seen: game.Moment(next)}
				s.Move(ana, in)
				sc.Move(in)
				require.True(t, sc.agrees())
				rode = rode || s.Players[ana].Avatar.Body.Carrier != 0
			}
		}
	}
	assert.True(t, rode)
	assert.Positive(t, s.Players[ana].Avatar.Warps)
}

func TestBeingHurtOrShieldedChangesNothingThatIsPredicted(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.run(1)
	sc := s.screen()
	s.hit(ben, ana, 9)
	s.take(ana, shield)
	s.run(10 * game.Second)
	assert.True(t, sc.agrees())
}

func TestOwnShotIsCuedInItsFrameAndNotAgainAfterAReplay(t *testing.T) {
	s := newStage(t, options{}, 1)
	sc, before := s.screen(), s.self()
	shot := game.Input{Controls: game.Controls{Buttons: Fire}, Tick: s.Tick + 1}
	sc.Move(shot)
	assert.Len(t, only(sc.draw().Cues, kindShot), 1)
	assert.Empty(t, sc.draw().Cues)

	sc.Adopt(before)
	assert.Empty(t, sc.draw().Cues)
	sc.Move(shot)
	assert.Empty(t, sc.draw().Cues)
}

func TestShotCueEndsOnWhatTheHostJudgesItHit(t *testing.T) {
	s := newStage(t, options{}, 3)
	sc := s.screen()
	assert.InDeltaMapValues(t, fields{
		"x": -6, "y": eyeHeight, "z": 0, "endX": -4, "endY": 0, "endZ": 1, "normalX": 0, "normalY": 1, "normalZ": 0,
		"player": 0, "from": 0, "struck": float64(struckWall), "which": 0,
	}, sc.fire(geom.V(-4, 0, 1)), 0.001)

	struckOn := func(at geom.Vec) []int {
		cue := sc.fire(at)
		return []int{int(cue["struck"]), int(cue["which"])}
	}
	assert.Equal(t, []int{int(struckNothing), 0}, struckOn(geom.V(0, 99, 0)))
	assert.Equal(t, []int{int(struckPlayer), int(ben)}, struckOn(s.chest(cat)))
	s.Command(ben, commandMode, int32(peaceful))
	assert.Equal(t, []int{int(struckPlayer), int(cat)}, struckOn(s.chest(cat)))

	m := s.arena.world.Movers()[2]
	s.put(ana, m.Lane().Centre().Flat().Add(m.Travel.Unit().Turned(1).Scale(2)))
	assert.Equal(t, []int{int(struckMover), 3}, struckOn(m.Box.Shifted(m.Offset(s.Tick+fireInterval)).Centre()))
}

func TestEveryRoundOfAnotherPlayerOrAHunterIsCuedOnce(t *testing.T) {
	s, h := hunterStage(t, 2)
	s.Players[ben].Shield = 9999
	s.spotted(h, ben, geom.V(0, 0, -5))
	s.held[ben] = game.Controls{Buttons: Fire, Pitch: maxPitch}
	s.run(game.Second) // before Ana joins
	sc, cued, before := s.screen(), map[float64]uint8{}, []uint8{s.Players[ben].Avatar.Shots, h.Shots}
	for range 10 * game.Second {
		s.run(1)
		for _, cue := range only(sc.draw().Cues, kindShot) {
			cued[cue["player"]]++
		}
	}
	assert.Equal(t, map[float64]uint8{1: s.Players[ben].Avatar.Shots - before[0], -1: h.Shots - before[1]}, cued)
}

func TestMirrorTurnsThePlayerAtEachSpawnButNotAtAWarp(t *testing.T) {
	s := newStage(t, options{}, 2)
	sc := screen{Game{}.NewMirror(s.setup), s}
	faces := func() bool {
		sc.Adopt(s.self())
		frame := sc.draw()
		return frame.Facing && frame.FacingYaw == s.Players[ana].Avatar.SpawnYaw
	}
	assert.True(t, faces())
	assert.False(t, faces())
	s.hit(ben, ana, 10)
	assert.False(t, faces())
	s.run(downTime)
	assert.True(t, faces())

	pad := s.arena.pads[1].Centre().Flat()
	s.put(ana, pad)
	s.run(1)
	sc.Adopt(s.self())
	frame := sc.draw()
	assert.False(t, frame.Facing)
	assert.Equal(t, pad, only(frame.Cues, kindWarp)[0].point())
}

func TestHudShowsTheGunAndEveryPerksTimer(t *testing.T) {
	s := newStage(t, options{}, 1)
	s.Players[ana].grant(bigClip)
	s.Players[ana].grant(shield)
	s.roundsIn(15)
	s.press(ana, Reload)
	s.run(44)
	assert.Equal(t, []fields{{
		"ammo": 58, "magazine": 60, "reload": 0.5, "sights": 0, "down": 0, "downSeconds": 0, "speed": 0, "warpSeconds": 0,
		"rapidFire": 0, "shield": 5, "sprinter": 0, "bigClip": 14, "doubleJump": 0,
	}}, only(s.screen().draw().Poses, kindHud))
}

func TestRidersSlidersAndDriftingTargetsAreDrawnWhereTheHostHasThem(t *testing.T) {
	s := newStage(t, options{targets: 5}, 2)
	s.board(ben, 1)
	s.run(game.Second)
	frame := s.screen().draw()
	rider := only(frame.Poses, kindPlayer)[0].point()
	assert.Less(t, rider.Distance(s.playerFeet(ben)), 0.02)
	slider := bounds(s.arena.withRole(roleSlider)[1]).Shifted(only(frame.Poses, kindSlider)[1].point())
	assert.True(t, slider.Grown(geom.V(0.33, 0, 0.33)).Contains(rider))
	for i, target := range only(frame.Poses, kindTarget) {
		assert.Equal(t, s.Targets[i].centre(frame.Seen), target.point())
	}
}

func TestWatcherGetsSlidersAndNoHud(t *testing.T) {
	frame := game.Frame{You: game.Nobody}
	Game{}.NewMirror(info.DefaultSetup(1)).Draw(&frame)
	assert.Len(t, only(frame.Poses, kindSlider), sliders)
	assert.Len(t, frame.Poses, sliders)
	assert.False(t, frame.Facing)
}
