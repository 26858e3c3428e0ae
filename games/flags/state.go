package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// state is all of a match that is saved: plain data of a fixed size.
type state struct {
	Tick    game.Tick
	Random  geom.Random
	Contest contest
	Players [maxPlayers]playerState
	Flags   [2]flag
	// Restock is the ticks until each of the map's pickups is back.
	Restock [maps.MaxPickups]uint16
	Doors   [maps.MaxDoors]door
	Rovers  [maps.MaxRovers]vehicle
}

// Save appends the whole state.
func (m *Match) Save(dst []byte) []byte { return save.Append(dst, &m.state) }

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *Match) Load(data []byte) error {
	loaded, err := save.Read[state](data)
	if err != nil {
		return err
	}
	if !m.allows(loaded) {
		return save.ErrRules
	}
	m.state, m.history = *loaded, [maxPlayers]combat.History{}
	m.TakeEvents()
	return nil
}

// allows checks all that is used as an index or an enumeration.
func (m *Match) allows(s *state) bool {
	return s.Tick >= 0 && s.Tick < game.LastTick && game.Tick(s.Contest.Left) <= m.length &&
		max(s.Contest.Captures[0], s.Contest.Captures[1]) <= m.goal &&
		save.All(s.Players[:], func(p *playerState) bool {
			return p.valid(s.Tick) && (!p.Avatar.Runner.Move.Seated() || p.Present && int(p.Avatar.Rover) < len(m.place.Bays))
		}) &&
		save.All(s.Rovers[:], func(v *vehicle) bool { return v.Moved >= 0 && v.Moved <= s.Tick }) &&
		s.holds(&s.Flags[0], blue) && s.holds(&s.Flags[1], red)
}

// holds checks a flag that one team can take.
func (s *state) holds(f *flag, takers uint8) bool {
	if f.State == carried {
		return isPlace(f.Holder) && s.Players[f.Holder].standing() && s.Players[f.Holder].team() == takers
	}
	return f.State <= dropped && (f.State == dropped) == (f.Left > 0) && game.Tick(f.Left) <= returnTime
}

func (s *playerState) valid(now game.Tick) bool {
	a, snapped := &s.Avatar, s.Avatar
	avatarTable.Snap(&snapped)
	return snapped == *a && a.Runner.Move <= parkour.Down && a.Arms.Weapon <= arms.Rifle && a.Arms.Hands <= arms.Locked &&
		(s.Joined || !s.Present) && s.Moved >= 0 && s.Moved <= now && s.Character < characters &&
		s.Health <= maxHealth && s.Score >= 0 && s.Score <= maxScore &&
		isPlace(s.Burn.By) && isPlace(s.Lock.With) && isPlace(s.Bot.Foe) &&
		save.All(s.Flights[:], func(f *flight) bool { return f.Weapon <= arms.Katana && f.Power <= arms.FullPower })
}

func isPlace(p game.Player) bool { return p != game.Nobody && p.Among(maxPlayers) }
