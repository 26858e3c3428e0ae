package paintball

import "github.com/volley-game/volley/game/layout"

// The roles of the arena's pieces. Each is a box unless it says otherwise. The
// solid pieces are exactly the colliders.
const (
	// roleFloor is the one slab under everything, with its top at y = 0.
	roleFloor = "floor"
	// roleWall is one of the four outer walls. Turns faces the middle.
	roleWall = "wall"
	// roleCrate is a crate of 1 to 4 m, alone or in a stack. The outside of a
	// secret room is a crate that is not solid, and must be drawn like any other.
	roleCrate = "crate"
	// roleBunker is a long, thin wall of cover, waist high or head high.
	roleBunker = "bunker"
	// roleSlider is cover that moves: see Piece.Mover.
	roleSlider = "slider"
	// roleTrack is the strip of floor that a slider sweeps. It is flat and not solid.
	roleTrack = "track"
	// roleRamp is a wedge, and rolePlatform the block that some ramps lead up to.
	roleRamp     = "ramp"
	rolePlatform = "platform"
	// An arch is two posts and a lintel.
	rolePost   = "post"
	roleLintel = "lintel"
	// roleRoomWall is a stretch of the wall of a room with no lid.
	roleRoomWall = "roomWall"

	// The house is stretches of wall, those over its doorways and round its
	// windows included, under a roof of two wedges with a chimney. Turns of a wall
	// faces outwards. Its yard is flat and not solid.
	roleHouseWall = "houseWall"
	roleRoof      = "roof"
	roleChimney   = "chimney"
	roleYard      = "yard"
	// roleFence is one panel. The gaps between panels pass a round.
	roleFence = "fence"
	// The tree's canopy is leaves: it is not solid, so it may be any shape.
	roleTrunk  = "trunk"
	roleCanopy = "canopy"

	// The balcony is a deck on pillars, with a rail and two flights of stairs.
	// Each stair is one step, down to the floor, and Turns is the way up.
	roleDeck   = "deck"
	rolePillar = "pillar"
	roleRail   = "rail"
	roleStair  = "stair"

	// rolePad is a warp pad: flat and not solid. Pads that lead to each other
	// share a Group.
	rolePad = "pad"

	// roleLining is the inside of a secret room, to be drawn inside out and not
	// solid. Turns faces the side that players walk through.
	roleLining = "lining"
	// roleUnseen is a collider that is never drawn: a secret room's walls and lid,
	// the barrier above the outer walls, and the wedge that feet take up the stairs.
	roleUnseen = layout.Unseen
)
