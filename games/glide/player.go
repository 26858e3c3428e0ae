package glide

import (
	"github.com/volley-game/volley/game"
)

const maxEnergy = 9999

// dozeTime is how long a stick may lie untouched before its player is out of the game.
const dozeTime = 45 * game.Second

// playerState is all that the match knows of one player.
type playerState struct {
	Presence game.Presence
	Craft    craft
	// Moved is the tick of the last input.
	Moved game.Tick
	// Energy is the score, and sets the reach that the trail grows to.
	Energy int32
	Trail  trail
	Reach  uint16
	// Guard is the time left in which the trail cannot be cut again.
	Guard uint16
	// Stick is what the player has held for the last Still ticks.
	Stick stick
	Still uint16
	Tally tally
	Bot   botState
}

type stick struct {
	Right, Forward int8
	Buttons        game.Buttons
}

type tally struct{ Cores, Clips, Clipped, Crashes, BestEnergy int32 }

// colors leave out gold, which is the cores'. Each run of eight goes round the hues in
// long strides, so that a small room has the clearest, and the page gives each run a
// pattern of its own.
var colors = [maxPlayers]uint32{
	0x22e0ff, 0xff3d9a, 0x6bff4a, 0x9b5cff, 0xff5a2e, 0x3d7bff, 0x1fffb4, 0xf04dff,
	0xa8ecff, 0xffa3c8, 0xc9ff8a, 0xcdb0ff, 0xffab8a, 0x93b4ff, 0xa0ffdc, 0xffffff,
	0x009fc7, 0xe8174b, 0x22b833, 0x6a2be8, 0xd96a00, 0x1f3df0, 0x00b389, 0xb81fc4,
}

// Join gives a free place to a newcomer.
func (m *match) Join(p game.Player, from game.Standing) {
	m.Leave(p)
	s := &m.Players[p]
	s.Presence.Joined, s.Tally.Clips, s.Tally.Clipped = true, from.Kills, from.Deaths
	s.Energy = max(0, min(from.Score, maxEnergy))
	s.Bot.Random = m.Random.Fork()
}

// Leave frees a place. The count of launches stays, to tell the next craft from this one.
func (m *match) Leave(p game.Player) {
	m.Players[p] = playerState{Craft: craft{Launches: m.Players[p].Craft.Launches}}
}

// SetPresent puts a player into the air or takes them out. One who is back soon flies
// on from where they were, with a trail that has to grow again.
func (m *match) SetPresent(p game.Player, present bool) {
	s := &m.Players[p]
	resumes, spawns := s.Presence.Set(present)
	if spawns {
		m.launch(p)
	} else if resumes {
		s.dropTrail()
	}
	if resumes || spawns {
		s.Moved, m.sights[p] = m.Tick, sight{}
		m.look(p)
	}
}

// SetTeam is never called, as glide has no teams.
func (*match) SetTeam(game.Player, uint8) {}

// Holds reports whether a place is taken, and whether its player is in the world.
func (m *match) Holds(p game.Player) (joined, present bool) {
	return m.Players[p].Presence.Joined, m.Players[p].Presence.Present
}

// Standing is a player's line on the scoreboard.
func (m *match) Standing(p game.Player) game.Standing {
	s := &m.Players[p]
	dozes := s.Presence.Present && s.Craft.Phase == dozing
	return game.Standing{Score: s.Energy, Kills: s.Tally.Clips, Deaths: s.Tally.Clipped, Down: dozes, Yields: dozes, Color: colors[p]}
}

func (m *match) launch(p game.Player) {
	s := &m.Players[p]
	s.Craft = craft{Speed: cruiseSpeed, Charge: 1, Launches: s.Craft.Launches}
	s.Craft.At, s.Craft.Yaw = m.world.launch(&m.Random)
	craftTable.Snap(&s.Craft)
	s.Still, s.Guard = 0, uint16(guardTime)
	s.dropTrail()
}

func (s *playerState) dropTrail() {
	s.Trail, s.Reach = trail{}, 0
	s.Craft.Launches++
}

func (s *playerState) aloft() bool { return s.Presence.Present && s.Craft.aloft() }

func (s *playerState) head() bead { return bead{knotAt(s.Craft.At).point(), game.Moment(s.Moved)} }

// extendTrail follows an input. A trail grows by its tip standing still.
func (s *playerState) extendTrail(tick game.Tick) {
	s.Moved = tick
	if !s.Craft.aloft() {
		return
	}
	game.CountDown(&s.Guard)
	if tick%knotEvery == 0 {
		s.Trail.tie(int64(tick/knotEvery), knotAt(s.Craft.At))
	}
	if want := reachFor(s.Energy); s.Reach < want {
		s.Reach++
	} else if s.Reach > want {
		s.Reach--
	}
}

// watchStick takes a craft that nobody flies out of the game, and launches it again at
// the next touch.
func (m *match) watchStick(p game.Player, controls game.Controls) {
	s := &m.Players[p]
	if held := (stick{controls.Right, controls.Forward, controls.Buttons}); held != s.Stick {
		s.Stick, s.Still = held, 0
		if s.Craft.Phase == dozing {
			m.launch(p)
		}
	} else if s.Still < uint16(dozeTime) {
		s.Still++
	} else {
		s.Craft.Phase, s.Craft.Boosting, s.Reach = dozing, false, 0
	}
}

// rank counts from 1 among those in the air. Of two with the same energy the lower place leads.
func (m *match) rank(p game.Player) int {
	rank, own := 1, m.Players[p].Energy
	for q := range game.Player(maxPlayers) {
		if other := &m.Players[q]; other.aloft() && (other.Energy > own || other.Energy == own && q < p) {
			rank++
		}
	}
	return rank
}

// medal is the rank of the first three, and 0 for the rest and for those with nothing.
func (m *match) medal(p game.Player) int {
	if rank := m.rank(p); rank <= 3 && m.Players[p].Energy > 0 {
		return rank
	}
	return 0
}
