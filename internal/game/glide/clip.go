package glide

import (
	"math"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
)

// guardTime is longer than a rewind, so nobody cuts again what is already gone.
const guardTime = 4 * game.Second

// remembered is more than game.MaxRewind.
const remembered = 32

// past is a craft's last few ticks, on the timeline of its own inputs, which is the one
// that others draw it on.
type past [remembered]glimpse

type glimpse struct {
	head bead
	// exposed is the reach that could be cut.
	exposed  float64
	launches uint8
}

func (s *seat) glimpse() glimpse {
	g := glimpse{head: s.head(), launches: s.Craft.Launches}
	if s.Guard == 0 {
		g.exposed = float64(s.Reach)
	}
	return g
}

func (p *past) record(s *seat) { p[s.Moved%remembered] = s.glimpse() }

// rewind is the craft as it was drawn at a moment. It fails across a launch.
func (p *past) rewind(s *seat, seen game.Moment) (glimpse, bool) {
	if seen >= game.Moment(s.Moved) {
		return s.glimpse(), true
	}
	tick := game.Tick(max(0, seen))
	before, after := &p[tick%remembered], &p[(tick+1)%remembered]
	if before.head.moment != game.Moment(tick) || after.head.moment != game.Moment(tick+1) || before.launches != s.Craft.Launches {
		return glimpse{}, false
	}
	exposed := geom.Lerp(before.exposed, after.exposed, float64(seen)-float64(tick))
	return glimpse{head: before.head.on(after.head, seen), exposed: exposed}, true
}

// A trail's distance is measured to every knotStride-th knot. That is too far by at most
// strideSlack metres, which is what the fastest craft covers between two of them.
const (
	knotStride  = 4
	strideSlack = knotStride * knotEvery * (topSpeed + thermalLift) * game.TickSeconds
)

// distance is roughly how far a point is from the craft and its trail.
func (s *seat) distance(from geom.Vec) float64 {
	off := s.Craft.At.Sub(from)
	nearest, tip := off.Dot(off), knotBefore(game.Moment(s.Moved-game.Tick(s.Reach)-game.MaxRewind))
	for number := knotBefore(game.Moment(s.Moved)); number >= tip; number -= knotStride {
		if at, tied := s.Trail.knot(number); tied {
			nearest = min(nearest, at.Sub(from).Dot(at.Sub(from)))
		}
	}
	return math.Sqrt(nearest)
}

// clip cuts every trail that a craft has flown through, as its player saw them.
func (m *match) clip(p game.Player, path sweep, seen game.Moment) {
	for victim := range game.Player(maxPlayers) {
		s := &m.Seats[victim]
		if victim == p || !s.aloft() || s.Guard > 0 || s.distance(path.to) > strideSlack+2*clipRadius {
			continue
		}
		drawn, ok := m.pasts[victim].rewind(s, seen)
		if !ok {
			continue
		}
		line := s.Trail.thread(m.line[:0], drawn.head, drawn.exposed)
		if at, crossed := path.crossing(line); crossed {
			lost := m.cut(s, line, at.moment)
			m.Seats[p].Tally.Clips++
			s.Tally.Clipped++
			m.EmitAt(kindClip, at.at, float64(p), float64(victim), float64(lost))
		}
	}
}

// crash costs a craft the rear half of its trail.
func (m *match) crash(p game.Player) {
	s := &m.Seats[p]
	line := s.Trail.thread(m.line[:0], s.head(), float64(s.Reach))
	lost := m.cut(s, line, game.Moment(geom.Lerp(float64(s.Moved), float64(line[len(line)-1].moment), 0.5)))
	s.Tally.Crashes++
	m.EmitAt(kindCrash, s.Craft.At, float64(p), float64(lost))
}

// cut ends a trail at a moment. The same share of the energy goes with the part that is
// cut off, and is left along it as cores.
func (m *match) cut(s *seat, line []bead, at game.Moment) (lost int32) {
	head, tip := line[0].moment, line[len(line)-1].moment
	if head > tip {
		lost = min(s.Energy, int32(math.Ceil(geom.Mul(float64(s.Energy), float64((at-tip)/(head-tip))))))
	}
	s.Energy -= lost
	s.Reach = min(s.Reach, uint16(max(0, game.Moment(s.Moved)-at)))
	s.Guard = uint16(guardTime)
	m.scatter(line, at, lost)
	return lost
}
