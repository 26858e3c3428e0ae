package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Points.
const (
	capturePoints, returnPoints, killPoints, lapPoints = 100, 25, 10, 10
	maxScore                                           = 999_999_999
)

// flightsEach is more than a player can have in the air: balls for two seconds, and a wave.
const flightsEach = 12

// playerState is all that the match knows of one player.
type playerState struct {
	game.Presence
	Character uint8
	Avatar    avatar
	// Moved is the tick of the last input, and Stood where the feet last had ground.
	Moved game.Tick
	Stood geom.Vec
	// Asks says that the player has pressed Use since the last Step.
	Asks bool
	life
	Flights [flightsEach]flight

	Score, Kills, Deaths int32
	Captures, Returns    uint8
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
	m.Leave(p)
	m.assignTeam(p, from.Team)
	s := &m.Players[p]
	s.Joined, s.Kills, s.Deaths, s.Bot = true, from.Kills, from.Deaths, newBotState(m.Random.Fork())
	s.earn(from.Score)
}

// assignTeam gives a player a team, and the spawn that the fewest of it have, the middle first.
func (m *Match) assignTeam(p game.Player, team uint8) {
	a := &m.Players[p].Avatar
	a.Base = min(max(team, red), blue) - red
	var users [maps.SpawnsEach]int
	for q := range game.Player(maxPlayers) {
		if s := &m.Players[q]; q != p && s.Joined && s.Avatar.Base == a.Base {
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

// SetPresent takes a player out of the world or puts them in: as they left after a short
// absence, and otherwise as at a respawn.
func (m *Match) SetPresent(p game.Player, present bool) {
	s := &m.Players[p]
	switch resumes, spawns := s.Set(present); {
	case resumes:
		s.Avatar.warp()
	case spawns:
		m.spawn(p)
	case !present:
		m.withdraw(p)
	}
	s.Moved = m.Tick
}

func (m *Match) spawn(p game.Player) {
	s := &m.Players[p]
	s.Avatar.spawn(m.place)
	s.life, s.Stood = newLife(), s.Avatar.Runner.Feet
}

// SetTeam moves a player, who starts afresh at the other base.
func (m *Match) SetTeam(p game.Player, team uint8) {
	if m.Players[p].team() != team {
		m.withdraw(p)
		m.assignTeam(p, team)
		m.spawn(p)
	}
}

// Holds reports whether a place is taken, and whether its player is in the world.
func (m *Match) Holds(p game.Player) (joined, present bool) {
	return m.Players[p].Joined, m.Players[p].Present
}

// Standing is a player's line on the scoreboard.
func (m *Match) Standing(p game.Player) game.Standing {
	s, colors := &m.Players[p], [...]uint32{red: 0xff4536, blue: 0x2f8cff}
	return game.Standing{
		Team: s.team(), Score: s.Score, Kills: s.Kills, Deaths: s.Deaths,
		Down: s.Present && s.Avatar.down(), Color: colors[s.team()],
	}
}

// updatePlayers runs the timers that follow the match's clock, and hands out seats and packs.
func (m *Match) updatePlayers() {
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		game.CountDown(&s.Held)
		game.CountDown(&s.Run.QuickLeft)
		if s.standing() {
			m.updateBurn(p)
		}
		if s.Asks && s.standing() {
			m.use(p)
		}
		s.Asks = false
		if s.standing() && m.contested() && !s.Avatar.drives() {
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

func (s *playerState) earn(points int32) {
	s.Score = int32(max(0, min(int64(s.Score)+int64(points), maxScore)))
}

func (s *playerState) noteLap() {
	s.earn(lapPoints)
	if s.Best == 0 || s.Avatar.Lap.Clock < s.Best {
		s.Best = s.Avatar.Lap.Clock
	}
}

// sample is the player's body as the wire carries it, which is what others aim at.
func (s *playerState) sample() combat.Sample {
	a := &s.Avatar
	return combat.Sample{Feet: a.feet().Snapped(positionStep), Generation: a.generation(), Stance: uint8(a.Runner.Move)}
}
