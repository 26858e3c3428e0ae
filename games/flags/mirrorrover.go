package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// drawnRover is what a mirror remembers of a rover from frame to frame.
type drawnRover struct {
	motion figure
	// own says that the last frame had it from the prediction. When that changes it jumps from
	// one timeline to the other, and offset is what is left of the jump.
	own    bool
	offset geom.Vec
}

// drawRovers puts the own driver's rover where it is predicted, and everyone in their seats.
func (m *mirror) drawRovers(s *scene) {
	for number := range s.place.Bays {
		pose := s.frame.Find(kindRover, slotRovers+number)
		if pose == nil {
			continue
		}
		pose.Slot = number
		d, you := &m.rovers[number], s.frame.You
		own := isPlace(you) && s.present[you] && moveOf(&s.bodies[you]) == parkour.Drive && int(s.bodies[you].Values[playerRover]) == number
		if own {
			m.predictRover(s, pose)
		}
		d.follow(pose, own, s.frame.Seen)
		v := &pose.Values
		s.rovers[number] = rover.Rover{At: pose.Point(), Velocity: d.motion.velocity, Attitude: rover.Attitude{
			Yaw: geom.FromRadians(v[roverYaw]), Pitch: v[roverPitch], Roll: v[roverRoll],
		}}
		s.drawChassis(number)
	}
	s.seatCrews()
}

// predictRover gives a rover the place of its driver's body, and the attitude of that moment.
func (m *mirror) predictRover(s *scene, pose *game.Pose) {
	from, to, whole := m.avatar.Attitude, m.avatar.Attitude, math.Floor(float64(s.frame.Now))
	if tick := game.Tick(whole); tick >= 0 {
		if a, b := &m.recent[tick%recentTicks], &m.recent[(tick+1)%recentTicks]; a.tick == tick && b.tick == tick+1 && moveOf(&a.body) == parkour.Drive {
			from, to = a.attitude, b.attitude
			if moveOf(&b.body) != parkour.Drive {
				to = from
			}
		}
	}
	v, share := &pose.Values, float64(s.frame.Now)-whole
	pose.SetPoint(s.bodies[s.frame.You].Point())
	v[roverYaw] = from.Yaw.Radians() + geom.Mul((to.Yaw-from.Yaw).Radians(), share)
	v[roverPitch], v[roverRoll] = geom.Lerp(from.Pitch, to.Pitch, share), geom.Lerp(from.Roll, to.Roll, share)
	v[roverDriver] = float64(s.frame.You)
}

func (d *drawnRover) follow(pose *game.Pose, own bool, now game.Moment) {
	const fade, furthest = 12, 20 // ticks, metres
	g := &d.motion
	d.offset = d.offset.Scale(fade / (fade + max(0, float64(now-g.lastAt))))
	if jump := g.last.Point().Sub(pose.Point()); !g.continues(pose) || own != d.own && jump.Len() > furthest {
		d.offset, g.known = geom.Vec{}, false
	} else if own != d.own {
		d.offset = jump
	}
	pose.SetPoint(pose.Point().Add(d.offset))
	g.estimateVelocity(pose, now)
	d.own, g.known, g.last, g.lastAt = own, true, *pose, now
}

func (s *scene) drawChassis(number int) {
	r := &s.rovers[number]
	ahead := geom.Heading(r.Yaw)
	values := game.Row(r.Velocity, r.Velocity.Dot(ahead), r.Velocity.Dot(ahead.Turned(3)))
	for wheel := range rover.Wheels {
		lift, normal := r.Touch(&s.place.Ground, wheel)
		values[chassisTouching] += game.OneIf(normal.Y > 0)
		values[chassisTouching+1+wheel] = lift
	}
	s.add(kindChassis, number, values)
}

func (s *scene) seatCrews() {
	for p := range s.bodies {
		if body := &s.bodies[p]; s.present[p] && moveOf(body).Seated() {
			body.SetPoint(s.roverOf(body).Seat(moveOf(body) == parkour.Drive))
			s.frame.Find(kindPlayer, p).SetPoint(body.Point())
		}
	}
}

func (s *scene) roverOf(body *game.Pose) *rover.Rover {
	return &s.rovers[uint(body.Values[playerRover])%maps.MaxRovers]
}
