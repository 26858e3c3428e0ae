// Package rules is a game of tag. Runners pick up gems, and whoever is it cannot.
package rules

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/kit"
)

// Runner is one player. Their browser predicts all of it.
type Runner struct {
	kit.Body
	Winded kit.Timer // until the next dash
	Dazed  kit.Timer // after being tagged
}

// World is everything else.
type World struct {
	It   game.Player
	Gems [5]kit.Thing
}

// Match is what the rules are given.
type Match = kit.Match[Runner, World]

const (
	runner, it, gem = 0, 1, 2 // indexes of Looks
	dash, jump      = 1, 2    // bits of Buttons
)

// Game is what main.go lists.
var Game = kit.New(kit.Rules[Runner, World]{
	Name: "tag", Goal: "Pick up gems. Run from whoever is it.",
	Players: 8, Bots: 4, Length: 2 * game.Minute,
	Maps: []kit.Map{{Width: 30, Depth: 20, Blocks: []kit.Block{
		{X: -8, Z: -3, Width: 2, Depth: 6, Height: 1.75},
		{X: 8, Z: 3, Width: 2, Depth: 6, Height: 1.75},
		{Width: 5, Depth: 1.5, Height: 1},
	}}},
	Looks: []kit.Look{
		it:  {Color: 0xf5283c, Size: 1.25, Glow: true, Label: "IT", Hint: "You are it. Tag someone!"},
		gem: {Shape: kit.Gem, Color: 0xffd23f, Glow: true},
	},
	Buttons: []kit.Button{{Label: "Dash", Key: "ShiftLeft"}, {Label: "Jump", Key: "Space"}},
	Awards:  []kit.Award{{Title: "Quickest hands", For: "tags", ForOne: "tag"}},
	Start:   start, Move: move, Act: act, Update: update, Bot: bot,
})

func start(m *Match) {
	m.World.It = game.Nobody
	for i := range m.World.Gems {
		m.World.Gems[i] = kit.Thing{At: m.FreeSpot(), Look: gem}
	}
}

func move(p *Runner, in kit.Input) kit.Intent {
	speed := 6.5
	if p.Dazed > 0 {
		speed = 2
	} else if p.Look == it {
		speed = 7.5
	}
	if in.Held.Has(dash) && p.Winded == 0 && p.Dazed == 0 {
		p.Velocity, p.Winded = in.Stick.Scale(24).Raised(p.Velocity.Y), 3*kit.Second
	}
	p.Meter = 1 - float64(p.Winded)/float64(3*kit.Second)
	return kit.Intent{Velocity: in.Stick.Scale(speed), Jump: in.Held.Has(jump)}
}

func act(m *Match, p *Runner, _ kit.Input) {
	for _, other := range m.Players() {
		if m.PlaceOf(p) == m.World.It && p.Dazed == 0 && other != p && m.Seen(other).Distance(p.Feet) < 1.2 {
			m.World.It, other.Dazed = m.PlaceOf(other), 3*kit.Second/2
			m.Count(p, "tags")
			m.Announce(other, "is it!")
		}
	}
}

func update(m *Match) {
	if players := m.Players(); len(players) < 2 {
		m.World.It = game.Nobody
	} else if m.Player(m.World.It) == nil {
		m.World.It = m.PlaceOf(players[len(players)-1])
	}
	for _, p := range m.Players() {
		p.Look = runner
		if m.PlaceOf(p) == m.World.It {
			p.Look = it
		}
		for i := range m.World.Gems {
			if g := &m.World.Gems[i]; p.Look == runner && g.At.Distance(p.Feet) < 1 {
				m.Score(p, 1)
				m.Burst(g.At, 0xffd23f)
				g.At = m.FreeSpot()
			}
		}
	}
}

// bot goes for a gem, unless it is being chased or has someone to chase.
func bot(m *Match, p *Runner) kit.Input {
	other := m.Nearest(p)
	if other != nil && p.Look == it {
		return kit.Input{Stick: other.Feet.Sub(p.Feet), Held: dash}
	}
	if other != nil && other.Look == it && other.Feet.Distance(p.Feet) < 4 {
		return kit.Input{Stick: p.Feet.Sub(other.Feet), Held: dash}
	}
	return kit.Input{Stick: m.World.Gems[int(m.PlaceOf(p))%len(m.World.Gems)].At.Sub(p.Feet)}
}
