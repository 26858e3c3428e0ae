// Package index is a game with one mistake.
package index

import (
	"github.com/volley-game/volley/game/kit"
)

type Player struct{ kit.Body }

type World struct {
	Prize float64
	Picks [200]uint8
}

var Game = kit.New(kit.Rules[Player, World]{Name: "index", Move: move, Update: update})

func move(_ *Player, in kit.Input) kit.Intent { return kit.Intent{Velocity: in.Stick.Scale(5)} }

var prizes = []float64{1, 2}

func update(m *kit.Match[Player, World]) {
	for i, pick := range m.World.Picks {
		m.World.Prize, m.World.Picks[i] = prizes[pick], 1
	}
}
