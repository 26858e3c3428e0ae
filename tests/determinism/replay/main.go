// Command replay plays a scripted match of every game for the given number of
// ticks, and prints a hash of the states that it went through.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strconv"

	"github.com/volley-game/volley/internal/catalog"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/conformance"
)

// hashEvery is the ticks between the states that are hashed.
const hashEvery = 1000

func main() {
	ticks, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if err != nil {
		fmt.Fprintln(os.Stderr, "usage: replay TICKS")
		os.Exit(2)
	}
	for _, g := range catalog.Games() {
		script, hash := conformance.NewScript(g, g.Info().DefaultSetup(2026), 6), sha256.New()
		script.Lag = 9.40625
		for range ticks / hashEvery {
			script.Run(hashEvery, nil)
			hash.Write(script.Match.Save(nil))
		}
		var score int32
		for p := range game.Player(6) {
			score += script.Match.Standing(p).Score
		}
		fmt.Printf("%s tick %d score %d state %x\n", g.Info().Name, script.Tick, score, hash.Sum(nil))
	}
}
