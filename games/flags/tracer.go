package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
)

// maxFlights is how many balls and waves a mirror draws at once.
const maxFlights = 128

// drawnFlight is a flight that a mirror flies for itself. None is ever sent: a shot is a
// counter in its player's pose.
type drawnFlight struct {
	flight
	by game.Player
	// at is the moment that it has been flown to.
	at game.Moment
}

// shoot shows a shot leaving a player's weapon.
func (m *mirror) shoot(s *scene, p game.Player, b *body, aim geom.Ray, number uint8, at game.Moment) {
	held, seen := b.arms(), s.targetsOf(p)
	f := flight{Weapon: held.Weapon, Power: held.Power, Ray: aim}
	switch held.Weapon {
	case arms.Rifle:
		s.graze(p, &f, round(aim, number), &seen)
	case arms.Lasers:
		for _, bolt := range salvo(s.roverOf(b), aim.Along) {
			s.graze(p, &f, bolt, &seen)
		}
	case arms.Plasma, arms.Katana:
		if held.Weapon == arms.Katana {
			f.Power = uint8(held.Cut)
		}
		_, radius, reach := f.figures()
		t := seen.trace(s.place, aim, reach, radius)
		s.cueShot(p, &f, &t)
		m.launch(drawnFlight{f, p, at})
	}
}

func (s *scene) graze(p game.Player, f *flight, line geom.Ray, seen *targets) {
	t := seen.trace(s.place, line, f.Weapon.Gun().Range, thickness(f.Weapon))
	s.cueShot(p, f, &t)
	s.cueImpact(p, f, &t)
}

func (s *scene) cueShot(p game.Player, f *flight, t *combat.Trace) {
	s.cue(p, shotTable.Pose(shotRow{At: t.Ray.From, End: t.End(), Player: p, Weapon: f.Weapon, Power: f.Power}))
}

func (m *mirror) launch(f drawnFlight) {
	for i := range m.flights {
		if m.flights[i].Weapon == arms.Unarmed {
			m.flights[i] = f
			return
		}
	}
}

// drawFlights flies each on the clock that its shooter is drawn by.
func (m *mirror) drawFlights(s *scene) {
	for i := range m.flights {
		f, now := &m.flights[i], s.frame.Seen
		if f.Weapon == arms.Unarmed {
			continue
		}
		if f.by == s.frame.You {
			now = s.frame.Now
		}
		seen := s.targetsOf(f.by)
		stretch, ends := f.fly(s.place, &seen, max(0, float64(now-f.at)))
		f.at = max(f.at, now)
		if ends {
			s.cueImpact(f.by, &f.flight, &stretch)
			*f = drawnFlight{}
			continue
		}
		s.add(i, ballTable.Pose(ballRow{At: stretch.End(), Along: f.Ray.Along, Player: f.by, Weapon: f.Weapon, Power: f.Power, Travelled: f.Travelled}))
	}
}

func (s *scene) cueImpact(p game.Player, f *flight, t *combat.Trace) {
	s.cue(p, impactTable.Pose(impactRow{
		At: t.End(), Normal: t.Normal, Player: p, Weapon: f.Weapon, Power: f.Power, Struck: struckBy(t), Victim: game.Player(t.Slot),
	}))
}

func (s *scene) drawArc(p game.Player) {
	aim, seen := s.bodies[p].aim(), s.targetsOf(p)
	t := seen.trace(s.place, aim, arms.Rail.Gun().Range, arcRadius)
	s.add(int(p), arcTable.Pose(arcRow{Tracer: t.Tracer(), Struck: struckBy(&t), Victim: game.Player(t.Slot)}))
}
