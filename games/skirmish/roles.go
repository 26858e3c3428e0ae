package skirmish

// The roles of the maps' pieces. Each is a box unless it says otherwise, and the pieces of
// one structure share a Group. A piece whose role is layout.Unseen is never drawn.
const (
	// roleFloor is the one slab under everything, with its top at y = 0. It is exactly
	// the ground that can be walked.
	roleFloor = "floor"
	// roleWall is an outer wall. Turns faces the middle.
	roleWall = "wall"
	// roleMarking is paint or paving on the floor: flat and not solid.
	roleMarking = "marking"
	// roleCrate is a cube of 1.25 or 2 m, alone or in a stack.
	roleCrate = "crate"
	// roleBarrier is a thin wall of cover, 1.25 m high: concrete in the harbour, stone in
	// the bazaar.
	roleBarrier = "barrier"
	// roleStair is one step, down to the floor. Turns is the way up.
	roleStair = "stair"
	// roleDeck is an upper floor, a balcony, a bridge or a flat roof that can be walked on.
	roleDeck = "deck"
	// roleRail is a solid parapet along a deck.
	roleRail   = "rail"
	rolePillar = "pillar"
	// roleRoomWall is a stretch of the wall of a building that can be entered, those over
	// doorways and round windows included, and roleRoof its flat lid.
	roleRoomWall = "roomWall"
	roleRoof     = "roof"
)

// The harbour's own.
const (
	// roleContainer is 6 by 2.5 by 2.5 m, each with a Group of its own. roleShell is one
	// side or the lid of one that is open at both ends.
	roleContainer = "container"
	roleShell     = "shell"
	// roleDock is the concrete platform in the middle, and roleRamp a wedge up to it.
	roleDock = "dock"
	roleRamp = "ramp"
	// The crane is four solid legs and, out of reach and not solid, its beams and its cabin.
	roleCraneLeg  = "craneLeg"
	roleCraneBeam = "craneBeam"
	roleCabin     = "cabin"
	// A lorry is a cab and a trailer, both down to the ground. Turns is the way it faces.
	roleCab     = "cab"
	roleTrailer = "trailer"
	// roleShedWall is roleRoomWall for the warehouse, and roleRack its loaded shelves.
	roleShedWall = "shedWall"
	roleRack     = "rack"
	// roleTank is a square-shouldered fuel tank.
	roleTank = "tank"
	// roleKerb is the low edge of the quay, where that side has no wall. Beyond it, and not
	// solid, are the water and a moored ship: a hull, a bridge and containers.
	roleKerb   = "kerb"
	roleWater  = "water"
	roleHull   = "hull"
	roleBridge = "bridge"
)

// The bazaar's own.
const (
	// roleHouse is a whole house that cannot be entered, with a flat roof.
	roleHouse = "house"
	// roleTower is the clock tower in the middle. roleDome sits on it or on a house, out of
	// reach and not solid: any dome or spire within its bounds.
	roleTower = "tower"
	roleDome  = "dome"
	// roleLintel spans an alley or a gate. Its underside is flat.
	roleLintel = "lintel"
	// roleTerrace is a raised street, solid to the ground.
	roleTerrace = "terrace"
	// A stall is a counter under an awning, which is cloth and not solid. Turns faces the
	// buyer.
	roleCounter = "counter"
	roleAwning  = "awning"
	// roleFountain is a stone basin, brim full. rolePlanter is one of earth.
	roleFountain = "fountain"
	rolePlanter  = "planter"
	// A palm's fronds are not solid, so they may be any shape.
	roleTrunk  = "trunk"
	roleFronds = "fronds"
	roleCart   = "cart"
)
