package hostnode

import "github.com/volley-game/volley/game"

// walk is the least that a game can be: players walk along a line. Its command
// "break" makes the next Step panic, and its option "broken" makes NewMatch do so.
type walk struct{}

type walker struct {
	X uint16 `wire:"counter 16"`
}

func (w *walker) move(in game.Input) { w.X += uint16(in.Forward) }

var (
	walkers  = game.NewTable[walker]()
	walkInfo = game.Info{
		Name: "walk", MaxPlayers: 4, Slots: 4, SnapshotEvery: 1, Maps: []string{"line"},
		Options:  []game.Option{{Name: "broken", Max: 1}},
		Commands: []game.Command{{Name: "break"}},
		Self:     walkers.Layout,
		Kinds:    game.NewKinds(walkers),
	}
)

func (walk) Info() *game.Info                 { return &walkInfo }
func (walk) NewMirror(game.Setup) game.Mirror { return &walkMirror{game.NewBaseMirror(walkers, nil)} }

func (walk) NewMatch(setup game.Setup) game.Match {
	if setup.Options[0] == 1 {
		panic("the match is broken from the start")
	}
	m := &walkMatch{}
	m.Init(m, game.MatchConfig{Setup: setup, State: []any{&m.players}, Players: game.RosterOf(m.players[:])})
	return m
}

type walkMirror struct{ game.BaseMirror[walker] }

func (m *walkMirror) Move(in game.Input) { m.Avatar.move(in) }
func (m *walkMirror) Body() game.Pose    { return walkers.Pose(m.Avatar) }

type walkMatch struct {
	game.BaseMatch
	players [4]struct {
		game.PlayerState
		Walker walker
	}
	broken bool
}

// Apply scores the distance walked, so that tests see inputs arrive.
func (m *walkMatch) Apply(p game.Player, in game.Input) {
	s := &m.players[p]
	s.Walker.move(in)
	s.Score = int32(s.Walker.X)
}

func (m *walkMatch) Self(p game.Player, dst []int32) { walkers.Pack(dst, &m.players[p].Walker) }
func (m *walkMatch) Command(game.Player, int, int32) { m.broken = true }

func (m *walkMatch) Update() {
	if m.broken {
		panic("the match is broken")
	}
}

func (m *walkMatch) Show(dst []game.Entity) {
	for p, s := range m.players {
		if s.Present {
			dst[p] = walkers.Entity(0, s.Walker)
		}
	}
}
