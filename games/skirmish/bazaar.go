package skirmish

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

// bazaar is the same after a half turn. A row of houses parts the square from each of the
// two side streets, which run from a market at one team's end to a terrace at the other's.
func (s site) bazaar() {
	s.ground(32, 24, func(uint8) (string, float64) { return roleWall, 7 })
	s.marking(plot{-9, 9, -6, 6})
	tower := s.apart()
	tower.Block(roleTower, plot{-2, 2, -2, 2}.box(0, 14))
	tower.Decoration(roleDome, plot{-2, 2, -2, 2}.box(14, 17.5))
	for _, half := range [...]site{s, s.at(0, 0, south)} {
		half.square()
		half.houses()
		half.teahouse()
		half.inn()
		half.terrace()
		half.market()
	}
}

func (s site) palm(x, z float64) {
	p := s.apart()
	p.Block(roleTrunk, geom.Standing(geom.V(x, 0, z), 0.25, 5.5))
	p.Decoration(roleFronds, geom.Standing(geom.V(x, 5, z), 2, 1.75))
}

// stall faces the way that its site does.
func (s site) stall() {
	s = s.apart()
	s.Block(roleCounter, plot{-1.5, 1.5, 0, 1}.box(0, lowCover))
	s.Decoration(roleAwning, plot{-1.75, 1.75, -0.75, 1.75}.box(2.5, 2.875))
}

func (s site) square() {
	s.solid(roleFountain, plot{7, 10, -1, 2}, 0.875)
	s.solid(rolePlanter, plot{-7, -4, -5, -4}, lowCover)
	s.solid(roleCart, plot{13, 15, -4, -1}, 1.75)
	s.barrier(plot{3, 6, -4.5, -4})
	s.palm(-12.5, -5.5)
	s.crate(17.375, -6.375)
	s.crate(28.625, 3.375)
	s.spawns(cell{27, -6}, cell{29, -2}, cell{26, -1}, cell{30, 6})
	s.posts(cell{4, -2}, cell{16, 3}, cell{23, 4})
}

// houses is those that cannot be entered, and the arches between them.
func (s site) houses() {
	s.solid(roleHouse, plot{-27, -17, -16, -8}, 6)
	s.solid(roleHouse, plot{18, 27, -16, -8}, 7.5)
	// This one stands across the main street, so that neither end sees the other.
	shrine := s.apart()
	shrine.Block(roleHouse, plot{19, 25, -8, 2}.box(0, 5))
	shrine.Decoration(roleDome, plot{19.5, 24.5, -5, 0}.box(5, 8))
	for _, arch := range [...]plot{{-17, -14, -10, -9}, {-3, 3, -13, -11}, {15, 18, -15, -14}, {-32, -27, -12, -11}} {
		s.apart().Block(roleLintel, arch.box(3.25, 4.5))
	}
	s.bigCrate(-2, -14)
	s.crate(2.375, -9.625)
	s.bigCrate(28, -10)
	s.bigCrate(-31, -14)
	s.spawns(cell{28, -14}, cell{-29, -11}, cell{-16, -13}, cell{16, -12})
}

// teahouse is a short cut from the market to the square, for those who like it close.
func (s site) teahouse() {
	t, p := s.apart(), plot{-14, -3, -16, -8}
	t.room(roleRoomWall, p, 4.5, openings{
		north: []layout.Opening{door(-13, -11), window(-7, -5)},
		south: []layout.Opening{window(-12, -10), door(-7, -5)},
		east:  []layout.Opening{door(-11, -9)},
	})
	t.Block(roleRoof, p.box(4.5, 4.5+slab))
	t.Block(roleCounter, plot{-10, -9, -15.75, -12}.box(0, lowCover))
	t.Block(rolePillar, plot{-10, -9, -12, -11}.box(0, 4.5))
	t.Decoration(roleAwning, plot{-13, -4, -8, -6.5}.box(2.75, 3.125))
	s.spawns(cell{-9, -15})
	s.posts(cell{-12, -10})
}

// inn has two floors: a balcony over the square, and a bridge to the terrace behind.
func (s site) inn() {
	i, p := s.apart(), plot{3, 15, -16, -8}
	i.room(roleRoomWall, p, storey, openings{
		north: []layout.Opening{door(4, 6)},
		south: []layout.Opening{window(5, 7), door(9, 11)},
		east:  []layout.Opening{door(-12, -10)},
	})
	i.at(12, -14.375, east).Flight(roleStair, 1.375, storey)
	i.Block(roleTerrace, plot{12, 14.75, -15.75, -13}.box(0, storey))
	upper := i.raised(storey)
	upper.room(roleRoomWall, p, storey, openings{
		north: []layout.Opening{door(12, 14)},
		south: []layout.Opening{window(4, 6), door(8, 10), window(12, 14)},
		west:  []layout.Opening{window(-11, -9)},
	})
	upper.Block(roleRoof, p.box(storey, storey+slab))
	upper.deck(plot{p.inside().west, p.inside().east, -13, p.inside().south})
	upper.rail(plot{p.inside().west, 11, -13, -12.75})
	upper.deck(plot{7, 12, -8, -5.75})
	upper.rail(plot{7, 12, -6, -5.75})
	upper.rail(plot{7, 7.25, -8, -6})
	upper.deck(plot{12, 14, -20, -16})
	s.spawns(cell{13, -10})
	upper.spawns(cell{13, -12})
	upper.posts(cell{9, -7}, cell{4, -10})
}

func (s site) terrace() {
	t := s.apart()
	t.Block(roleTerrace, plot{8, 20, -24, -20}.box(0, storey))
	t.at(8, -22.5, east).Flight(roleStair, 1.5, storey)
	t.at(20, -22.5, west).Flight(roleStair, 1.5, storey)
	top := t.raised(storey)
	top.rail(plot{8, 12, -20.25, -20})
	top.rail(plot{14, 20, -20.25, -20})
	top.crate(10.625, -20.875)
	s.bigCrate(22, -17)
	s.crate(8.625, -16.625)
	s.palm(30.5, -22.5)
	s.spawns(cell{28, -23}, cell{24, -17})
	top.posts(cell{12, -23}, cell{17, -22})
	s.posts(cell{17, -19})
}

func (s site) market() {
	s.marking(plot{-24, -4, -21, -18})
	s.at(-8.5, -22, south).stall()
	s.at(-14.5, -22, south).stall()
	s.at(-20.5, -18, north).stall()
	s.solid(roleCart, plot{-6, -3, -20, -18}, 1.75)
	// The granary juts into the street, and hides its far end from the terrace.
	s.solid(roleHouse, plot{-27, -23, -24, -19}, 5)
	s.palm(-0.5, -22.5)
	s.spawns(cell{-30, -23}, cell{-29, -21}, cell{-22, -23})
	s.posts(cell{-17, -20}, cell{-11, -23}, cell{0, -18})
}
