package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	ribbonBeads = 5
	// pieceNumberBits is the width of pieceRow.Number.
	pieceNumberBits = 10
)

// A craft in the air. The slot is the player.
type craftRow struct {
	At       geom.Vec   `wire:"measure 16 /32"`
	Yaw      geom.Angle `wire:"direction 10"`
	Pitch    float64    `wire:"pitch 8"`
	Bank     float64    `wire:"pitch 7"`
	Phase    phase      `wire:"count 2"`
	Boosting bool
	trailStatus
}

// trailStatus is in both a craft's row and a status's, as players are not sent their own craft.
type trailStatus struct {
	Reach   float64 `wire:"measure 11"`
	Guarded bool
	Medal   int `wire:"count 2"`
}

// What only its own player is told.
type statusRow struct {
	trailStatus
	Energy       int32 `wire:"count 14"`
	Rank, Rivals int   `wire:"count 5"`
	Score        int32 `wire:"count 30"`
}

// The match's clock. It is absent in a match that has no end.
type clockRow struct {
	Seconds float64 `wire:"count 13"` // left to play; 0 before and after
	Over    bool
	Banking bool // energy earns points each second, and is not itself the score
}

// Part of a trail, with the low bits of its number.
type pieceRow struct {
	Number uint16               `wire:"counter 10"`
	At     [pieceKnots]geom.Vec `wire:"measure 16 /32 hold"`
}

// A bit for each core of a string that is gone.
type coreStringRow struct {
	Taken uint8 `wire:"count 6"`
}

// A core that has come off a trail.
type looseRow struct {
	At    geom.Vec `wire:"measure 16 /32"`
	Worth int32    `wire:"count 10"`
}

// One player cuts another's trail.
type clipRow struct {
	At              geom.Vec    `wire:"measure 16 /32"`
	Clipper, Victim game.Player `wire:"count 5"`
	Lost            int32       `wire:"count 14"`
}

// A craft hits the floor.
type crashRow struct {
	At     geom.Vec    `wire:"measure 16 /32"`
	Player game.Player `wire:"count 5"`
	Lost   int32       `wire:"count 14"`
}

// The predicted player's instruments.
type hudRow struct{ Speed, Charge, Stall, Lift, Height, Strayed float64 }

// A core that can be taken.
type coreRow struct {
	At    geom.Vec
	Worth int32
	Loose bool
}

// The next few beads of the trail of its slot.
type ribbonRow struct {
	Beads int
	At    [ribbonBeads]geom.Vec
}

// The player takes a core.
type catchRow struct {
	At    geom.Vec
	Worth int32
}

// A core goes in any other way.
type vanishRow struct{ At geom.Vec }

// The player flies through a trail.
type grazeRow struct {
	At     geom.Vec
	Victim game.Player
}

// The frames have had a gap, so the page asks for every trail again.
type lapseRow struct{}

// row is the craft as others see it, less its trail.
func (c *craft) row() craftRow {
	return craftRow{At: c.At, Yaw: c.Yaw, Pitch: c.Pitch, Bank: c.Bank, Phase: c.Phase, Boosting: c.Boosting}
}
