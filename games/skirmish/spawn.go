package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	// safeDistance is far enough from every enemy. Any further is only a longer walk.
	safeDistance = 34
	// closeDistance is too near to an enemy, even out of their sight.
	closeDistance = 12
	// longestWait is how long a respawn is put off while no spot is sheltered.
	longestWait = 2 * game.Second
)

// respawn brings a player back, unless there is nowhere safe just now.
func (m *Match) respawn(p game.Player) {
	const retryEvery = 6
	death := &m.Players[p].Death
	death.Waited++
	if death.Waited%retryEvery != 1 {
		return
	}
	if feet, safe := m.findSpawn(p); safe == sheltered || game.Tick(death.Waited) > longestWait {
		m.spawnAt(p, feet)
	}
}

// Spawn starts a life at the safest spawn there is.
func (m *Match) Spawn(p game.Player) {
	feet, _ := m.findSpawn(p)
	m.spawnAt(p, feet)
}

func (m *Match) spawnAt(p game.Player, feet geom.Vec) {
	s := &m.Players[p]
	s.Avatar.spawn(feet, m.arena.world.OpenView(feet.Raised(standingEye), feet.Scale(-1).Yaw(), safeDistance, 0))
	s.life, s.Death.Waited = life{Health: maxHealth, Shield: uint16(shieldTime), Fresh: uint16(freshTime)}, 0
	s.Contact.Left = 0
	s.Bot.forget()
}

// safety is how well a spawn is kept from the enemy.
type safety uint8

const (
	inSight safety = iota
	// unseen is out of sight for now, but near an enemy or a danger, or about to be seen.
	unseen
	sheltered
)

// findSpawn is the best of the map's safest spawns.
func (m *Match) findSpawn(p game.Player) (feet geom.Vec, safest safety) {
	best := math.Inf(-1)
	for _, spot := range m.arena.spawns {
		worth := m.spawnWorth(p, spot)
		if safest == sheltered && worth <= best {
			continue
		}
		if safe := m.safety(m.side(p), spot); safe > safest || safe == safest && worth > best {
			feet, safest, best = spot, safe, worth
		}
	}
	return feet, safest
}

// spawnWorth is in metres from the nearest enemy, less some for each that is about, and with
// some chance so that nobody can lie in wait.
func (m *Match) spawnWorth(p game.Player, spot geom.Vec) float64 {
	const chance, crowding, ownHalf, taken, elbowRoom = 3, 10, 9, -40, 1.5
	nearest, worth := math.Inf(1), m.Random.Between(0, chance)
	for other := range game.Player(maxPlayers) {
		if s := &m.Players[other]; other != p && s.standing() {
			distance := spot.Distance(s.Avatar.Body.Feet)
			if m.side(p).opposes(m.side(other)) {
				nearest = min(nearest, distance)
				worth -= geom.Mul(crowding, max(0, 1-distance/safeDistance))
			} else if distance < elbowRoom {
				worth += taken
			}
		}
	}
	if team := m.Players[p].Team; team != 0 && (team == 1) == (spot.X < 0) {
		worth += ownHalf
	}
	if nearest > safeDistance {
		nearest = safeDistance - min((nearest-safeDistance)/6, chance)
	}
	return worth + nearest
}

// safety is that of a spot from all that opposes a side.
func (m *Match) safety(own side, spot geom.Vec) safety {
	const soon = 0.6 // seconds
	_, threatened := m.danger(own, spot)
	for _, enemy := range m.enemies(own) {
		a := &enemy.Avatar
		if m.overlooks(a.eye(), spot) {
			return inSight
		}
		next := a.Body.Feet.Add(a.Body.Velocity.Flat().Scale(soon)).Raised(standingEye)
		threatened = threatened || a.eye().Distance(spot) < closeDistance || m.overlooks(next, spot)
	}
	for p := range game.Player(maxPlayers) {
		if gun := &m.Players[p].Sentry; gun.Left > 0 && own.opposes(m.side(p)) && m.overlooks(gun.eye(), spot) {
			return inSight
		}
	}
	if threatened {
		return unseen
	}
	return sheltered
}

// overlooks reports whether an eye sees any of someone at a spot, from the crown to the knees.
func (m *Match) overlooks(eye, feet geom.Vec) bool {
	const crown, shoulder, knee, margin = 1.7, 1.3, 0.4, 0.45
	aside := feet.Sub(eye).Flat().Unit().Turned(1).Scale(margin)
	for _, part := range [...]geom.Vec{
		{Y: crown}, {Y: standingEye}, {Y: standingEye * chestShare}, {Y: knee}, aside.Raised(shoulder), aside.Scale(-1).Raised(shoulder),
	} {
		if m.clear(eye, feet.Add(part)) {
			return true
		}
	}
	return false
}
