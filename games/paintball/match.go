package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// Match is the host's half of paintball.
type Match struct {
	state
	game.Log
	options []int32
	arena   *arena
	ground  ground
	history histories
}

// histories is where every figure has lately been.
type histories struct {
	players   [maxPlayers]combat.History
	hunters   [maxHunters]combat.History
	wanderers [maxWanderers]combat.History
}

func newMatch(setup game.Setup) *Match {
	m := &Match{options: setup.Options, arena: newArena(setup.Seed), Log: game.NewLog(kinds)}
	m.ground = newGround(m.arena)
	// The arena has its own stream, so nothing that happens in play can change a map.
	m.Tick, m.Random = setup.Start, geom.Random{State: ^setup.Seed}
	m.stockPerks()
	m.startLevel()
	return m
}

// Now is the tick of the last Step.
func (m *Match) Now() game.Tick { return m.Tick }

// Step begins the next tick, and advances all that no input drives.
func (m *Match) Step() {
	m.Tick++
	m.updatePlayers()
	m.walkWanderers()
	m.runHunters()
	m.updatePickups()
	m.collectPickups()
	m.advanceLevel()
}

// Move runs one input of a present player.
func (m *Match) Move(p game.Player, in game.Input) {
	s := &m.Players[p]
	did := s.Avatar.step(m.arena, in)
	s.Moved = in.Tick
	s.Tally.count(&s.Avatar, did)
	feet := m.arena.feet(&s.Avatar.Body, in.Tick)
	if did.warped {
		m.EmitAt(kindWarp, feet.Turned(2), float64(p))
	}
	if did.fired {
		m.shoot(p, s.Avatar.aim(feet), in)
	}
	if s.Avatar.Down && s.Avatar.DownLeft == 0 {
		m.spawn(p)
	}
	m.history.players[p].Record(in.Tick, m.Tick, s.sample())
}

// Command sets a player's mode, or adds to the level that is running.
func (m *Match) Command(p game.Player, command int, value int32) {
	switch command {
	case commandMode:
		if p != game.Nobody {
			m.Players[p].Mode = mode(value)
		}
	case commandAddTargets:
		m.addTargets(int(value))
	case commandAddWanderers:
		m.addWanderers(int(value))
	case commandAddHunters:
		m.addHunters(int(value))
	case commandAddPerks:
		for range value {
			m.addPerk()
		}
	}
}

// Resting is true between two levels, and always when there are none.
func (m *Match) Resting() bool { return !m.hasLevels() || m.Level.NextIn > 0 }
