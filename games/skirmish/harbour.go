package skirmish

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

const (
	containerSide = 2.5
	dockHeight    = 1.5
	shedHeight    = 7
)

// harbour is mirrored from west to east, and each of its three lanes suits other guns:
// the long quay in the north, the container yard, and the warehouse in the south.
func (s site) harbour() {
	s.ground(36, 24, func(facing uint8) (string, float64) {
		if facing == south {
			return roleKerb, 0.5
		}
		return roleWall, 6
	})
	s.sea()
	s.dock()
	s.warehouse()
	s.bigCrate(0, -22)
	for _, half := range [...]site{s, {s.Mirrored(), s.arena}} {
		half.quay()
		half.yard()
		half.office()
		half.shedFloor()
		half.backLot()
	}
}

// containers is a stack, which lies along X from its north-west corner.
func (s site) containers(x, z float64, high int) {
	for level := range high {
		s.raised(geom.Mul(float64(level), containerSide)).solid(roleContainer, plot{x, x + 6, z, z + containerSide}, containerSide)
	}
}

// containersAcross is a stack that lies along Z.
func (s site) containersAcross(x, z float64, high int) {
	s.at(x+containerSide, z, east).containers(0, 0, high)
}

func (s site) sea() {
	s.apart().Decoration(roleWater, plot{-160, 160, -200, -25}.box(-3, -2))
	ship := s.apart()
	ship.Decoration(roleHull, plot{-30, 26, -40, -28}.box(-2, 3))
	ship.Decoration(roleBridge, plot{17, 24, -39, -29}.box(3, 12))
	for n, high := range [...]int{2, 3, 1, 3, 2, 1} {
		for level := range high {
			x, y := float64(7*n-26), 3+geom.Mul(float64(level), containerSide)
			s.apart().Decoration(roleContainer, plot{x, x + 6, -32, containerSide - 32}.box(y, y+containerSide))
		}
	}
}

// dock is the high ground in the middle, under the crane. Its load parts the two halves.
func (s site) dock() {
	d := s.apart()
	d.Block(roleDock, plot{-5, 5, -7, 3}.box(0, dockHeight))
	s.raised(dockHeight).containersAcross(-1.25, -5, 2)
	crane := s.apart()
	for _, half := range [...]site{crane, {crane.Mirrored(), s.arena}} {
		half.at(5, -2, west).Wedge(roleRamp, plot{-2, 2, 0, 4}.box(0, dockHeight))
		half.raised(dockHeight).barrier(plot{4.5, 5, -7, -4})
		half.raised(dockHeight).barrier(plot{4.5, 5, 0, 3})
		half.Block(roleCraneLeg, plot{7, 8, -24, -23}.box(0, 14))
		half.Block(roleCraneLeg, plot{7, 8, -11, -10}.box(0, 14))
		half.Decoration(roleCraneBeam, plot{7, 8, -38, 2}.box(14, 15.5))
	}
	for _, z := range [...]float64{-24, -11} {
		crane.Decoration(roleCraneBeam, plot{-7, 7, z, z + 1}.box(14, 15.5))
	}
	crane.Decoration(roleCabin, plot{-2, 2, -12, -9}.box(11.5, 14))
}

func (s site) quay() {
	s.marking(plot{0, 36, -18.125, -17.875})
	s.containers(3, -15, 2)
	s.containers(13, -15, 1)
	s.containers(19, -15, 2)
	s.crate(14.625, -15.625) // the way up onto the low container
	s.containersAcross(28, -21, 2)
	lorry := s.apart().at(12, -22, west)
	lorry.Block(roleCab, plot{-1.25, 1.25, 0, 2}.box(0, 2.5))
	lorry.Block(roleTrailer, plot{-1.25, 1.25, 2, 8}.box(0, 3.25))
	s.crate(6.375, -19.375)
	s.barrier(plot{23, 23.5, -19, -16})
	s.spawns(cell{33, -20}, cell{32, -17}, cell{21, -23}, cell{33, -23})
	s.posts(cell{25, -18}, cell{10, -14}, cell{3, -20}, cell{18, -17}, cell{9, -23})
}

