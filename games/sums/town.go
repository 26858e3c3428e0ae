package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// The world is 8192 units square. The simulation works in metres, from its middle.
const (
	unitsPerMetre = 32
	worldHalf     = 8192 / unitsPerMetre / 2
	// townHalf is inside the boundary.
	townHalf = worldHalf - 2
)

// Each quarter is a grid of lots, beyond the avenues that cross at the plaza.
const (
	avenueHalf = 4
	plazaHalf  = 14
	lotSize    = 14
	lotsWide   = 8
	firstLot   = 15
	// landmarkLot is the nearer corner of the two by two lots that a landmark takes.
	landmarkLot = 3
)

// prop is one thing on a lot, by its middle and its size, in metres.
type prop struct {
	role              string
	x, z, width, deep float64
}

// Props stop everything, but for those that shots pass over and those that lie flat.
var (
	lowRoles  = map[string]bool{"fountain": true, "pond": true, "flowerbed": true, "bench": true, "coolant": true, "paintpool": true, "pool": true}
	flatRoles = map[string]bool{"plaza": true, "pad": true, "carpark": true, "dropcloth": true, "patio": true}
)

var plaza = []prop{
	{"plaza", 0, 0, 2 * plazaHalf, 2 * plazaHalf},
	{"fountain", 0, 0, 6, 6},
	{"planter", -9, -9, 2, 2}, {"planter", 9, -9, 2, 2}, {"planter", -9, 9, 2, 2}, {"planter", 9, 9, 2, 2},
}

// layTown is the same town in every match, so that a class learns its way about.
func layTown() *layout.Plan {
	var p layout.Plan
	middle := p.Site(geom.Vec{}, 0)
	middle.Add(layout.Unseen, game.BoxShape, move.Bodies, layout.Span(-worldHalf, worldHalf, -1, 0, -worldHalf, worldHalf))
	for turns := range uint8(4) {
		p.Site(geom.Vec{}, turns).Decoration(quarters[turns].ground, layout.Span(-worldHalf, 0, 0, 0, -worldHalf, 0))
	}
	for turns := range uint8(4) {
		site := p.Site(geom.Vec{}, turns)
		site.Decoration("avenue", layout.Span(-avenueHalf, avenueHalf, 0, 0, -townHalf, 0))
		site.Block("boundary", layout.Span(-worldHalf, townHalf, 0, 2, -worldHalf, -townHalf))
	}
	furnish(middle, plaza)
	for turns := range uint8(4) {
		quarters[turns].lay(p.Site(geom.Vec{}, turns))
	}
	return &p
}

// lay fills the quarter of a site that lies towards -X and -Z.
func (q *quarter) lay(site layout.Site) {
	random := geom.Random{State: uint64(len(q.ground))}
	along := func(lot int) float64 { return float64(-firstLot - lot*lotSize) }
	underLandmark := func(lot int) bool { return lot == landmarkLot || lot == landmarkLot+1 }
	for row := range lotsWide {
		for col := range lotsWide {
			if row+col > 0 && (!underLandmark(row) || !underLandmark(col)) {
				furnish(site.At(along(col), along(row), uint8(random.Below(4))), q.lots[(col+3*row)%len(q.lots)])
			}
		}
	}
	furnish(site.At(along(landmarkLot)-lotSize/2, along(landmarkLot)-lotSize/2, 0), q.landmark)
}

func furnish(site layout.Site, props []prop) {
	for _, p := range props {
		stops, height := move.Everything, 2.0
		if lowRoles[p.role] {
			stops, height = move.Bodies, 0.5
		} else if flatRoles[p.role] {
			stops, height = 0, 0
		}
		w, d := geom.Mul(p.width, 0.5), geom.Mul(p.deep, 0.5)
		site.Apart().Add(p.role, game.BoxShape, stops, layout.Span(p.x-w, p.x+w, 0, height, p.z-d, p.z+d))
	}
}

func inTown(at geom.Vec) bool { return max(math.Abs(at.X), math.Abs(at.Z)) < townHalf }
