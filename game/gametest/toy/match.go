package toy

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

type match struct {
	state
	info    *game.Info
	options []int32
	events  []game.Event
}

type state struct {
	Tick    game.Tick
	Players [maxPlayers]player
}

type player struct {
	Dot             dot
	Standing        game.Standing
	Joined, Present bool
	MovedAt         game.Tick
}

func (m *match) Join(p game.Player, from game.Standing) {
	m.Players[p] = player{Standing: from, Joined: true}
}
func (m *match) Leave(p game.Player)                    { m.Players[p] = player{} }
func (m *match) SetPresent(p game.Player, present bool) { m.Players[p].Present = present }
func (m *match) SetTeam(p game.Player, team uint8)      { m.Players[p].Standing.Team = team }
func (m *match) Standing(p game.Player) game.Standing   { return m.Players[p].Standing }
func (m *match) Now() game.Tick                         { return m.Tick }
func (m *match) Step()                                  { m.Tick++ }
func (m *match) Resting() bool                          { return m.Tick%restEvery == restEvery-1 }
func (m *match) Self(p game.Player, dst []int32)        { dotTable.Pack(dst, &m.Players[p].Dot) }
func (*match) Reaches(game.Player, *game.Event) bool    { return true }
func (m *match) Save(dst []byte) []byte                 { return save.Append(dst, &m.state) }

func (m *match) Holds(p game.Player) (joined, present bool) {
	return m.Players[p].Joined, m.Players[p].Present
}

func (m *match) Move(p game.Player, in game.Input) {
	me := &m.Players[p]
	me.Dot.move(in)
	me.MovedAt = in.Tick
	if in.Buttons.Has(Ring) {
		me.Standing.Score++
		m.events = append(m.events, game.Event{Kind: Bell, Values: m.info.Kinds[Bell].Pack(float64(p), float64(me.Standing.Score))})
	}
}

// Think paces to and fro, faster with more skill.
func (m *match) Think(_ game.Player, skill int) game.Controls {
	return game.Controls{Right: int8(10 * (skill + 1) * int(m.Tick/game.Second%2*2-1))}
}

func (m *match) Command(p game.Player, command int, value int32) {
	if !m.info.Commands[command].LeaderOnly {
		m.Players[p].Dot.At.X += float64(value)
		return
	}
	for i := range m.Players {
		m.Players[i].Standing.Score += value
	}
}

func (m *match) Entities(dst []game.Entity) {
	clear(dst)
	for p := range m.Players {
		if me := &m.Players[p]; me.Present {
			dst[p] = game.Entity{Kind: Dot, Age: game.AgeOf(me.MovedAt, m.Tick)}
			dotTable.Pack(dst[p].Values[:], &me.Dot)
		}
	}
	for n := range int(m.options[motesOption]) {
		at := MoteAt(n, m.Tick)
		dst[maxPlayers+n] = game.Entity{Kind: Mote, Values: m.info.Kinds[Mote].Pack(at.X, at.Z, float64(n))}
	}
}

// Priority puts other dots before motes, and hides motes that are out of sight.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	var eye geom.Vec
	if viewer != game.Nobody {
		eye = m.Players[viewer].Dot.At
	}
	switch {
	case slot == int(viewer):
		return game.Hidden
	case slot < maxPlayers:
		return 10 * game.EverySnapshot
	case m.options[sightOption] < 100 && MoteAt(slot-maxPlayers, m.Tick).Sub(eye).Len() > float64(m.options[sightOption]):
		return game.Hidden
	default:
		return game.EverySnapshot
	}
}

func (m *match) TakeEvents() []game.Event {
	events := m.events
	m.events = m.events[:0]
	return events
}

func (m *match) Load(data []byte) error {
	loaded, err := save.Read[state](data)
	if err == nil {
		m.state = *loaded
	}
	return err
}
