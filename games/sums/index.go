package sums

import (
	"iter"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	cellSize  = 8
	cellsWide = 2 * worldHalf / cellSize
)

// index finds who is near a point. It is sorted afresh at the start of each tick, so it
// follows from the state and is not saved, and it has everyone where they stood then.
type index struct {
	// entries is in order of cell, row by row, and starts is where each cell's begin.
	entries []entry
	starts  [cellsWide*cellsWide + 1]uint16
}

type entry struct {
	player game.Player
	at     geom.Vec
}

func column(x float64) int { return int(geom.Clamp((x+worldHalf)/cellSize, 0, cellsWide-1)) }

func cell(at geom.Vec) int { return column(at.Z)*cellsWide + column(at.X) }

// sort is a counting sort of those who are in the world.
func (x *index) sort(players []playerState) {
	clear(x.starts[:])
	for p := range players {
		if players[p].Present {
			x.starts[cell(players[p].feet())]++
		}
	}
	for c := 1; c < len(x.starts); c++ {
		x.starts[c] += x.starts[c-1]
	}
	x.entries = x.entries[:x.starts[len(x.starts)-1]]
	for p := range players {
		if s := &players[p]; s.Present {
			start := &x.starts[cell(s.feet())]
			*start--
			x.entries[*start] = entry{game.Player(p), s.feet()}
		}
	}
}

// row is those in the cells of one row that lie within a reach of a point.
func (x *index) row(z int, at geom.Vec, reach float64) []entry {
	return x.entries[x.starts[z*cellsWide+column(at.X-reach)]:x.starts[z*cellsWide+column(at.X+reach)+1]]
}

// near is everyone within a radius of a point.
func (x *index) near(at geom.Vec, radius float64) iter.Seq[game.Player] {
	return func(yield func(game.Player) bool) {
		for z := column(at.Z - radius); z <= column(at.Z+radius); z++ {
			for _, e := range x.row(z, at, radius) {
				if gap := e.at.Sub(at); gap.Dot(gap) <= geom.Mul(radius, radius) && !yield(e.player) {
					return
				}
			}
		}
	}
}

// addNear adds to a set at least everyone within a square about a point.
func (x *index) addNear(at geom.Vec, reach float64, near game.SlotSet) {
	for z := column(at.Z - reach); z <= column(at.Z+reach); z++ {
		for _, e := range x.row(z, at, reach) {
			near.Add(int(e.player))
		}
	}
}

// crowd is the squares of the town that someone is playing in.
type crowd [crowdSide]uint16

func crowdOf(players []playerState) (c crowd) {
	const cellsEach = cellsWide / crowdSide
	for p := range players {
		if s := &players[p]; s.playing() {
			c[column(s.feet().Z)/cellsEach] |= 1 << (column(s.feet().X) / cellsEach)
		}
	}
	return c
}
