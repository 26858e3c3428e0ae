package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/save"
)

// state is what the game saves of a match: plain data of a fixed size. Its timers
// count down the ticks that are left.
type state struct {
	Players   [maxPlayers]playerState
	Level     level
	Hunters   [maxHunters]hunter
	Wanderers [maxWanderers]wanderer
	Targets   [maxTargets]target
	Pickups   [maxPickups]pickup
	// PacksBackIn is 0 for a health pack that can be taken.
	PacksBackIn [healthPacks]uint16
	NextPerkIn  uint16
}

// fastest is beyond any body's speed, in metres a second.
const fastest = 64

// OnLoad forgets where everyone has been.
func (m *Match) OnLoad() { m.history = histories{} }

// Valid checks all that is used as an index or an enumeration, and that every
// body is in the arena.
func (m *Match) Valid() bool {
	a, s := m.arena, &m.state
	stands := func(b *move.Body) bool {
		return int(b.Carrier) <= len(a.world.Movers()) && inside().Contains(a.feet(b, m.Tick)) && b.Velocity.Len() < fastest
	}
	return save.All(s.Players[:], func(p *playerState) bool { return p.valid() && stands(&p.Avatar.Body) }) &&
		save.All(s.Hunters[:], func(h *hunter) bool {
			return h.NPC.Health <= hunterHealth && h.Quarry.Among(maxPlayers) && stands(&h.NPC.Body)
		}) &&
		save.All(s.Wanderers[:], func(w *wanderer) bool { return w.NPC.Health <= 1 && stands(&w.NPC.Body) }) &&
		save.All(s.Targets[:], func(t *target) bool { return inside().Contains(t.Home) }) &&
		save.All(s.Pickups[:], func(p *pickup) bool { return p.Perk < perkKinds && inside().Contains(p.At) })
}

func (s *playerState) valid() bool {
	return avatarTable.Fits(s.Avatar) && s.Mode <= peaceful && s.Health <= maxHealth && s.Killer.Among(maxPlayers) &&
		s.LevelPoints >= 0 && s.LevelPoints <= game.MaxScore && s.Bot.Focus >= noFocus && s.Bot.Focus < slots
}
