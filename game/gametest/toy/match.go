package toy

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// match is the toy's rules. Apply, Self and Show are all that a match must have. The rest is
// here because the netcode's tests need bots, commands, figures and a limited view.
type match struct {
	game.BaseMatch
	players [maxPlayers]player
	options []int32
}

type player struct {
	game.PlayerState
	Dot dot
}

func (m *match) Apply(p game.Player, in game.Input) {
	me := &m.players[p]
	me.Dot.move(in)
	if in.Buttons.Has(Ring) {
		me.Earn(1)
		me.Tally.Add(ringsCount, 1)
		m.Emit(Bells.Event(BellRow{Player: p, Number: me.Score}))
	}
}

func (m *match) Self(p game.Player, dst []int32) { Dots.Pack(dst, &m.players[p].Dot) }

func (m *match) Show(dst []game.Entity) {
	for p := range m.players {
		if me := &m.players[p]; me.Present {
			dst[p] = Dots.Entity(0, me.Dot)
		}
	}
	for n := range int(m.options[motesOption]) {
		at := MoteAt(n, m.Tick)
		dst[maxPlayers+n] = Motes.Entity(0, MoteRow{X: at.X, Z: at.Z, Number: n})
	}
}

// Think paces to and fro, faster with more skill.
func (m *match) Think(_ game.Player, skill int) game.Controls {
	return game.Controls{Right: int8(10 * (skill + 1) * int(m.Tick/game.Second%2*2-1))}
}

func (m *match) Command(p game.Player, command int, value int32) {
	if command == shoveCommand {
		m.players[p].Dot.At.X += float64(value)
		return
	}
	for i := range m.players {
		m.players[i].Earn(value)
	}
}

// Figures is where a player's dot ends up.
func (m *match) Figures(p game.Player) game.Values { return Dots.Values(m.players[p].Dot) }

// Priority puts other dots before motes, and hides motes that are out of sight.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	var eye geom.Vec
	if viewer != game.Nobody {
		eye = m.players[viewer].Dot.At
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
