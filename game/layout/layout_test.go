package layout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

func TestMirroredSiteBuildsTheMirrorImage(t *testing.T) {
	var plain, mirrored layout.Plan
	for _, s := range []layout.Site{plain.Site(geom.Vec{}, 0), mirrored.Site(geom.Vec{}, 0).Mirrored()} {
		s.At(5, 2, 1).At(1, 3, 0).Raised(2).Wedge("ramp", layout.Span(0, 2, 0, 1, 0, 4))
	}
	a, b := plain.Solids[0], mirrored.Solids[0]
	assert.Equal(t, layout.Span(8, 12, 2, 3, -1, 1), a.Box)
	assert.Equal(t, layout.Span(-12, -8, 2, 3, -1, 1), b.Box)
	assert.InDelta(t, 2.75, a.Top(layout.Span(9, 9, 0, 9, 0, 0)), 0)
	assert.InDelta(t, 2.75, b.Top(layout.Span(-9, -9, 0, 9, 0, 0)), 0, "both rise towards the mirror")
}

func TestWallIsSolidButForItsOpenings(t *testing.T) {
	var p layout.Plan
	p.Site(geom.Vec{}, 0).Wall("wall", layout.Span(0, 6, 3, 6, 0, 1), layout.Opening{Left: 2, Right: 4, Sill: 4, Head: 5})
	require.Len(t, p.Pieces, len(p.Solids))
	world := move.NewWorld(p.Solids, nil)
	for point, open := range map[geom.Vec]bool{
		{X: 3, Y: 4.5}: true, {X: 3, Y: 2}: true, {X: 3, Y: 3.5}: false, {X: 3, Y: 5.5}: false, {X: 1, Y: 4.5}: false, {X: 5, Y: 4.5}: false,
	} {
		assert.Equal(t, open, world.Clear(point.Add(geom.Z.Vec(-1)), point.Add(geom.Z.Vec(2)), move.Shots, 0), "at %v", point)
	}
}
