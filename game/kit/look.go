package kit

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Look is how the default view draws a player or a thing. The zero value is a plain figure.
type Look struct {
	Shape Shape `json:"shape"`
	// Color is 0xRRGGBB. Without one a player has their own or their team's, and a thing is white.
	Color uint32 `json:"color"`
	// Size is the shape's width, or a figure's scale. 0 stands for 1. It changes nothing that collides.
	Size float64 `json:"size"`
	Glow bool    `json:"glow"`
	// Label floats above it, for all to read.
	Label string `json:"label"`
	// Hint is shown to a player while they have this look.
	Hint string `json:"hint"`
}

// Shape is the form of a [Look]. Each stands on its position.
type Shape uint8

// Shapes.
const (
	Figure Shape = iota
	Ball
	Box
	// Gem bobs and spins, as something to pick up does.
	Gem
	// Ring lies on the ground, to mark a place.
	Ring
)

// Thing is something in the world that everyone sees. Put it in your world's struct: alone, in an
// array, or embedded in a struct of your own. Nothing collides with it unless your rules say so.
type Thing struct {
	// At is drawn moving smoothly, unless it jumps by more than two metres.
	At  geom.Vec
	Yaw geom.Angle
	// Look indexes Rules.Looks.
	Look uint8
	// Meter is drawn as a bar while it is between 0 and 1.
	Meter float64
	// Gone hides it.
	Gone bool
}

// The rows that every game of the kit sends. web/src/sdk/kit/sheet.ts reads them.
var (
	playerRows = game.NewTable[playerRow]()
	thingRows  = game.NewTable[thingRow]()
	statusRows = game.NewTable[statusRow]()
	newsRows   = game.NewTable[newsRow]()
	burstRows  = game.NewTable[burstRow]()
	kinds      = game.NewKinds(playerRows, thingRows, statusRows, newsRows, burstRows)
)

type thingRow struct {
	At    geom.Vec   `wire:"point 16 14 /128"`
	Yaw   geom.Angle `wire:"direction 9"`
	Look  uint8
	Meter float64 `wire:"count 6 /63"`
}

type playerRow struct {
	thingRow
	Airborne bool
}

type statusRow struct {
	Phase game.Phase `wire:"count 3"`
	// Seconds is the time left, or 0 with no clock.
	Seconds float64         `wire:"count 13"`
	Team    game.TeamScores `wire:"count 20"`
}

// newsRow carries a line of UTF-8, three bytes to a column, and then zeros.
type newsRow struct {
	Player game.Player `wire:"integer 7"`
	Text   [15]uint32  `wire:"count 24"`
}

type burstRow struct {
	At    geom.Vec `wire:"point 16 14 /128"`
	Color uint32   `wire:"count 24"`
}

func newsOf(p game.Player, text string) newsRow {
	row := newsRow{Player: p}
	end := min(len(text), 3*len(row.Text))
	for end > 0 && end < len(text) && text[end]&0xc0 == 0x80 {
		end-- // back to the start of a character
	}
	for i := range end {
		row.Text[i/3] |= uint32(text[i]) << (8 * (i % 3))
	}
	return row
}
