package glide

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// guardTime is longer than a rewind, so nobody cuts again what is already gone.
const guardTime = 4 * game.Second

// trailHistory is a craft's last few ticks, as others were shown them.
type trailHistory struct{ combat.Timeline[trailSample] }

type trailSample struct {
	head bead
	// exposed is the reach that could be cut.
	exposed  float64
	launches uint8
}

func (s *playerState) trailSample() trailSample {
	g := trailSample{head: s.head(), launches: s.Craft.Launches}
	if s.Guard == 0 {
		g.exposed = float64(s.Reach)
	}
	return g
}

// rewind appends the part of a craft's trail that could be cut, as the player of an input
// drew it. Across a launch there is none.
func (p *trailHistory) rewind(line []bead, s *playerState, in game.Input) []bead {
	span := p.Drawn(s.trailSample(), in)
	from, to := span.From, span.To
	if from.launches != s.Craft.Launches {
		return line
	}
	head, exposed := from.head.lerp(to.head, span.Share), geom.Lerp(from.exposed, to.exposed, min(span.Share, 1))
	if span.Share <= 1 {
		return s.Trail.thread(line, head, exposed)
	}
	// The head is a guess, so the trail runs straight from it to the last place known.
	guessed := float64(head.moment - to.head.moment)
	if exposed <= guessed {
		return append(line, head)
	}
	return s.Trail.thread(append(line, head), to.head, exposed-guessed)
}

// A trail's distance is measured to every knotStride-th knot. That is too far by at most
// strideSlack metres, which is what the fastest craft covers between two of them.
const (
	knotStride  = 4
	strideSlack = knotStride * knotEvery * (topSpeed + thermalLift) * game.TickSeconds
)

// distance is roughly how far a point is from the craft and its trail.
func (s *playerState) distance(from geom.Vec) float64 {
	off := s.Craft.At.Sub(from)
	nearest, tip := off.Dot(off), knotBefore(game.Moment(s.Moved-game.Tick(s.Reach)-game.MaxRewind))
	for number := knotBefore(game.Moment(s.Moved)); number >= tip; number -= knotStride {
		if at, tied := s.Trail.knot(number); tied {
			nearest = min(nearest, at.Sub(from).Dot(at.Sub(from)))
		}
	}
	return math.Sqrt(nearest)
}

// clipWorth is what a cut is worth as a highlight, in cores, besides the energy that it cuts off.
const clipWorth = 10

// clip cuts every trail that a craft has flown through, as its player saw them.
func (m *match) clip(p game.Player, path sweep, in game.Input) {
	for victim := range game.Player(maxPlayers) {
		s := &m.Players[victim]
		if victim == p || !s.aloft() || s.Guard > 0 || s.distance(path.to) > strideSlack+2*clipRadius {
			continue
		}
		line := m.histories[victim].rewind(m.line[:0], s, in)
		if at, crossed := path.crossing(line); crossed {
			lost := m.cut(s, line, at.moment)
			m.Players[p].Kills++
			m.Players[p].Tally.Add(countClips, 1)
			m.Players[p].Tally.Best(countBestCut, int(lost))
			s.Deaths++
			s.Tally.Add(countClipped, 1)
			m.Emit(clipTable.Event(clipRow{At: at.at, Clipper: p, Victim: victim, Lost: lost}))
			m.Highlight(game.Highlight{Kind: game.Kill, By: p, Victim: victim, Worth: clipWorth + lost})
		}
	}
}

// crash costs a craft the rear half of its trail.
func (m *match) crash(p game.Player) {
	s := &m.Players[p]
	line := s.Trail.thread(m.line[:0], s.head(), float64(s.Reach))
	lost := m.cut(s, line, game.Moment(geom.Lerp(float64(s.Moved), float64(line[len(line)-1].moment), 0.5)))
	s.Tally.Add(countCrashes, 1)
	m.Emit(crashTable.Event(crashRow{At: s.Craft.At, Player: p, Lost: lost}))
}

// cut ends a trail at a moment. The same share of the energy goes with the part that is
// cut off, and is left along it as cores.
func (m *match) cut(s *playerState, line []bead, at game.Moment) (lost int32) {
	head, tip := line[0].moment, line[len(line)-1].moment
	if head > tip {
		lost = min(s.Energy, int32(math.Ceil(geom.Mul(float64(s.Energy), float64((at-tip)/(head-tip))))))
	}
	m.setEnergy(s, s.Energy-lost)
	s.Reach = min(s.Reach, uint16(max(0, game.Moment(s.Moved)-at)))
	s.Guard = uint16(guardTime)
	m.scatter(line, at, lost)
	return lost
}
