package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
)

// Match is the host's half of paintball.
type Match struct {
	game.BaseMatch
	state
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
	s := surveys.Get(setup.Seed, newSurvey)
	m := &Match{options: setup.Options, arena: s.arena, ground: s.ground}
	m.Init(m, game.MatchConfig{
		Setup: setup, State: []any{&m.state}, Players: game.RosterOf(m.Players[:]), Colors: colors[:],
		Length: game.Tick(setup.Options[optionMinutes]) * game.Minute,
	})
	m.stockPerks()
	m.startLevel()
	return m
}

// OnRestart puts the arena back to its first level. Each slot keeps its generation, so that
// nothing new is taken for what was there before.
func (m *Match) OnRestart() {
	for p := range m.Players {
		m.Players[p].Streak = 0
	}
	for i := range m.Hunters {
		m.Hunters[i].NPC.remove()
	}
	for i := range m.Wanderers {
		m.Wanderers[i].NPC.remove()
	}
	for i := range m.Targets {
		m.Targets[i].Floating = false
	}
	for i := range m.Pickups {
		m.Pickups[i] = pickup{Generation: m.Pickups[i].Generation}
	}
	m.Level, m.PacksBackIn = level{}, [healthPacks]uint16{}
	m.stockPerks()
	m.startLevel()
}

// Update advances all that no input drives by one tick.
func (m *Match) Update() {
	m.updatePlayers()
	m.walkWanderers()
	m.runHunters()
	m.updatePickups()
	m.collectPickups()
	if !m.Over() {
		m.advanceLevel()
	}
}

// Apply runs one input of a present player. While the result is up, their rounds only leave paint.
func (m *Match) Apply(p game.Player, in game.Input) {
	s := &m.Players[p]
	did := s.Avatar.step(m.arena, in)
	if !m.Over() {
		s.countInput(did)
	}
	feet := m.arena.feet(&s.Avatar.Body, in.Tick)
	if did.warped {
		m.Emit(warpTable.Event(warpRow{At: feet.Turned(2), Player: p}).Except(p))
	}
	if did.fired && !m.Over() {
		m.shoot(p, s.Avatar.aim(feet), in)
	}
	if s.Avatar.Down && s.Avatar.DownLeft == 0 {
		m.Spawn(p)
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
