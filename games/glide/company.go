package glide

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// companions is how many of the nearest people a person is sent from any distance, for their page to point to.
const companions = 3

// wingGap is how far to one side of someone a person is launched, in metres.
const wingGap = 30

// launchSpot puts a person beside another, so that friends fly together.
func (m *match) launchSpot(p game.Player) (geom.Vec, geom.Angle) {
	if m.Players[p].Human {
		if other := m.anotherPerson(p); other != nil {
			side := geom.Heading(other.Craft.Yaw).Turned([...]uint8{1, 3}[m.Random.Below(2)])
			return m.world.launchNear(other.Craft.At.Add(side.Scale(m.Random.Between(wingGap, 2*wingGap))), other.Craft.Yaw)
		}
	}
	return m.world.launch(&m.Random)
}

// anotherPerson is one of those who fly or are about to, at random, or nil.
func (m *match) anotherPerson(but game.Player) (chosen *playerState) {
	found := 0
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; p != but && s.Human && s.Present && s.Craft.Phase != dozing {
			found++
			if m.Random.OneIn(found) {
				chosen = s
			}
		}
	}
	return chosen
}

// launchNear is the place nearest to a point that is within the range and has clear air ahead.
func (w *world) launchNear(at geom.Vec, yaw geom.Angle) (geom.Vec, geom.Angle) {
	const farthest, lowest, clearRun, headroom, stride = rangeRadius - 60, 60, 200, 25, 10
	if out := at.Flat().Len(); out > farthest {
		at = at.Flat().Scale(farthest / out).Raised(at.Y)
	}
	at.Y = geom.Clamp(at.Y, lowest, ceiling)
	for ahead := 0.0; ahead <= clearRun; ahead += stride {
		at.Y = max(at.Y, w.floor(at.Add(geom.Heading(yaw).Scale(ahead)))+headroom)
	}
	return at, yaw
}

// companionRange is the distance from a viewer to the farthest of their companions.
func (m *match) companionRange(viewer game.Player) float64 {
	nearest := [companions]float64{}
	for n := range nearest {
		nearest[n] = math.Inf(1)
	}
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; p != viewer && s.Human && s.aloft() {
			distance := s.Craft.At.Distance(m.Players[viewer].Craft.At)
			for n := range nearest {
				nearest[n], distance = min(nearest[n], distance), max(nearest[n], distance)
			}
		}
	}
	return nearest[companions-1]
}
