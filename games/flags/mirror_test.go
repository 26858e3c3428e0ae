package flags

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

// screen is one player's mirror of a fixture, on a link with no delay.
type screen struct {
	*fixture
	mirror *mirror
	you    game.Player
	frame  game.Frame
}

func (f *fixture) screen(you game.Player) *screen {
	s := &screen{fixture: f, mirror: newMirror(f.place), you: you}
	s.adopt()
	s.draw()
	return s
}

func (s *screen) adopt() {
	self := make([]int32, len(info.Self.Fields))
	s.Self(s.you, self)
	s.mirror.Adopt(self)
}

// play runs some ticks and then draws one frame.
func (s *screen) play(ticks int) {
	for range ticks {
		s.run(1)
		s.mirror.Move(game.Input{Controls: s.controls[s.you], Tick: s.Tick})
	}
	s.draw()
}

func (s *screen) draw() {
	s.frame = game.Frame{Now: game.Moment(s.Tick), Seen: game.Moment(s.Tick), You: s.you, Poses: []game.Pose{{Slot: int(s.you)}}}
	s.frame.Poses[0] = s.mirror.Body()
	entities := make([]game.Entity, slots)
	s.Entities(entities)
	for slot, e := range entities {
		if e.Kind != game.Empty && slot != int(s.you) {
			s.frame.Poses = append(s.frame.Poses, game.Pose{Kind: e.Kind, Slot: slot, Generation: e.Generation, Values: kinds[e.Kind].Unpack(&e.Values)})
		}
	}
	s.mirror.Draw(&s.frame)
}

func fieldOf(poses []game.Pose, kind game.Kind, field string) (values []float64) {
	for _, pose := range poses {
		if pose.Kind == kind {
			values = append(values, pose.Values[kinds[kind].Index(field)])
		}
	}
	return values
}

func TestSlowFrameAnswersEveryOwnMoveAndAReplayNoneAgain(t *testing.T) {
	s := faceOff(t, arms.Unarmed, 20).screen(ruby)
	assert.True(t, s.frame.Facing)
	s.controls[ruby].Buttons = Jump
	s.play(1)
	assert.Equal(t, []float64{float64(parkour.Jump)}, fieldOf(s.frame.Cues, movedTable.Kind, "move"))
	assert.False(t, s.frame.Facing)

	s.controls[ruby].Buttons = 0
	s.play(36)
	s.controls[ruby].Buttons = Jump
	s.play(8)
	assert.Equal(t, []float64{float64(parkour.Run), float64(parkour.Jump)}, fieldOf(s.frame.Cues, movedTable.Kind, "move"))
	assert.InDelta(t, 7, fieldOf(s.frame.Cues, movedTable.Kind, "fallSpeed")[0], 0.5)

	s.mirror.Move(game.Input{Controls: game.Controls{Buttons: Jump}, Tick: s.Tick - 1})
	s.mirror.Move(game.Input{Controls: game.Controls{Buttons: Jump}, Tick: s.Tick})
	s.draw()
	assert.Empty(t, s.frame.Cues)
}

func TestBallIsDrawnToBurstInTheTickInWhichTheHostHasItHit(t *testing.T) {
	s := faceOff(t, arms.Plasma, 12).screen(ruby)
	s.controls[ruby].Buttons = Fire
	for s.play(1); s.health(bea) == maxHealth; s.play(1) {
		require.Len(t, fieldOf(s.frame.Poses, ballTable.Kind, "power"), 1)
	}
	assert.Equal(t, []float64{float64(bea)}, fieldOf(s.frame.Cues, impactTable.Kind, "victim"))
	assert.Empty(t, fieldOf(s.frame.Poses, ballTable.Kind, "power"))
}

func TestOthersArcSpeedAndWallAreWorkedOutFromTheirPose(t *testing.T) {
	s := faceOff(t, arms.Rail, 12).screen(rex)
	s.controls[ruby].Buttons = Fire
	s.play(1)
	assert.Equal(t, []float64{float64(bea)}, fieldOf(s.frame.Poses, arcTable.Kind, "victim"))
	assert.Equal(t, []float64{float64(arms.Arcing)}, fieldOf(s.frame.Cues, handledTable.Kind, "hands"))

	s.put(ruby, geom.V(-33.5, 26, 47), north)
	s.controls[ruby].Forward = game.FullTilt
	for tick := range 60 {
		s.controls[ruby].Buttons = Jump * game.Buttons(tick/20%2)
		s.play(1)
	}
	figure := []game.Pose{*s.frame.Find(figureTable.Kind, int(ruby))}
	assert.Equal(t, []float64{-1}, fieldOf(figure, figureTable.Kind, "wallSide"))
	assert.InDelta(t, s.avatar(ruby).Runner.Speed(), fieldOf(figure, figureTable.Kind, "speed")[0], 0.3)
}

