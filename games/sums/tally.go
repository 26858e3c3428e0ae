package sums

import "github.com/volley-game/volley/game"

// A player's statistics.
const (
	countRight game.Count = iota
	countWrong
	countBestStreak // right answers in a row
	countWon        // joy taken from others
	countOuts       // others put out
	countFalls      // times put out
)

var counts = []game.Counter{
	countRight:      {Name: "right"},
	countWrong:      {Name: "wrong"},
	countBestStreak: {Name: "bestStreak"},
	countWon:        {Name: "won"},
	countOuts:       {Name: "outs"},
	countFalls:      {Name: "falls"},
}
