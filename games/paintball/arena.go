package paintball

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

const (
	secretRooms = 3
	sliders     = 4
	// plazaHalf keeps the middle open, so that there is a long view from every side.
	plazaHalf = 7
	// laneWidth is the least gap between two structures.
	laneWidth = 2
	// quietFrom is how far from the middle the secret rooms lie.
	quietFrom = 24
)

// arena is the map of one seed. It never changes, and the host and every
// mirror each build their own.
type arena struct {
	pieces  []game.Piece
	world   *move.World
	pads    [4]geom.Box
	packs   [healthPacks]geom.Vec
	secrets []geom.Vec
	// sheltered is the insides of rooms, and the tree's leaves. Nothing spawns in
	// or under them.
	sheltered []geom.Box
}

// builder is an arena in the making.
type builder struct {
	arena
	random geom.Random
	plan   layout.Plan
	movers []move.Mover
	// plots is the ground that is spoken for.
	plots []geom.Box
}

// structure is something that is scattered about the arena.
type structure struct {
	count int
	// width and depth are whole, even numbers of metres, so that every structure
	// lines up with the cells that NPCs and bots find their way by.
	width, depth float64
	// quiet keeps it far from the middle.
	quiet bool
	build func(site)
}

// scattered is in order of placing: what the rules need, then the large before the small.
var scattered = [...]structure{
	{count: secretRooms, width: 4, depth: 4, quiet: true, build: site.secretRoom},
	{count: sliders, width: 12, depth: 4, build: site.slider},
	{count: 3, width: 8, depth: 8, build: site.room},
	{count: 3, width: 4, depth: 8, build: site.lookout},
	{count: 3, width: 4, depth: 4, quiet: true, build: site.bigCrate},
	{count: 2, width: 4, depth: 4, build: site.bigCrate},
	{count: 4, width: 6, depth: 2, build: site.arch},
	{count: 3, width: 4, depth: 4, build: site.ramp},
	{count: 7, width: 4, depth: 4, build: site.pile},
	{count: 4, width: 4, depth: 4, build: site.corner},
	{count: 10, width: 4, depth: 2, build: site.bunker},
	{count: 8, width: 4, depth: 2, build: site.cratePair},
	{count: 10, width: 2, depth: 2, build: site.loneCrate},
}

func newArena(seed uint64) *arena {
	b := &builder{random: geom.Random{State: seed}}
	b.shell()
	front := uint8(b.random.Below(4))
	b.edge(front, 0).balcony()
	b.edge(front+uint8(b.random.Within(1, 3)), float64(b.random.Within(-10, 10))).house()
	b.site(geom.Vec{}, front).plaza()
	for _, s := range scattered {
		for range s.count {
			b.scatter(s)
		}
	}
	b.pieces, b.world = b.plan.Pieces, move.NewWorld(b.plan.Solids, b.movers)
	built := b.arena
	return &built
}

// scatter builds a structure on free ground. A crowded arena goes without it,
// which only ever happens to those that come last.
func (b *builder) scatter(s structure) {
	const tries, reach = 300, int(arenaHalf) - laneWidth
	for range tries {
		at := geom.V(float64(b.random.Within(-reach, reach)), 0, float64(b.random.Within(-reach, reach)))
		turns := uint8(b.random.Below(4))
		plot := geom.Box{}.Grown(geom.V(s.width, 0, s.depth).Scale(0.5)).Turned(turns).Shifted(at)
		if (!s.quiet || at.Len() >= quietFrom) && b.vacant(plot) {
			b.plots = append(b.plots, plot)
			s.build(b.site(at, turns))
			return
		}
	}
}

func (b *builder) vacant(plot geom.Box) bool {
	plot = plot.Grown(geom.V(laneWidth, 0, laneWidth))
	return !slices.ContainsFunc(b.plots, plot.OverlapsInPlan) && inside().Contains(plot.Min) && inside().Contains(plot.Max)
}

// inside is all the space that a body can be in.
func inside() geom.Box { return geom.Standing(geom.Vec{}, arenaHalf, barrierHeight) }

// shelters reports whether a box is in, over or under a sheltered place.
func (a *arena) shelters(box geom.Box) bool {
	return slices.ContainsFunc(a.sheltered, box.OverlapsInPlan)
}

// padAt is the middle of the warp pad that feet stand on.
func (a *arena) padAt(feet geom.Vec) (middle geom.Vec, ok bool) {
	for _, pad := range a.pads {
		if pad.Contains(feet) {
			return pad.Centre().Flat(), true
		}
	}
	return geom.Vec{}, false
}

// feet is where a body is at a tick, in world terms.
func (a *arena) feet(b *move.Body, tick game.Tick) geom.Vec {
	return a.world.Place(b.Feet, b.Carrier, game.Moment(tick))
}
