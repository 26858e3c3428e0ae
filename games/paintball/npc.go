package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// npcTurn is the most that an NPC turns in a tick: a half turn in 0.4 s.
const npcTurn = geom.QuarterTurn / 12

// npcGait is a player's build, with a hop too low to get onto any cover.
var npcGait = move.Gait{
	Is:        move.NPCs,
	HalfWidth: playerGait.HalfWidth, Height: playerGait.Height,
	Step: playerGait.Step, AirStep: 0.125,
	GroundGrip: 30, AirGrip: 10,
	Gravity: 16, JumpSpeed: 4.75,
}

// npc is what wanderers and hunters share.
type npc struct {
	Generation uint8
	Health     uint8
	// Lying is the time until one that is down is gone, and Fall the yaw of the
	// round that did it.
	Lying uint8
	Fall  geom.Angle
	Body  move.Body
	Yaw   geom.Angle
	Goal  geom.Vec
	Route nav.Route
}

func (n *npc) standing() bool { return n.Health > 0 }

func (n *npc) exists() bool { return n.Health > 0 || n.Lying > 0 }

func (n *npc) remove() { n.Health, n.Lying = 0, 0 }

// head sets a new goal.
func (n *npc) head(goal geom.Vec) { n.Goal, n.Route = goal, nav.Route{} }

// newNPC replaces the NPC was in its slot, as the next generation.
func (m *Match) newNPC(was *npc, health uint8) npc {
	feet := m.safeSpot()
	return npc{
		Generation: was.Generation + 1, Health: health,
		Body: move.Body{Feet: feet, Grounded: true}, Yaw: m.Random.Angle(), Goal: feet,
	}
}

// npcIn is the hunter or wanderer of a slot.
func (m *Match) npcIn(slot int) (*npc, *combat.History) {
	if i := slot - slotWanderers; i >= 0 {
		return &m.Wanderers[i].NPC, &m.history.wanderers[i]
	}
	return &m.Hunters[slot-slotHunters].NPC, &m.history.hunters[slot-slotHunters]
}

func (m *Match) npcFeet(n *npc) geom.Vec { return m.arena.feet(&n.Body, m.Tick) }

func (m *Match) npcSample(n *npc) combat.Sample {
	return combat.Sample{Feet: m.npcFeet(n).Snapped(positionStep), Generation: n.Generation}
}

// way is the direction of an NPC's next step to its goal, or zero once it is there.
func (m *Match) way(n *npc) geom.Vec {
	return m.ground.Follow(&n.Route, m.npcFeet(n), n.Goal, move.NPCs)
}

// face turns an NPC towards a direction, unless that is zero.
func (n *npc) face(direction geom.Vec) {
	if direction != (geom.Vec{}) {
		n.Yaw = n.Yaw.Toward(direction.Yaw(), npcTurn)
	}
}

// stroll is the velocity of an NPC that goes the way it faces: it turns towards
// a direction, and sets off only as it comes round.
func (n *npc) stroll(direction geom.Vec, speed float64) geom.Vec {
	n.face(direction)
	return direction.Scale(geom.Mul(speed, max(0, direction.Dot(geom.Heading(n.Yaw)))))
}

// moveNPC ends the tick of the NPC in a slot. One that is down still falls.
func (m *Match) moveNPC(slot int, intent move.Intent) {
	n, history := m.npcIn(slot)
	game.CountDown(&n.Lying)
	m.arena.world.Step(&n.Body, &npcGait, intent, m.Tick)
	history.Record(m.Tick, m.Tick, m.npcSample(n))
}

func (m *Match) hurtNPC(slot int, ray geom.Ray) (lethal bool) {
	n, _ := m.npcIn(slot)
	n.Health--
	if n.standing() {
		// It does not know who fired, only which way to go and look.
		n.head(m.npcFeet(n).Sub(ray.Along.Flat().Scale(standoff)))
		return false
	}
	n.Lying, n.Fall = uint8(downTime), ray.Along.Yaw()
	return true
}
