// Package rules is a ball game for two teams. Team 1 plays from left to right.
package rules

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/kit"
)

// Player is one player, whose Meter is their breath.
type Player struct {
	kit.Body
	Kicked kit.Timer
}

// World is everything else.
type World struct {
	Ball Ball
	// Celebration runs from a goal to the next kick-off.
	Celebration kit.Timer
}

// Match is what the rules are given.
type Match = kit.Match[Player, World]

const (
	ballLook     = 1
	kick, sprint = 1, 2

	// The pitch, from its middle. Behind each goal line is room for the net.
	halfLength, halfWidth = 17, 10
	halfGoal, netDepth    = 3, 2
	kickReach             = 1.7
)

// Game is what main.go lists.
var Game = kit.New(kit.Rules[Player, World]{
	Name: "ball", Goal: "Put the ball in their goal.",
	Players: 10, Bots: 6, Teams: 2, Length: 3 * game.Minute,
	Maps: []kit.Map{{Name: "pitch", Width: 2 * (halfLength + netDepth), Depth: 2 * halfWidth, Color: 0x63ad5c, Blocks: []kit.Block{
		beside(-1, -1), beside(-1, 1), beside(1, -1), beside(1, 1),
	}}},
	Looks:   []kit.Look{ballLook: {Shape: kit.Ball, Size: 2 * radius}},
	Buttons: []kit.Button{{Label: "Kick", Key: "Space"}, {Label: "Sprint", Key: "ShiftLeft"}},
	Awards:  []kit.Award{{Title: "Top scorer", For: "goals", ForOne: "goal"}, {Title: "Busiest boot", For: "kicks", ForOne: "kick"}},
	Start:   start, Spawn: spawn, Move: move, Act: act, Update: update, Bot: bot,
})

// beside fills one corner, from a goal post to the wall.
func beside(x, z float64) kit.Block {
	return kit.Block{
		X: geom.Mul(x, halfLength+netDepth/2), Z: geom.Mul(z, (halfWidth+halfGoal)/2.0),
		Width: netDepth, Depth: halfWidth - halfGoal, Height: 1, Color: 0xf5eedd,
	}
}

// forwards is the way that a team attacks.
func forwards(team uint8) geom.Vec {
	if team == 1 {
		return geom.V(1, 0, 0)
	}
	return geom.V(-1, 0, 0)
}

func start(m *Match) {
	m.World.Ball = Ball{Thing: kit.Thing{At: geom.V(0, 4, 0), Look: ballLook}, Touched: game.Nobody}
}

func spawn(m *Match, p *Player) {
	p.Feet = forwards(p.Team).Scale(-m.Random.Between(6, 12)).Add(geom.V(0, 0, m.Random.Between(-7, 7)))
	p.Yaw, p.Meter = forwards(p.Team).Yaw(), 1
}

func move(p *Player, in kit.Input) kit.Intent {
	speed := 6.0
	if !in.Held.Has(sprint) {
		p.Meter = min(1, p.Meter+game.PerTick(0.3))
	} else if p.Meter > 0 {
		speed, p.Meter = 9, p.Meter-game.PerTick(0.5)
	}
	return kit.Intent{Velocity: in.Stick.Scale(speed)}
}

// act kicks the ball, or dribbles it.
func act(m *Match, p *Player, in kit.Input) {
	ball := &m.World.Ball
	away := ball.At.Sub(p.Feet).Flat()
	switch {
	case ball.At.Y > 1.5 || m.World.Celebration > 0:
	case in.Held.Has(kick) && p.Kicked == 0 && away.Len() < kickReach:
		// Half way between where they face and where the ball lies, which forgives a rough aim.
		ball.Velocity = geom.Heading(in.Yaw).Add(away.Unit()).Unit().Scale(19).Raised(4)
		ball.Touched, p.Kicked = m.PlaceOf(p), kit.Second/2
		m.Count(p, "kicks")
		m.Burst(ball.At, 0xffffff)
	case away.Len() < radius+0.5 && ball.Velocity.Dot(away.Unit()) < 7.5:
		ball.Velocity, ball.Touched = away.Unit().Scale(7.5), m.PlaceOf(p)
	}
}

func update(m *Match) {
	world := &m.World
	world.Ball.roll()
	switch {
	case world.Celebration == 1:
		start(m)
		for _, p := range m.Players() {
			m.Respawn(p)
		}
	case world.Celebration == 0 && math.Abs(world.Ball.At.X) > halfLength+radius:
		goal(m)
	}
}

func goal(m *Match) {
	team := uint8(1)
	if m.World.Ball.At.X < 0 {
		team = 2
	}
	m.ScoreTeam(team, 1)
	m.World.Celebration = 2 * kit.Second
	if scorer := m.Player(m.World.Ball.Touched); scorer != nil && scorer.Team == team {
		m.Score(scorer, 1)
		m.Count(scorer, "goals")
		m.Announce(scorer, "scores!")
	} else {
		m.Announce(nil, "Own goal!")
	}
}