func TestOwnRoverIsDrawnAsPredictedAndItsBoltsLeaveItsGuns(t *testing.T) {
	f := moon(t, 1)
	f.board(ruby)
	s := f.screen(ruby)
	s.controls[ruby] = game.Controls{Forward: game.FullTilt, Yaw: west / 4}
	for range second {
		s.play(1)
	}
	predicted := s.mirror.Avatar.vehicle()
	assert.Equal(t, predicted.At, s.frame.Find(roverTable.Kind, flier).Point())
	assert.Equal(t, predicted.Seat(true), s.frame.Find(playerTable.Kind, int(ruby)).Point())

	s.controls[ruby].Buttons = Fire
	s.play(1)
	bolts := slices.DeleteFunc(s.frame.Cues, func(cue game.Pose) bool { return cue.Kind != shotTable.Kind })
	require.Len(t, bolts, 2)
	assert.InDelta(t, 2*rover.GunSide, bolts[0].Point().Distance(bolts[1].Point()), 0.001)
}

// The names are given apart from the values, so the last of each group shows that none has slipped.
func TestGeneratedConstantsMatchTheirEnumerations(t *testing.T) {
	for name, want := range map[string]float64{
		"MoveDown": float64(parkour.Down), "WeaponLasers": float64(arms.Lasers), "PackCell": float64(maps.CellPack),
		"HandsLocked": float64(arms.Locked), "CutLunge": float64(arms.Lunge), "CauseRover": float64(byRover),
		"LimbRightLeg": float64(rightLeg), "StruckBody": float64(struckBody), "FlagDropped": float64(dropped),
		"NewsCaptured": float64(flagCaptured), "BlowLockBroken": float64(lockBroken), "CallSharp": float64(callSharp),
		"OwnFinish": float64(ownFinish), "LessonTackle": float64(maps.TackleLesson),
	} {
		assert.InDelta(t, want, gametest.Constant(Game{}, name), 0, name)
	}
}

func TestEverySolidLiesOnTheGridAndEverySpawnAndPickupOnOpenGround(t *testing.T) {
	for index, name := range maps.Names() {
		m := maps.Build(index)
		for _, p := range m.Pieces {
			if p.Solid && p.Ground == nil {
				assert.Equal(t, geom.Box{Min: p.Min, Max: p.Max}, geom.Span(p.Min.Snapped(1.0/1024), p.Max.Snapped(1.0/1024)), "%s: %s", name, p.Role)
			}
		}
		spots := slices.Concat(m.Bases[0].Spawns[:], m.Bases[1].Spawns[:])
		for _, p := range m.Pickups {
			spots = append(spots, p.At)
		}
		for _, at := range spots {
			floor, found := m.Below(at.Raised(1), 1.05)
			assert.True(t, found && floor.Distance(at) < 0.05 && m.Free(parkour.Box(at.Raised(0.05), false)), "%s: %v", name, at)
		}
	}
}

func TestTickAndFrameAllocateNothing(t *testing.T) {
	f := moon(t, 8)
	f.skill = 4
	f.run(20 * second)
	s := f.screen(ruby)
	entities, sent := make([]game.Entity, slots), slices.DeleteFunc(slices.Clone(s.frame.Poses), func(p game.Pose) bool { return p.Kind > roverTable.Kind })
	s.frame.Cues = make([]game.Pose, 0, slots)
	assert.Empty(t, allocs.Of(second, func() {
		f.events = f.events[:0]
		f.run(1)
		f.Entities(entities)
		s.mirror.Move(game.Input{Controls: f.controls[ruby], Tick: f.Tick})
		s.frame.Poses, s.frame.Cues = append(s.frame.Poses[:0], sent...), s.frame.Cues[:0]
		s.mirror.Draw(&s.frame)
	}))
}
