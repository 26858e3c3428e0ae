// Package unpredicted is a game with one mistake.
package unpredicted

import (
	"github.com/volley-game/volley/game/kit"
)

type Player struct{ kit.Body }

type World struct{ Prize float64 }

var Game = kit.New(kit.Rules[Player, World]{Name: "unpredicted", Move: move, Update: update})

var speed float64

func move(_ *Player, in kit.Input) kit.Intent {
	speed = float64(int(speed+1) % 7)
	return kit.Intent{Velocity: in.Stick.Scale(speed)}
}

func update(m *kit.Match[Player, World]) {}
