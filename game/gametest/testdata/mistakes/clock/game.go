// Package clock is a game with one mistake.
package clock

import (
	"time"

	"github.com/volley-game/volley/game/kit"
)

type Player struct{ kit.Body }

type World struct{ Prize float64 }

var Game = kit.New(kit.Rules[Player, World]{Name: "clock", Move: move, Update: update})

func move(_ *Player, in kit.Input) kit.Intent { return kit.Intent{Velocity: in.Stick.Scale(5)} }

func update(m *kit.Match[Player, World]) { m.World.Prize = float64(time.Now().Nanosecond() / 1000) }
