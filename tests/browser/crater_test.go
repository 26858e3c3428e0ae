package browser

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/rover"
	"github.com/volley-game/volley/tests/browser/rig"
)

// watchCard keeps the indexed mesh with the most triangles that the page hands to WebGL, and counts its shaders.
// Of that mesh's attributes, only the positions go below -1.
const watchCard = `{
	const gl = WebGL2RenderingContext.prototype, {bufferData, linkProgram} = gl, uploads = [];
	window.linked = 0;
	gl.linkProgram = function (program) { linked++; linkProgram.call(this, program); };
	gl.bufferData = function (...args) { uploads.push(args[1]); bufferData.apply(this, args); };
	window.drawnHeights = points => {
		const [corners] = uploads.filter(data => data instanceof Uint32Array).sort((a, b) => b.length - a.length);
		const vertices = corners.reduce((a, b) => Math.max(a, b)) + 1;
		const places = uploads.find(data => data?.length === 3 * vertices && data[0] < -1);
		const cell = (x, z) => Math.floor(x / 2) * 4096 + Math.floor(z / 2);
		const wanted = Map.groupBy(points.keys(), n => cell(...points[n])), heights = points.map(() => 1e6);
		for (let n = 0; n < corners.length; n += 3) {
			const [a, b, c] = [3 * corners[n], 3 * corners[n + 1], 3 * corners[n + 2]];
			const middle = axis => (places[a + axis] + places[b + axis] + places[c + axis]) / 3;
			for (const point of wanted.get(cell(middle(0), middle(2))) ?? []) {
				const [x, z] = points[point];
				const area = (p, q) => (places[p + 2] - z) * (places[q] - x) - (places[p] - x) * (places[q + 2] - z);
				const [u, v, w] = [area(b, c), area(c, a), area(a, b)];
				if (Math.min(u, v, w) >= 0) heights[point] = (u * places[a + 1] + v * places[b + 1] + w * places[c + 1]) / (u + v + w);
			}
		}
		return heights;
	};
}`

// watchRide follows, in every frame, the draw calls and how far apart two players are drawn.
const watchRide = `(function watch() {
	window.ride ??= {calls: 0, nearest: Infinity, farthest: 0};
	const [a, b] = volley.players().map(({position}) => position);
	const apart = Math.hypot(...a.map((value, axis) => value - b[axis]));
	ride = {calls: Math.max(ride.calls, volley.stats().drawCalls), nearest: Math.min(ride.nearest, apart), farthest: Math.max(ride.farthest, apart)};
	return requestAnimationFrame(watch);
})()`

func TestTwoBrowsersShareARoverOnGroundThatIsDrawnAsItCollides(t *testing.T) {
	t.Parallel()
	server, ana, ben := rig.Serve(t), launch(t), launch(t)
	code := server.CreateRoom(rig.Room{Game: "flags", Map: "crater", Seed: seed})
	ana.BeforeEachPage(watchCard)
	ana.Open(server.Link(code, "name=Ana", "quality=high"))
	team, side := ana.You().Team, math.Copysign(1, ana.You().Feet().Z)
	linked := rig.Eval[int](ana, "linked")
	ben.Open(server.Link(code, "name=Ben"))
	ben.You()
	ben.OpenMenu("players")
	ben.Click(fmt.Sprintf(`[role=radiogroup][aria-label="Your team"] label:nth-child(%d)`, team))
	ben.AwaitPlayer("Ben", "is in Ana's base", func(p rig.Player) bool { return p.Position != nil && p.Feet().Z*side > 0 })

	for _, seat := range []struct {
		b     *rig.Browser
		offer string
	}{{ana, "Drive"}, {ben, "Ride along"}} {
		seat.b.TakeMouse()
		seat.b.RunToRover(side)
		seat.b.Board(seat.offer)
	}
	ana.AwaitPlayer("Ben", "is in his seat", func(p rig.Player) bool {
		return math.Abs(p.Feet().Distance(ana.You().Feet())-2*rover.SeatSide) < 0.01
	})
	both := []*rig.Browser{ana, ben}
	for _, b := range both {
		rig.Eval[int](b, watchRide)
	}

	// Along the front of the base and out over the hills, where an overshoot meets no rille.
	ana.Face(geom.V(400, 0, 80*side))
	ana.KeyDown("KeyW")
	ana.MouseDown()
	ben.AwaitPlayer("Ben", "has been driven out of the arena", func(p rig.Player) bool { return p.Feet().X > 100 })
	ana.MouseUp()
	ana.KeyUp("KeyW")

	for _, b := range both {
		ride := rig.Eval[struct{ Calls, Nearest, Farthest float64 }](b, "ride")
		t.Logf("%+v", ride)
		assert.InDelta(t, 2*rover.SeatSide, ride.Nearest, 0.005, "the crew shakes")
		assert.InDelta(t, 2*rover.SeatSide, ride.Farthest, 0.005, "the crew shakes")
		assert.Greater(t, ride.Calls, 15.0, "the frame is drawn")
		assert.LessOrEqual(t, ride.Calls, 100.0)
	}
	assert.Equal(t, linked, rig.Eval[int](ana, "linked"), "shaders compiled in play")
	assertGroundIsDrawnAsItCollides(t, ana)
}

func assertGroundIsDrawnAsItCollides(t *testing.T, b *rig.Browser) {
	t.Helper()
	const samples, above = 10_000, 200
	relief, random := maps.Build(maps.Crater).Relief, geom.Random{State: seed}
	points := make([][2]float64, samples)
	for n := range points {
		points[n] = [2]float64{random.Between(relief.Bounds.Min.X, relief.Bounds.Max.X), random.Between(relief.Bounds.Min.Z, relief.Bounds.Max.Z)}
	}
	listed, err := json.Marshal(points)
	require.NoError(t, err)
	drawn, worst := rig.Eval[[]float64](b, fmt.Sprintf("drawnHeights(%s)", listed)), 0.0
	require.Len(t, drawn, samples)
	for n, point := range points {
		hit, struck := relief.Cast(geom.Ray{From: geom.V(point[0], above, point[1]), Along: geom.V(0, -1, 0)}, 2*above)
		require.True(t, struck)
		worst = max(worst, math.Abs(above-hit.Distance-drawn[n]))
	}
	t.Logf("the drawn and the collided ground differ by at most %.2g m", worst)
	assert.Less(t, worst, 0.01)
}
