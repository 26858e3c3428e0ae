package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/save"
)

// state is all of a match that is saved: plain data of a fixed size. Its timers
// count down the ticks that are left.
type state struct {
	Tick      game.Tick
	Random    geom.Random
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

// Save appends the whole state.
func (m *Match) Save(dst []byte) []byte { return save.Append(dst, &m.state) }

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *Match) Load(data []byte) error {
	loaded, err := save.Read[state](data)
	if err != nil {
		return err
	}
	if !loaded.valid(m.arena) {
		return save.ErrRules
	}
	m.state, m.history = *loaded, histories{}
	m.TakeEvents()
	return nil
}

// fastest is beyond any body's speed, in metres a second.
const fastest = 64

// valid checks all that is used as an index or an enumeration, and that every
// body is in the arena.
func (s *state) valid(a *arena) bool {
	stands := func(b *move.Body) bool {
		return int(b.Carrier) <= len(a.world.Movers()) && inside().Contains(a.feet(b, s.Tick)) && b.Velocity.Len() < fastest
	}
	return s.Tick >= 0 && s.Tick < game.LastTick &&
		save.All(s.Players[:], func(p *playerState) bool { return p.valid(s.Tick) && stands(&p.Avatar.Body) }) &&
		save.All(s.Hunters[:], func(h *hunter) bool {
			return h.NPC.Health <= hunterHealth && h.Quarry.Among(maxPlayers) && stands(&h.NPC.Body)
		}) &&
		save.All(s.Wanderers[:], func(w *wanderer) bool { return w.NPC.Health <= 1 && stands(&w.NPC.Body) }) &&
		save.All(s.Targets[:], func(t *target) bool { return inside().Contains(t.Home) }) &&
		save.All(s.Pickups[:], func(p *pickup) bool { return p.Perk < perkKinds && inside().Contains(p.At) })
}

func (s *playerState) valid(now game.Tick) bool {
	snapped := s.Avatar
	avatarTable.Snap(&snapped)
	return snapped == s.Avatar && (s.Joined || !s.Present) &&
		s.Mode <= peaceful && s.Health <= maxHealth && s.Killer.Among(maxPlayers) &&
		s.Score >= 0 && s.Score <= maxScore && s.Moved >= 0 && s.Moved <= now &&
		s.Bot.Focus >= noFocus && s.Bot.Focus < slots
}
