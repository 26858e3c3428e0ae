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
	game.Motion
	// own says that the last frame had it from the prediction. When that changes it jumps from
	// one timeline to the other, and offset is what is left of the jump.
	own    bool
	offset geom.Vec
}

// drawRovers puts the own driver's rover where it is predicted, and everyone in their seats.
func (m *mirror) drawRovers(s *scene) {
	for number := range s.place.Bays {
		pose := s.frame.Find(roverTable.Kind, slotRovers+number)
		if pose == nil {
			continue
		}
		pose.Slot = number
		d, you := &m.rovers[number], s.frame.You
		own := isPlace(you) && s.present[you] && s.bodies[you].Move == parkour.Drive && int(s.bodies[you].Rover) == number
		row := roverTable.Read(pose)
		if own {
			m.predictRover(s, &row)
		}
		row.At = d.follow(row.At, pose.Generation, own, s.frame.Seen)
		roverTable.Write(pose, row)
		s.rovers[number] = rover.Rover{At: row.At, Velocity: d.Velocity, Attitude: rover.Attitude{Yaw: row.Yaw, Pitch: row.Pitch, Roll: row.Roll}}
		s.drawChassis(number)
	}
	s.seatCrews()
}

// predictRover gives a rover the place of its driver's body, and the attitude of that moment.
func (m *mirror) predictRover(s *scene, row *roverRow) {
	from, to, whole := m.Avatar.Attitude, m.Avatar.Attitude, math.Floor(float64(s.frame.Now))
	if tick := game.Tick(whole); tick >= 0 {
		if a, b := &m.recent[tick%recentTicks], &m.recent[(tick+1)%recentTicks]; a.tick == tick && b.tick == tick+1 && a.body.Move == parkour.Drive {
			from, to = a.attitude, b.attitude
			if b.body.Move != parkour.Drive {
				to = from
			}
		}
	}
	share := float64(s.frame.Now) - whole
	row.At, row.Driver = s.bodies[s.frame.You].At, s.frame.You
	row.Yaw = from.Yaw + geom.FromRadians(geom.Mul((to.Yaw-from.Yaw).Radians(), share))
	row.Pitch, row.Roll = geom.Lerp(from.Pitch, to.Pitch, share), geom.Lerp(from.Roll, to.Roll, share)
}

// follow returns where to draw a rover that a frame has at a point.
func (d *drawnRover) follow(at geom.Vec, generation uint8, own bool, now game.Moment) geom.Vec {
	const fade, furthest = 12, 20 // ticks, metres
	d.offset = d.offset.Scale(fade / (fade + max(0, float64(now-d.Moment))))
	if jump := d.At.Sub(at); !d.Continues(generation) || own != d.own && jump.Len() > furthest {
		d.offset, d.Known = geom.Vec{}, false
	} else if own != d.own {
		d.offset = jump
	}
	at, d.own = at.Add(d.offset), own
	d.Estimate(at, generation, now, smoothing, math.Inf(1))
	d.Note(at, generation, now)
	return at
}

func (s *scene) drawChassis(number int) {
	r := &s.rovers[number]
	v, ahead := r.Velocity, geom.Heading(r.Yaw)
	row := chassisRow{Vx: v.X, Vy: v.Y, Vz: v.Z, Speed: v.Dot(ahead), Skid: v.Dot(ahead.Turned(3))}
	for wheel, height := range [rover.Wheels]*float64{&row.FrontLeft, &row.FrontRight, &row.RearLeft, &row.RearRight} {
		lift, normal := r.Touch(&s.place.Ground, wheel)
		*height = lift
		if normal.Y > 0 {
			row.Touching++
		}
	}
	s.add(number, chassisTable.Pose(row))
}

func (s *scene) seatCrews() {
	for p := range s.bodies {
		if body := &s.bodies[p]; s.present[p] && body.Move.Seated() {
			body.At = s.roverOf(body).Seat(body.Move == parkour.Drive)
			s.frame.Find(playerTable.Kind, p).SetPoint(body.At)
		}
	}
}

func (s *scene) roverOf(b *body) *rover.Rover { return &s.rovers[b.Rover%maps.MaxRovers] }
