package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// spawnGap is how far from a neighbour a life begins, and elbowRoom how near to anyone, in metres.
	spawnGap  = 7
	elbowRoom = 3
	// idealCompany is the company that makes a lively start and no ambush.
	idealCompany = 3
	// strayStep is the distance from the nearest person, in metres, that is as bad as one too many for company.
	strayStep = 2 * shotRange
	// spawnTries is how many spots are weighed.
	spawnTries = 8
)

// firstSpot is on the plaza.
var firstSpot = geom.V(0.5, 0, 7.5)

// Spawn starts a guarded life near other players.
func (m *match) Spawn(p game.Player) {
	s := &m.Players[p]
	s.putOut()
	feet := m.findSpot(p)
	s.Person = person{
		Body: move.Body{Feet: feet, Grounded: true}, Yaw: s.Facing, Character: s.Person.Character,
		Life: s.Person.Life + 1, Guard: true, Card: s.Person.Card, Last: s.Person.Last,
	}
	avatarTable.Snap(&s.Person)
	s.Joy, s.Lost = startJoy, 0
	s.Person.Card.Practice = !m.counts()
	if m.Over() {
		s.putOut()
	}
}

// findSpot is near someone who is playing, a person sooner than a bot, with them straight
// ahead if there is room. A crowded room spreads outwards from its edges.
func (m *match) findSpot(p game.Player) geom.Vec {
	best, least := firstSpot, 1<<30
	for try := range spawnTries {
		neighbour := m.anyone(p, try < spawnTries/2)
		if neighbour == nil {
			continue
		}
		yaw, gap := m.Players[p].Facing, float64(spawnGap)
		if try%2 == 1 {
			yaw, gap = m.Random.Angle(), m.Random.Between(spawnGap, 2*shotRange)
		}
		spot := neighbour.feet().Sub(geom.Heading(yaw).Scale(gap)).Flat().Snapped(move.Grid)
		if cost, ok := m.spawnCost(spot); ok && cost < least {
			best, least = spot, cost
		}
	}
	return best
}

// anyone is one of the others who are playing, at random.
func (m *match) anyone(but game.Player, personOnly bool) (chosen *playerState) {
	found := 0
	for q := range m.Players {
		if s := &m.Players[q]; q != int(but) && s.playing() && (!personOnly || s.Human) {
			found++
			if m.Random.OneIn(found) {
				chosen = s
			}
		}
	}
	return chosen
}

// spawnCost is how bad a spot is to start on, if it can be stood on at all. Distance from
// people counts, or bots that each start behind the last would form a line out of their reach.
func (m *match) spawnCost(spot geom.Vec) (cost int, ok bool) {
	if !inTown(spot) || m.world.Obstructs(gait.Box(spot))&move.Players != 0 {
		return 0, false
	}
	company, nearestPerson := 0, math.Inf(1)
	for q := range m.Players {
		if s := &m.Players[q]; s.playing() {
			distance := s.feet().Distance(spot)
			company += int(game.OneIf(distance < shotRange))
			cost += idealCompany * int(game.OneIf(distance < elbowRoom))
			if s.Human {
				nearestPerson = min(nearestPerson, distance)
			}
		}
	}
	if !math.IsInf(nearestPerson, 1) {
		cost += int(nearestPerson / strayStep)
	}
	return cost + max(1-company, company-idealCompany, 0), true
}
