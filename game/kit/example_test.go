package kit_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/kit"
)

// A whole game: the first to reach the flag wins. A room would play it, and here a loop does.
func Example() {
	type Racer struct{ kit.Body }
	type World struct{ Flag kit.Thing }
	type Match = kit.Match[Racer, World]

	race := kit.New(kit.Rules[Racer, World]{
		Name:  "race",
		Goal:  "Be the first to the ring.",
		Looks: []kit.Look{1: {Shape: kit.Ring, Color: 0xffd23f, Size: 2, Label: "Finish"}},
		Start: func(m *Match) { m.World.Flag = kit.Thing{At: geom.V(0, 0, -8), Look: 1} },
		Spawn: func(_ *Match, p *Racer) { p.Feet = geom.V(0, 0, 8) },
		Move:  func(_ *Racer, in kit.Input) kit.Intent { return kit.Intent{Velocity: in.Stick.Scale(5)} },
		Act: func(m *Match, p *Racer, _ kit.Input) {
			if p.Feet.Distance(m.World.Flag.At) < 1 {
				m.Score(p, 1)
				m.Finish()
			}
		},
	})

	match := race.NewMatch(race.Info().DefaultSetup(1))
	match.Join(0, game.Standing{})
	match.SetPresent(0, true)
	for !match.Progress().Over() {
		match.Step()
		match.Move(0, game.Input{Tick: match.Now(), Controls: game.Controls{Forward: game.FullTilt}})
	}
	fmt.Printf("%d point after %.0f s\n", match.Standing(0).Score, match.Now().Seconds())
	// Output: 1 point after 3 s
}

// A timer makes a button wait. It is part of the player, so their browser predicts it.
func ExampleTimer() {
	type Hopper struct {
		kit.Body
		Tired kit.Timer
	}
	const hop game.Buttons = 1

	hops := kit.New(kit.Rules[Hopper, struct{}]{
		Name:    "hops",
		Buttons: []kit.Button{{Label: "Hop", Key: "Space"}},
		Move: func(p *Hopper, in kit.Input) kit.Intent {
			hops := in.Pressed.Has(hop) && p.Tired == 0
			if hops {
				p.Tired = 2 * kit.Second
			}
			return kit.Intent{Velocity: in.Stick.Scale(5), Jump: hops}
		},
	})
	fmt.Println(hops.Info().Buttons, hops.Info().Maps)
	// Output: [Hop] [field]
}
