// Package unsaved is a game with one mistake.
package unsaved

import (
	"github.com/volley-game/volley/game/kit"
)

type Player struct{ kit.Body }

type World struct{ Prize float64 }

var Game = kit.New(kit.Rules[Player, World]{Name: "unsaved", Move: move, Update: update})

func move(_ *Player, in kit.Input) kit.Intent { return kit.Intent{Velocity: in.Stick.Scale(5)} }

var ticks = map[*kit.Match[Player, World]]int{}

func update(m *kit.Match[Player, World]) {
	ticks[m]++
	m.World.Prize = float64(ticks[m])
}
