package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
)

const (
	healthRefill = 2
	// A pack is back after packTime, and one of ammunition after ammoTime.
	packTime, ammoTime = 20 * game.Second, 10 * game.Second
)

// takePacks gives a player the packs that they touch and have a use for.
func (m *Match) takePacks(p game.Player) {
	s := &m.Players[p]
	for i, pack := range m.place.Pickups {
		if m.Restock[i] > 0 || !s.Avatar.reaches(pack.At) || !s.use(pack.Item) {
			continue
		}
		m.Restock[i] = uint16(packTime)
		if pack.Item == maps.AmmoPack {
			m.Restock[i] = uint16(ammoTime)
		}
		m.EmitAt(kindTaken, pack.At, float64(p), float64(pack.Item))
	}
}

// use reports whether a pack has done the player any good.
func (s *playerState) use(item maps.Item) bool {
	switch held := &s.Avatar.Arms; item {
	case maps.HealthPack:
		hurt := s.Health < maxHealth
		s.Health = min(s.Health+healthRefill, maxHealth)
		return hurt
	case maps.AmmoPack:
		plasma, rifle := held.Refill(arms.Plasma), held.Refill(arms.Rifle)
		return plasma || rifle
	case maps.CellPack:
		return held.Refill(arms.Rail)
	default:
		return false
	}
}

func (m *Match) restock() {
	for i := range m.place.Pickups {
		game.CountDown(&m.Restock[i])
	}
}
