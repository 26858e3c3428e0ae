package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

const capturePoints, returnPoints, killPoints = 100, 25, 10

// flightsEach is more than a player can have in the air: balls for two seconds, and a wave.
const flightsEach = 12

// playerState is all that the match knows of one player.
type playerState struct {
	game.PlayerState
	Character uint8
	Avatar    avatar
	// Stood is where the feet last had ground.
	Stood geom.Vec
	// Asks says that the player has pressed Use since the last Step.
	Asks bool
	life
	Flights [flightsEach]flight

	// Best is the ticks of the quickest timed run, or 0.
	Best uint16
	Bot  botState
}

// life is what a spawn starts afresh.
type life struct {
	Health uint8
	// Grazed says that one of a rifle's rounds has hit, so that the next takes health.
	Grazed bool
	Burn   burn
	Lock   lock
	// Struck has a bit for each player whom the present cut or tackle has met.
	Struck uint16
	Death  death
	Run    run
}

func newLife() life { return life{Health: maxHealth} }

// Join gives a free place to a newcomer.
func (m *Match) Join(p game.Player, from game.Standing) {
	m.BaseMatch.Join(p, from)
	m.assignSpawn(p)
	m.Players[p].Bot = newBotState(m.Random.Fork())
}

// assignSpawn gives a player the spawn that the fewest of their team have, the middle first.
func (m *Match) assignSpawn(p game.Player) {
	a := &m.Players[p].Avatar
	a.Base = uint8(p % 2) // without teams, it only picks a colour
	if team := m.Players[p].Team; team != 0 {
		a.Base = team - red
	}
	var users [maps.SpawnsEach]int
	for q := range game.Player(maxPlayers) {
		if s := &m.Players[q]; q != p && s.Joined && s.Team == m.Players[p].Team {
			users[s.Avatar.Spot]++
		}
	}
	for i, spot := range [maps.SpawnsEach]uint8{3, 4, 2, 5, 1, 6, 0, 7} {
		if i == 0 || users[spot] < users[a.Spot] {
			a.Spot = spot
		}
	}
}

// Leave frees a place. Its counts stay, so that what it next holds is a new generation.
func (m *Match) Leave(p game.Player) {
	m.withdraw(p)
	s := &m.Players[p]
	warps, shots := s.Avatar.Warps, s.Avatar.Arms.Shots
	*s = playerState{}
	s.Avatar.Warps, s.Avatar.Arms.Shots = warps, shots
}

// withdraw ends a player's part in all that involves others.
func (m *Match) withdraw(p game.Player) {
	s := &m.Players[p]
	m.dropFlag(p, s.Stood, 0)
	m.breakLock(p)
	m.unseat(p)
	s.Flights = [flightsEach]flight{}
}

// SetPresent also has a player who leaves the world let go of everything.
func (m *Match) SetPresent(p game.Player, present bool) {
	m.BaseMatch.SetPresent(p, present)
	if !present {
		m.withdraw(p)
	}
}

// Resume turns the view of a player who is back.
func (m *Match) Resume(p game.Player) { m.Players[p].Avatar.warp() }

// Down reports whether a player is waiting to respawn.
func (m *Match) Down(p game.Player) bool { return m.Players[p].Avatar.down() }

// Spawn starts a life at the base, unarmed.
func (m *Match) Spawn(p game.Player) {
	s := &m.Players[p]
	s.Avatar.spawn(m.place)
	s.life, s.Stood = newLife(), s.Avatar.Runner.Feet
}

// SetTeam moves a player, who starts afresh at the other base.
func (m *Match) SetTeam(p game.Player, team uint8) {
	if m.Players[p].team() != team {
		m.withdraw(p)
		m.BaseMatch.SetTeam(p, team)
		m.assignSpawn(p)
		m.Spawn(p)
	}
}

// updatePlayers runs the timers that follow the match's clock, and hands out seats and packs.
func (m *Match) updatePlayers() {
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		game.CountDown(&s.Run.QuickLeft)
		if s.standing() {
			m.updateBurn(p)
		}
		if s.Asks && s.standing() {
			m.use(p)
		}
		s.Asks = false
		if s.standing() && m.inPlay() && !s.Avatar.drives() {
			m.takePacks(p)
		}
	}
}

func (s *playerState) team() uint8 { return red + s.Avatar.Base }

// standing reports whether the player is in the world and not down.
func (s *playerState) standing() bool { return s.Present && !s.Avatar.down() }

// able reports whether the player is standing and not knocked off their feet.
func (s *playerState) able() bool { return s.Present && s.Avatar.Runner.Move < parkour.Floored }

// afoot is able, and not in a rover.
func (s *playerState) afoot() bool { return s.able() && !s.Avatar.Runner.Move.Seated() }

// sample is the player's body as the wire carries it, which is what others aim at.
func (s *playerState) sample() combat.Sample {
	a := &s.Avatar
	return combat.Sample{Feet: a.feet().Snapped(positionStep), Generation: a.generation(), Stance: uint8(a.Runner.Move)}
}
