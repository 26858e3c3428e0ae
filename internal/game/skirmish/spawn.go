package skirmish

import (
	"math"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
)

const (
	// safeDistance is far enough from every enemy. Any further is only a longer walk.
	safeDistance = 24
	// closeDistance is too near to an enemy, even out of their sight.
	closeDistance = 7
	// longestWait is how long a respawn is put off while every spot is in an enemy's sight.
	longestWait = 2 * game.Second
)

// respawn brings a player back, unless there is nowhere safe just now.
func (m *Match) respawn(p game.Player) {
	const retryEvery = 6
	death := &m.Seats[p].Death
	if death.Waited++; death.Waited%retryEvery != 1 {
		return
	}
	if feet, safe := m.findSpawn(p); safe || game.Tick(death.Waited) > longestWait {
		m.spawnAt(p, feet)
	}
}

func (m *Match) spawn(p game.Player) {
	feet, _ := m.findSpawn(p)
	m.spawnAt(p, feet)
}

func (m *Match) spawnAt(p game.Player, feet geom.Vec) {
	s := &m.Seats[p]
	s.Avatar.spawn(feet, m.arena.world.OpenView(feet.Raised(standingEye), feet.Scale(-1).Yaw(), safeDistance, 0))
	s.life, s.Death.Waited = life{Health: maxHealth, Shield: uint16(shieldTime)}, 0
	s.Contact.Left = 0
	s.Mind.forget()
}

// findSpawn is the best of the map's spawns that are safe, or else the best of all.
func (m *Match) findSpawn(p game.Player) (feet geom.Vec, safe bool) {
	best := math.Inf(-1)
	for _, spot := range m.arena.spawns {
		worth := m.spawnWorth(p, spot)
		if safe && worth <= best {
			continue
		}
		if hidden := m.sheltered(m.side(p), spot); hidden || !safe && worth > best {
			feet, safe, best = spot, hidden, worth
		}
	}
	return feet, safe
}

// spawnWorth is in metres from the nearest enemy, with some chance so that nobody can
// lie in wait.
func (m *Match) spawnWorth(p game.Player, spot geom.Vec) float64 {
	const chance, ownHalf, taken, elbowRoom = 7, 9, -40, 1.5
	nearest, worth := math.Inf(1), m.Random.Between(0, chance)
	for other := range game.Player(maxPlayers) {
		if s := &m.Seats[other]; other != p && s.standing() {
			distance := spot.Distance(s.Avatar.Body.Feet)
			if m.side(p).opposes(m.side(other)) {
				nearest = min(nearest, distance)
			} else if distance < elbowRoom {
				worth += taken
			}
		}
	}
	if team := m.Seats[p].Team; team != 0 && (team == 1) == (spot.X < 0) {
		worth += ownHalf
	}
	if nearest > safeDistance {
		nearest = safeDistance - min((nearest-safeDistance)/6, chance)
	}
	return worth + nearest
}

// sheltered reports whether a spot is out of the sight and the reach of all that opposes
// a side.
func (m *Match) sheltered(own side, spot geom.Vec) bool {
	if _, near := m.danger(own, spot); near {
		return false
	}
	for _, enemy := range m.enemies(own) {
		// Someone who is about to come round a corner counts too.
		const soon = 0.3 // seconds
		a := &enemy.Avatar
		next := a.Body.Feet.Add(a.Body.Velocity.Flat().Scale(soon)).Raised(standingEye)
		if a.eye().Distance(spot) < closeDistance || m.overlooks(a.eye(), spot) || m.overlooks(next, spot) {
			return false
		}
	}
	for p := range game.Player(maxPlayers) {
		if gun := &m.Seats[p].Sentry; gun.Left > 0 && own.opposes(m.side(p)) && m.overlooks(gun.eye(), spot) {
			return false
		}
	}
	return true
}

// overlooks reports whether an eye sees the head, either side or the knees of someone at
// a spot.
func (m *Match) overlooks(eye, feet geom.Vec) bool {
	const head, shoulder, knee, margin = 1.7, 1.3, 0.4, 0.45
	aside := feet.Sub(eye).Flat().Unit().Turned(1).Scale(margin)
	return m.clear(eye, feet.Raised(head)) || m.clear(eye, feet.Raised(knee)) ||
		m.clear(eye, feet.Raised(shoulder).Add(aside)) || m.clear(eye, feet.Raised(shoulder).Sub(aside))
}
