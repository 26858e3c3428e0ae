package glide

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	regrowTime = 14 * game.Second

	maxLoose  = 96
	looseTime = 25 * game.Second
	// mostScattered is the most cores that one cut makes. A greater loss makes richer ones.
	mostScattered = 12

	grownCores = coreStrings * stringCores
	maxCores   = grownCores + maxLoose
)

// stringSpan is more than any core of a string lies from its first.
const stringSpan = stringCores * (coreSpacing + 5)

// looseCore has come off a trail.
type looseCore struct {
	At    geom.Vec
	Worth int32
	// Left is 0 in a free place.
	Left       uint16
	Generation uint8
}

func (m *match) ageCores() {
	for n := range m.RegrowIn {
		game.CountDown(&m.RegrowIn[n])
	}
	for n := range m.Loose {
		game.CountDown(&m.Loose[n].Left)
	}
}

// core is where one of the maxCores is, and what it is worth, which is 0 while it is gone.
func (m *match) core(n int) (at geom.Vec, worth int32) {
	if n < grownCores {
		return m.world.strings[n/stringCores][n%stringCores], int32(game.OneIf(m.RegrowIn[n] == 0))
	}
	if c := &m.Loose[n-grownCores]; c.Left > 0 {
		return c.At, c.Worth
	}
	return at, 0
}

// collect takes the cores on a craft's path. A core is gone as soon as one input has
// taken it, so a second craft in the same tick finds nothing.
func (m *match) collect(p game.Player, path sweep) {
	for n := range m.world.strings {
		if off := m.world.strings[n][0].Sub(path.to).Flat(); off.Dot(off) < stringSpan*stringSpan {
			m.collectAmong(p, path, n*stringCores, (n+1)*stringCores)
		}
	}
	m.collectAmong(p, path, grownCores, maxCores)
}

func (m *match) collectAmong(p game.Player, path sweep, first, end int) {
	s := &m.Players[p]
	for n := first; n < end; n++ {
		at, worth := m.core(n)
		if worth == 0 || math.Abs(at.X-path.to.X) > 2*coreRadius || !path.passes(at, coreRadius) {
			continue
		}
		if n < grownCores {
			m.RegrowIn[n] = uint16(regrowTime)
		} else {
			m.Loose[n-grownCores].Left = 0
		}
		m.setEnergy(s, s.Energy+worth)
		m.Highlight(game.Highlight{By: p, Worth: worth})
		s.Tally.Add(countCores, 1)
		s.Tally.Best(countBestEnergy, int(s.Energy))
	}
}

// scatter leaves energy as cores along a trail, from a moment to its tip.
func (m *match) scatter(line []bead, from game.Moment, energy int32) {
	count, tip, i := min(energy, mostScattered), line[len(line)-1].moment, 1
	for n := range count {
		moment := game.Moment(geom.Lerp(float64(from), float64(tip), float64(n)/float64(count)))
		for i < len(line)-1 && line[i].moment > moment {
			i++
		}
		at := line[i-1].on(line[i], moment).at.Add(geom.V(m.Random.Scatter(2), m.Random.Scatter(2), m.Random.Scatter(2)))
		c := m.oldestLoose()
		*c = looseCore{
			At: knotAt(m.world.above(at, coreClearance)).point(), Worth: (energy + n) / count,
			Left: uint16(looseTime), Generation: c.Generation + 1,
		}
	}
}

func (m *match) oldestLoose() *looseCore {
	oldest := &m.Loose[0]
	for n := range m.Loose {
		if m.Loose[n].Left < oldest.Left {
			oldest = &m.Loose[n]
		}
	}
	return oldest
}