func (s site) yard() {
	s.marking(plot{10, 21, -3.125, -2.875})
	tunnel, inside := s.apart(), plot{12, 18, -10, -7}
	tunnel.Block(roleShell, plot{12, 18, -10, -9.875}.box(0, containerSide))
	tunnel.Block(roleShell, plot{12, 18, -7.125, -7}.box(0, containerSide))
	tunnel.Block(roleShell, inside.box(containerSide, containerSide+0.125))
	s.containersAcross(13, 0, 2)
	s.bigCrate(17, -3)
	s.crate(17.375, -1.375)
	s.crate(9.375, 3.625)
	s.barrier(plot{18, 21, 5, 5.5})
	s.containers(26, 6, 2)
	s.crate(26.625, -10.375)
	s.spawns(cell{33, -7}, cell{34, -1}, cell{33, 3}, cell{16, 2})
	s.posts(cell{11, -2}, cell{3, 6}, cell{14, -9})
	s.raised(dockHeight).posts(cell{3, -6})
}

// office shields a team's end of the yard, and its roof overlooks the rest.
func (s site) office() {
	o, p := s.apart(), plot{22, 29, -7, 2}
	o.room(roleRoomWall, p, storey-slab, openings{
		north: []layout.Opening{door(25, 27)},
		south: []layout.Opening{door(24, 26)},
		west:  []layout.Opening{window(-5, -3), door(-2, 0)},
	})
	o.at(30, -5, north).Flight(roleStair, 1, storey)
	o.Block(roleDock, plot{29, 31, -7, -5}.box(0, storey))
	roof := o.raised(storey)
	roof.deck(p)
	roof.rail(plot{22, 22.25, -7, 2})
	roof.rail(plot{22.25, 31, -7, -6.75})
	roof.rail(plot{22.25, 26, 1.75, 2})
	s.crate(27.625, -2.375)
	s.spawns(cell{27, 0})
	roof.posts(cell{23, -6}, cell{23, 0})
}

// warehouse has a gallery along its north wall, whose windows look over the yard.
func (s site) warehouse() {
	w, p := s.apart(), plot{-20, 20, 9, 24}
	end := []layout.Opening{{Left: 14, Right: 18, Head: 2.75}}
	w.room(roleShedWall, p, storey, openings{
		north: []layout.Opening{{Left: -8, Right: -4, Head: 2.75}, {Left: 4, Right: 8, Head: 2.75}}, west: end, east: end,
	})
	upper := w.raised(storey)
	upper.room(roleShedWall, p, shedHeight-storey, openings{
		north: []layout.Opening{window(-11, -8), window(-2, 2), window(8, 11)},
	})
	upper.deck(plot{-11, 11, 9.25, 13})
	// The gaps in the roof let the light in, and a shell.
	for _, bay := range [...]plot{{-20, -13, 9, 24}, {-10, -2, 9, 24}, {2, 10, 9, 24}, {13, 20, 9, 24}} {
		w.Block(roleRoof, bay.box(shedHeight, shedHeight+slab))
	}
	s.containersAcross(-1.25, 14, 1)
}

func (s site) shedFloor() {
	gallery := s.apart()
	gallery.at(11, 10.625, west).Flight(roleStair, 1.375, storey)
	gallery.raised(storey).rail(plot{2, 11, 12.75, 13})
	for _, x := range [...]float64{2.5, 10.5} {
		gallery.Block(rolePillar, plot{x, x + 0.5, 12.5, 13}.box(0, storey-slab))
	}
	s.solid(roleRack, plot{6, 12, 16, 17}, 3.5)
	s.solid(roleRack, plot{10, 16, 20, 21}, 3.5)
	s.crate(15.375, 15.375)
	s.bigCrate(5, 22)
	s.spawns(cell{17, 22}, cell{12, 22})
	s.posts(cell{4, 18}, cell{17, 16}, cell{8, 22})
	s.raised(storey).posts(cell{9, 10}, cell{0, 10})
}

func (s site) backLot() {
	s.solid(roleTank, plot{25, 29, 13, 19}, 4.5)
	s.bigCrate(22, 22)
	s.barrier(plot{32, 35, 12, 12.5})
	s.spawns(cell{31, 15}, cell{33, 21}, cell{26, 21}, cell{29, 10})
	s.posts(cell{22, 10})
}
