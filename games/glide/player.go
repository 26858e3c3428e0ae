package glide

import (
	"github.com/volley-game/volley/game"
)

// dozeTime is how long a stick may lie untouched before its player is out of the game.
const dozeTime = 45 * game.Second

// playerState is all that the match knows of one player. Kills counts the trails that they have
// cut, and Deaths the cuts of theirs.
type playerState struct {
	game.PlayerState
	Craft craft
	Trail trail
	// Energy sets the Reach that the trail grows to.
	Energy int32
	Reach  uint16
	// Guard is the time left in which the trail cannot be cut again.
	Guard uint16
	// Stick is what the player has held for the last Still ticks.
	Stick stick
	Still uint16
	Bot   botState
}

type stick struct {
	Right, Forward int8
	Buttons        game.Buttons
}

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
	m.BaseMatch.Join(p, from)
	if s := &m.Players[p]; m.Endless() {
		m.setEnergy(s, s.Score)
	}
	m.Players[p].Bot.Random = m.Random.Fork()
}

// Leave frees a place. The count of launches stays, to tell the next craft from this one.
func (m *match) Leave(p game.Player) {
	m.Players[p] = playerState{Craft: craft{Launches: m.Players[p].Craft.Launches}}
}

// Spawn launches a new craft.
func (m *match) Spawn(p game.Player) {
	m.launch(p)
	m.lookAfresh(p)
}

// Resume lets a player fly on from where they were, with a trail that has to grow again.
func (m *match) Resume(p game.Player) {
	m.Players[p].dropTrail()
	m.lookAfresh(p)
}

// Down reports whether a player has left the stick alone for too long.
func (m *match) Down(p game.Player) bool { return m.Players[p].Craft.Phase == dozing }

// Yields gives the place of such a player to anyone who waits.
func (m *match) Yields(p game.Player) bool { return m.Players[p].Present && m.Down(p) }

func (m *match) launch(p game.Player) {
	s := &m.Players[p]
	s.Craft = craft{Speed: cruiseSpeed, Charge: 1, Launches: s.Craft.Launches}
	s.Craft.At, s.Craft.Yaw = m.launchSpot(p)
	avatarTable.Snap(&s.Craft)
	s.Still, s.Guard = 0, uint16(guardTime)
	s.dropTrail()
}

func (s *playerState) dropTrail() {
	s.Trail, s.Reach = trail{}, 0
	s.Craft.Launches++
}

func (s *playerState) aloft() bool { return s.Present && s.Craft.aloft() }

func (s *playerState) head() bead { return bead{knotAt(s.Craft.At).point(), game.Moment(s.Moved)} }

// extendTrail follows an input. A trail grows by its tip standing still.
func (s *playerState) extendTrail(tick game.Tick) {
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
