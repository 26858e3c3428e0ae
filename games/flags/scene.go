package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// scene is a frame that a mirror is completing, with its players found.
type scene struct {
	frame   *game.Frame
	place   *maps.Map
	present [maxPlayers]bool
	bodies  [maxPlayers]body
	teams   [maxPlayers]uint8
	shut    [maps.MaxDoors]bool
	rovers  [maps.MaxRovers]rover.Rover
}

// newScene also gives each card its player's slot. Slots and players come from the host, so
// they are checked before they are used as indexes.
func newScene(frame *game.Frame, place *maps.Map) scene {
	s := scene{frame: frame, place: place}
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == playerTable.Kind && pose.Slot < slotCards:
			s.present[pose.Slot], s.bodies[pose.Slot] = true, body{playerTable.Read(pose), pose.Generation}
		case pose.Kind == cardTable.Kind && pose.Slot >= slotCards && pose.Slot < slotFlags:
			pose.Slot -= slotCards
			s.teams[pose.Slot] = cardTable.Read(pose).Team
		case pose.Kind == doorTable.Kind && pose.Slot >= slotDoors && pose.Slot < slotRovers:
			s.shut[pose.Slot-slotDoors] = isShut(doorTable.Read(pose).Open)
		}
	}
	return s
}

// attachFlags puts each carried flag on its carrier.
func (s *scene) attachFlags() {
	for i := range s.frame.Poses {
		if pose := &s.frame.Poses[i]; pose.Kind == flagTable.Kind {
			if carrier := flagTable.Read(pose).Carrier; isPlace(carrier) && s.present[carrier] {
				pose.SetPoint(s.bodies[carrier].At)
			}
		}
	}
}

func (s *scene) add(slot int, pose game.Pose) { s.frame.Add(pose.In(slot, 0)) }

func (s *scene) cue(p game.Player, cue game.Pose) { s.frame.Cue(cue.In(int(p), 0)) }

// targetsOf is a player's enemies as they are drawn.
func (s *scene) targetsOf(p game.Player) (t targets) {
	for q := range s.bodies {
		if body := &s.bodies[q]; s.present[q] && s.teams[q] != s.teams[p] && body.Move != parkour.Down {
			t.there[q], t.boxes[q] = true, hitBox(body.At, body.Move)
		}
	}
	t.shut = s.shut
	return t
}

// drawReadouts adds what only the predicted player has.
func (s *scene) drawReadouts(a *avatar) {
	r := &a.Runner
	s.frame.Add(hudTable.Pose(a.hud()))
	s.frame.Add(viewTable.Pose(viewRow{
		EyeHeight: eyeHeight(r.Move), Pace: r.Sprinting(), Grounded: r.Grounded, Ledge: r.Ledge, Flipped: r.Flipped,
	}))
	if gates := s.place.Gates; s.place.Timed() {
		next := &gates[min(int(a.Lap.Gate), len(gates)-1)]
		s.frame.Add(lapTable.Pose(lapRow{
			At: next.At, Gate: a.Lap.Gate, Gates: len(gates), Lesson: next.Lesson, Seconds: game.Tick(a.Lap.Clock).Seconds(), Finished: a.Lap.Rest > 0,
		}))
	}
}

func (a *avatar) hud() hudRow {
	r, held := &a.Runner, &a.Arms
	gun, ammo, unit, downSeconds := held.Weapon.Gun(), *held.AmmoOf(held.Weapon), 1.0, 0.0
	if gun.Magazine == 0 {
		ammo = arms.Ammo{}
	}
	if held.Weapon == arms.Rail {
		unit = float64(game.Second)
	}
	if a.down() {
		downSeconds = game.Tick(downTicks - min(r.Elapsed, downTicks)).Seconds()
	}
	return hudRow{
		Weapon: held.Weapon, Owned: held.Owned,
		Loaded: float64(ammo.Loaded) / unit, Magazine: float64(gun.Magazine) / unit, Spare: float64(ammo.Spare) / unit,
		Charge: float64(held.Charge()), Heat: float64(held.Heat) / arms.HeatTicks, Overheated: held.Overheated,
		DashReady: 1 - float64(r.DashWait)/parkour.DashRest, TackleReady: 1 - float64(r.TackleWait)/parkour.TackleRest,
		DownSeconds: downSeconds,
	}
}
