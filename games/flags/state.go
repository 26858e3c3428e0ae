package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/save"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// state is what the game saves of a match: plain data of a fixed size.
type state struct {
	Players [maxPlayers]playerState
	Flags   [2]flag
	// SuddenDeath holds through Overtime, up to the moment at which the match ends. Furthest is how many
	// metres nearer home each team has brought the other's flag in it.
	SuddenDeath bool
	Furthest    [2]float64
	// Restock is the ticks until each of the map's pickups is back.
	Restock [maps.MaxPickups]uint16
	Doors   [maps.MaxDoors]door
	Rovers  [maps.MaxRovers]vehicle
}

// OnLoad forgets where everyone has been.
func (m *Match) OnLoad() { clear(m.history[:]) }

// Valid checks all that is used as an index or an enumeration.
func (m *Match) Valid() bool {
	s := &m.state
	return save.All(s.Players[:], func(p *playerState) bool {
		return p.valid() && (!p.Avatar.Runner.Move.Seated() || p.Present && int(p.Avatar.Rover) < len(m.place.Bays))
	}) &&
		save.All(s.Rovers[:], func(v *vehicle) bool { return v.Moved >= 0 && v.Moved <= m.Tick }) &&
		s.holds(&s.Flags[0], blue) && s.holds(&s.Flags[1], red)
}

// holds checks a flag that one team can take.
func (s *state) holds(f *flag, takers uint8) bool {
	if f.State == carried {
		return isPlace(f.Holder) && s.Players[f.Holder].standing() && s.Players[f.Holder].team() == takers
	}
	return f.State <= dropped && (f.State == dropped) == (f.Left > 0) && game.Tick(f.Left) <= returnTime
}

func (s *playerState) valid() bool {
	a := &s.Avatar
	return avatarTable.Fits(*a) && a.Runner.Move <= parkour.Down && a.Arms.Weapon <= arms.Rifle && a.Arms.Hands <= arms.Locked &&
		(s.Team == 0 || s.Team == s.team()) && s.Character < characters &&
		s.Health <= maxHealth &&
		isPlace(s.Burn.By) && isPlace(s.Lock.With) && isPlace(s.Bot.Foe) &&
		save.All(s.Flights[:], func(f *flight) bool { return f.Weapon <= arms.Katana && f.Power <= arms.FullPower })
}

func isPlace(p game.Player) bool { return p != game.Nobody && p.Among(maxPlayers) }
