package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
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
	bodies  [maxPlayers]game.Pose
	teams   [maxPlayers]float64
	shut    [maps.MaxDoors]bool
	rovers  [maps.MaxRovers]rover.Rover
}

// newScene also gives each card its player's slot. Slots and players come from the host, which
// a client does not trust with its memory.
func newScene(frame *game.Frame, place *maps.Map) scene {
	s := scene{frame: frame, place: place}
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == kindPlayer && pose.Slot < slotCards:
			s.present[pose.Slot], s.bodies[pose.Slot] = true, *pose
		case pose.Kind == kindCard && pose.Slot >= slotCards && pose.Slot < slotFlags:
			pose.Slot -= slotCards
			s.teams[pose.Slot] = pose.Values[cardTeam]
		case pose.Kind == kindDoor && pose.Slot >= slotDoors && pose.Slot < slotRovers:
			s.shut[pose.Slot-slotDoors] = isShut(pose.Values[doorOpen])
		}
	}
	return s
}

// attachFlags puts those that are carried on their carriers.
func (s *scene) attachFlags() {
	for i := range s.frame.Poses {
		pose := &s.frame.Poses[i]
		if carrier := game.Player(pose.Values[flagCarrier]); pose.Kind == kindFlag && isPlace(carrier) && s.present[carrier] {
			pose.SetPoint(s.bodies[carrier].Point())
		}
	}
}

func (s *scene) add(kind game.Kind, slot int, values [game.MaxFields]float64) {
	s.frame.Poses = append(s.frame.Poses, game.Pose{Kind: kind, Slot: slot, Values: values})
}

func (s *scene) cue(kind game.Kind, p game.Player, values [game.MaxFields]float64) {
	s.frame.Cues = append(s.frame.Cues, game.Pose{Kind: kind, Slot: int(p), Values: values})
}

// targetsOf is a player's enemies as they are drawn.
func (s *scene) targetsOf(p game.Player) (t targets) {
	for q := range s.bodies {
		if body := &s.bodies[q]; s.present[q] && s.teams[q] != s.teams[p] && moveOf(body) != parkour.Down {
			t.there[q], t.boxes[q] = true, hitBox(body.Point(), moveOf(body))
		}
	}
	t.shut = s.shut
	return t
}

func moveOf(body *game.Pose) parkour.Move { return parkour.Move(body.Values[playerMove]) }

// armsOf is as much of a player's arms as their pose shows.
func armsOf(body *game.Pose) arms.Arms {
	v := &body.Values
	return arms.Arms{Weapon: arms.Weapon(v[playerWeapon]), Hands: arms.Hands(v[playerHands]), Cut: arms.Cut(v[playerCut]), Power: uint8(v[playerPower])}
}

func aimOf(body *game.Pose) geom.Ray {
	along := geom.Look(geom.FromRadians(body.Values[playerYaw]), geom.FromRadians(body.Values[playerPitch]))
	return geom.Ray{From: body.Point().Raised(eyeHeight(moveOf(body))), Along: along}
}

// drawReadouts adds what only the predicted player has.
func (s *scene) drawReadouts(a *avatar) {
	r := &a.Runner
	s.add(kindHud, 0, hud(a))
	s.add(kindView, 0, [game.MaxFields]float64{eyeHeight(r.Move), r.Sprinting(), game.OneIf(r.Grounded), r.Ledge, game.OneIf(r.Flipped)})
	if gates := s.place.Gates; s.place.Timed() {
		next := &gates[min(int(a.Lap.Gate), len(gates)-1)]
		s.add(kindLap, 0, game.Row(next.At, float64(a.Lap.Gate), float64(len(gates)), float64(next.Lesson),
			game.Tick(a.Lap.Clock).Seconds(), game.OneIf(a.Lap.Rest > 0)))
	}
}

func hud(a *avatar) [game.MaxFields]float64 {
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
	return [game.MaxFields]float64{
		float64(held.Weapon), float64(held.Owned),
		float64(ammo.Loaded) / unit, float64(gun.Magazine) / unit, float64(ammo.Spare) / unit,
		float64(held.Charge()), float64(held.Heat) / arms.HeatTicks, game.OneIf(held.Overheated),
		1 - float64(r.DashWait)/parkour.DashRest, 1 - float64(r.TackleWait)/parkour.TackleRest, downSeconds,
	}
}
