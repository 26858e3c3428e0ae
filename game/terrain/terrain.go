// Package terrain is ground as a grid of heights. The simulation asks it how high the
// ground is, and the page is handed the same numbers to draw, so the two cannot differ.
// It imports only geom.
package terrain

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// Grid is a surface of triangles. Each square cell is cut in two along the diagonal
// from its corner of least X and Z to that of greatest.
type Grid struct {
	// Bounds holds the whole surface. Its plan runs from the first point to the last.
	Bounds geom.Box
	// Step is the distance between neighbouring points.
	Step float64
	// Columns counts the points along X, and Rows those along Z.
	Columns, Rows int
	// Heights goes row by row. They have the precision that a graphics card draws with.
	Heights []float32
}

// New samples a height function over so many cells each way, centred on the origin.
func New(cellsX, cellsZ int, step float64, height func(x, z float64) float64) *Grid {
	half := geom.V(float64(cellsX), 0, float64(cellsZ)).Scale(step / 2)
	l := &Grid{Step: step, Columns: cellsX + 1, Rows: cellsZ + 1}
	l.Heights = make([]float32, 0, l.Columns*l.Rows)
	lowest, highest := math.Inf(1), math.Inf(-1)
	for row := range l.Rows {
		for column := range l.Columns {
			y := float32(height(geom.Mul(float64(column), step)-half.X, geom.Mul(float64(row), step)-half.Z))
			l.Heights = append(l.Heights, y)
			lowest, highest = min(lowest, float64(y)), max(highest, float64(y))
		}
	}
	l.Bounds = geom.Box{Min: geom.V(-half.X, lowest, -half.Z), Max: geom.V(half.X, highest, half.Z)}
	return l
}

// Height is that of the ground under or over a point. Beyond the grid it is that of
// the nearest edge.
func (l *Grid) Height(at geom.Vec) float64 {
	at = l.Bounds.Nearest(at)
	return l.facetAt(at).height(at)
}

// Normal is the upward unit normal of the triangle under or over a point.
func (l *Grid) Normal(at geom.Vec) geom.Vec { return l.facetAt(l.Bounds.Nearest(at)).normal() }

// facet is the plane of one triangle: a point on it, and its rise for each metre.
type facet struct {
	corner       geom.Vec
	riseX, riseZ float64
}

func (f facet) height(at geom.Vec) float64 {
	return f.corner.Y + geom.Mul(at.X-f.corner.X, f.riseX) + geom.Mul(at.Z-f.corner.Z, f.riseZ)
}

func (f facet) normal() geom.Vec { return geom.V(-f.riseX, 1, -f.riseZ).Unit() }

func (l *Grid) facetAt(at geom.Vec) facet {
	x, z := (at.X-l.Bounds.Min.X)/l.Step, (at.Z-l.Bounds.Min.Z)/l.Step
	column, row := max(0, min(int(x), l.Columns-2)), max(0, min(int(z), l.Rows-2))
	height := func(across, down int) float64 { return float64(l.Heights[(row+down)*l.Columns+column+across]) }
	first, last := height(0, 0), height(1, 1)
	corner := geom.V(l.Bounds.Min.X+geom.Mul(float64(column), l.Step), first, l.Bounds.Min.Z+geom.Mul(float64(row), l.Step))
	if x-float64(column) >= z-float64(row) {
		return facet{corner, (height(1, 0) - first) / l.Step, (last - height(1, 0)) / l.Step}
	}
	return facet{corner, (last - height(0, 1)) / l.Step, (height(0, 1) - first) / l.Step}
}
