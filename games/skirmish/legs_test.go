package skirmish

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func running(buttons game.Buttons) game.Controls {
	return game.Controls{Yaw: eastwards, Forward: game.FullTilt, Buttons: buttons}
}

func TestEachGaitHasItsSpeed(t *testing.T) {
	pace := guns[smg].pace
	for buttons, want := range map[game.Buttons]float64{
		0: walkSpeed, Sprint: sprintSpeed, Crouch: crouchSpeed, Sights: walkSpeed * sightedPace,
		Sprint | Fire: walkSpeed, Sprint | Sights: walkSpeed * sightedPace, Sprint | Crouch: crouchSpeed,
	} {
		s := newStage(t, freeForAll, onLane(-20))
		s.arm(0, weaponOf(smg, 0))
		s.controls[0] = running(buttons)
		s.run(game.Second)
		assert.InDelta(t, want*pace, s.avatar(0).speed(), 0.02, "buttons %b", buttons)
	}
}

func TestCrouchAtASprintIsASlideThatOutrunsItAndThenEnds(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-20), onLane(-20))
	s.controls[0], s.controls[1] = running(Sprint), running(Sprint)
	s.run(30)
	s.tap(0, Crouch)
	s.run(28)
	a := s.avatar(0)
	assert.Equal(t, stanceSlide, a.stance())
	assert.InDelta(t, crouchedEye, a.eye().Y, 0)
	assert.Greater(t, a.Body.Feet.X, s.avatar(1).Body.Feet.X+0.4)

	s.until(slideTicks, func() bool { return a.stance() == stanceGround })
	s.until(20, func() bool { return a.speed() > slideFrom })
	s.tap(0, Crouch)
	assert.Equal(t, stanceGround, a.stance(), "one slide cannot follow another at once")
}

func TestCrouchAtAWalkIsNoSlide(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-20))
	s.controls[0] = running(0)
	s.run(30)
	s.tap(0, Crouch)
	assert.Zero(t, s.avatar(0).Slide)
}

func TestJumpOutOfASlideKeepsItsSpeed(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-20))
	s.controls[0] = running(Sprint)
	s.run(30)
	s.tap(0, Crouch)
	s.tap(0, Jump)
	assert.Equal(t, stanceAir, s.avatar(0).stance())
	assert.Greater(t, s.avatar(0).speed(), sprintSpeed+1)
}

func TestJumpGetsOntoLowCoverAndAWalkDoesNot(t *testing.T) {
	s := newStage(t, freeForAll, onLane(21))
	s.controls[0] = running(0)
	s.run(game.Second)
	assert.Less(t, s.avatar(0).Body.Feet.X, 23.0)
	s.tap(0, Jump)
	s.until(game.Second, func() bool { return s.avatar(0).Body.Feet.X > 24 })
}

func TestNobodyStandsUpWithoutRoom(t *testing.T) {
	sill := geom.V(22.125, 1, -4) // of the office's window
	s := newStage(t, freeForAll, sill)
	s.avatar(0).Crouch = crouchTicks
	s.run(game.Second)
	assert.Equal(t, sill.Raised(crouchedEye), s.avatar(0).eye())
	s.controls[0] = running(0)
	s.until(2*game.Second, func() bool { return s.avatar(0).Crouch == 0 })
}

func TestEveryFlightOfStairsIsRunUpAndDownWithoutACatch(t *testing.T) {
	for arena := range info.Maps {
		s, flights := stageOf(t, setupOf(arena, freeForAll, 1), 1), 0
		for _, solid := range s.arena.solids {
			if !solid.Wedge {
				continue
			}
			flights++
			up := geom.Heading(geom.QuarterTurn * geom.Angle(solid.Turns))
			run := math.Abs(solid.Size().Dot(up))
			s.put(0, solid.Centre().Flat().Sub(up.Scale(run/2+1.5)))
			for _, leg := range [...]struct {
				way geom.Vec
				end float64
			}{{up, solid.Max.Y}, {up.Scale(-1), 0}} {
				s.controls[0] = game.Controls{Yaw: leg.way.Yaw(), Forward: game.FullTilt, Buttons: Sprint}
				s.avatar(0).Body.Velocity = leg.way.Scale(sprintSpeed)
				a, last := s.avatar(0), s.avatar(0).Body.Feet.Y
				s.until(2*game.Second, func() bool {
					require.True(t, a.Body.Grounded && a.speed() > 7 && math.Abs(a.Body.Feet.Y-last) < 0.08, "at %v", a.Body.Feet)
					last = a.Body.Feet.Y
					return last == leg.end
				})
			}
		}
		assert.GreaterOrEqual(t, flights, 6)
	}
}
