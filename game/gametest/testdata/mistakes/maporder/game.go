// Package maporder is a game with one mistake.
package maporder

import (
	"github.com/volley-game/volley/game/kit"
)

type Player struct{ kit.Body }

type World struct{ Prize float64 }

var Game = kit.New(kit.Rules[Player, World]{Name: "maporder", Move: move, Update: update})

func move(_ *Player, in kit.Input) kit.Intent { return kit.Intent{Velocity: in.Stick.Scale(5)} }

var prizes = map[string]float64{"gold": 3, "silver": 2, "bronze": 1}

func update(m *kit.Match[Player, World]) {
	for _, prize := range prizes {
		m.World.Prize = prize
	}
}
