package paintball

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// lowHealth sends a bot for a health pack.
	lowHealth = 4
	// perkDetour is how far it goes for a perk, in metres.
	perkDetour = 16
	// objectiveTime is the time between its thoughts of where to go.
	objectiveTime = game.Second
)

// followObjective is the direction of the bot's next step to wherever it most wants to be.
func (b *brain) followObjective() geom.Vec {
	game.CountDown(&b.Objective)
	if b.Objective == 0 {
		b.chooseObjective()
		b.Route.Fresh = 0
	}
	way := b.match.ground.Follow(&b.Route, b.feet, b.Goal, move.Players)
	if way == (geom.Vec{}) {
		b.Objective, b.Roaming = min(b.Objective, lookEvery), false
	}
	return way
}

// chooseObjective puts health first, then the fight, a perk nearby, and the hunt.
// Bots know nothing of the secret rooms.
func (b *brain) chooseObjective() {
	m := b.match
	b.Objective = uint8(objectiveTime)
	pack := nearest{from: b.feet, distance: math.Inf(1)}
	for i, at := range m.arena.packs {
		pack.offer(at, m.PacksBackIn[i] == 0 && b.self.Health <= lowHealth)
	}
	loot := nearest{from: b.feet, distance: perkDetour}
	for i := secretRooms; i < maxPickups; i++ {
		loot.offer(m.Pickups[i].At, m.Pickups[i].Waiting)
	}
	prey := nearest{from: b.feet, distance: math.Inf(1)}
	for slot := slotHunters; slot < slots; slot++ {
		prey.offer(m.mark(b.player, slot))
	}
	wasRoaming := b.Roaming
	b.Urgent, b.Roaming = pack.found, false
	switch {
	case pack.found:
		b.Goal = pack.at
	case b.Focus != noFocus:
		b.Goal = b.Believed
	case loot.found:
		b.Goal = loot.at
	case prey.found:
		b.Goal = prey.at
	case wasRoaming:
		b.Roaming = true
	default:
		// With no hunt, drifting to the middle brings everyone together.
		b.Goal, b.Roaming = m.ground.spotNear(&b.Random, geom.Vec{}, 2), true
	}
}

// nearest is the nearest of the points that it has been offered.
type nearest struct {
	from, at geom.Vec
	distance float64
	found    bool
}

func (n *nearest) offer(at geom.Vec, wanted bool) {
	if distance := n.from.Distance(at); wanted && distance < n.distance {
		n.at, n.distance, n.found = at, distance, true
	}
}
