// Command replay plays scripted matches of every game, and prints a hash of the states
// that they went through. A game's ticks are shared among its maps.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/games/catalog"
)

const (
	// hashEvery is the ticks between the states that are hashed.
	hashEvery = 1000
	players   = 6
)

func main() {
	ticks := flag.Int("ticks", 100_000, "ticks of each game")
	flag.Parse()
	for _, g := range catalog.Games() {
		for m := range g.Info().Maps {
			replay(g, m, *ticks/len(g.Info().Maps))
		}
	}
}

func replay(g game.Game, m, ticks int) {
	setup := g.Info().DefaultSetup(2026)
	setup.Map = m
	script, hash := gametest.NewScript(g, setup, players), sha256.New()
	script.Lag = 9.40625
	var best int32
	for range ticks / hashEvery {
		script.Run(hashEvery, nil)
		hash.Write(script.Match.Save(nil))
		var score int32
		for p := range game.Player(min(players, g.Info().Format(setup).Places)) {
			score += script.Match.Standing(p).Score
		}
		best = max(best, score)
	}
	fmt.Printf("%s %s tick %d score %d state %x\n", g.Info().Name, g.Info().Maps[m], script.Tick, best, hash.Sum(nil))
}
