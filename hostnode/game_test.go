package hostnode

import (
	"encoding/json"

	"github.com/volley-game/volley/game"
)

// walk is the least that a game can be: players walk along a line. Its command
// "break" makes the next Step panic, and its option "broken" makes NewMatch do so.
type walk struct{}

var (
	walkBody = game.Layout{Name: "body", Fields: []game.Field{
		{Name: "x", Bits: 16, Step: 1, Wraps: true},
	}}
	walkInfo = game.Info{
		Name: "walk", MaxPlayers: 4, Slots: 4, SnapshotEvery: 1, Maps: []string{"line"},
		Options:  []game.Option{{Name: "broken", Max: 1}},
		Commands: []game.Command{{Name: "break"}},
		Self:     game.Layout{Name: "self", Fields: walkBody.Fields[:1]},
		Kinds:    []game.Layout{{Name: "empty"}, walkBody},
	}
)

func (walk) Info() *game.Info                 { return &walkInfo }
func (walk) NewMirror(game.Setup) game.Mirror { return &walker{} }

func (walk) NewMatch(setup game.Setup) game.Match {
	if setup.Options[0] == 1 {
		panic("the match is broken from the start")
	}
	return &walkMatch{Tick: setup.Start}
}

type walker struct {
	X               uint16
	Joined, Present bool
}

func (w *walker) Scenery() []game.Piece         { return nil }
func (w *walker) Adopt(self []int32)            { w.X = uint16(self[0]) }
func (w *walker) Move(in game.Input)            { w.X += uint16(in.Forward) }
func (w *walker) Self(dst []int32)              { dst[0] = int32(w.X) }
func (w *walker) Body() game.Pose               { return game.Pose{Kind: 1} }
func (w *walker) Place(*game.Pose, game.Moment) {}
func (w *walker) Draw(*game.Frame)              {}

type walkMatch struct {
	Walkers [4]walker
	broken  bool
	Tick    game.Tick
}

func (m *walkMatch) Join(p game.Player, _ game.Standing)    { m.Walkers[p] = walker{Joined: true} }
func (m *walkMatch) Leave(p game.Player)                    { m.Walkers[p] = walker{} }
func (m *walkMatch) SetPresent(p game.Player, present bool) { m.Walkers[p].Present = present }
func (m *walkMatch) SetTeam(game.Player, uint8)             {}
func (m *walkMatch) Move(p game.Player, in game.Input)      { m.Walkers[p].Move(in) }
func (m *walkMatch) Think(game.Player, int) game.Controls   { return game.Controls{} }
func (m *walkMatch) Command(game.Player, int, int32)        { m.broken = true }
func (m *walkMatch) Resting() bool                          { return false }
func (m *walkMatch) Self(p game.Player, dst []int32)        { m.Walkers[p].Self(dst) }
func (m *walkMatch) TakeEvents() []game.Event               { return nil }
func (m *walkMatch) TakeDropped() uint64                    { return 0 }

func (m *walkMatch) Save(dst []byte) []byte {
	text, _ := json.Marshal(m)
	return append(dst, text...)
}

func (m *walkMatch) Load(saved []byte) error { return json.Unmarshal(saved, m) }

// Standing scores the distance walked, so that tests see inputs arrive.
func (m *walkMatch) Standing(p game.Player) game.Standing {
	return game.Standing{Score: int32(m.Walkers[p].X)}
}

func (m *walkMatch) Now() game.Tick { return m.Tick }

func (m *walkMatch) Holds(p game.Player) (joined, present bool) {
	return m.Walkers[p].Joined, m.Walkers[p].Present
}

func (m *walkMatch) Step() {
	m.Tick++
	if m.broken {
		panic("the match is broken")
	}
}

func (m *walkMatch) Entities(dst []game.Entity) {
	for i, w := range m.Walkers {
		dst[i] = game.Entity{}
		if w.Present {
			dst[i] = game.Entity{Kind: 1, Values: game.Values{int32(w.X)}}
		}
	}
}

func (m *walkMatch) Priority(viewer game.Player, slot int) game.Priority {
	if int(viewer) == slot {
		return game.Hidden
	}
	return game.EverySnapshot
}
