package maps

// The roles of the maps' pieces. Each is a box, and the pieces of one building share a
// Group. The street is at y = 0 and has no piece. One whose role is plan.Unseen is never
// drawn. On skyline, red has the half where z is above 0, and blue its mirror image.

// Buildings, which go down to the street. The top is the roof that is run on.
const (
	// roleTower is a team's own.
	roleTower = "tower"
	// Each route has its own roofs, so that they can be told apart by colour.
	roleHighRoof   = "highRoof"
	roleMiddleRoof = "middleRoof"
	roleLowRoof    = "lowRoof"
	rolePlaza      = "plaza"
	// roleAnnex is a lower roof under a gap, which catches a miss.
	roleAnnex = "annex"
	// roleBlock rises well above the roofs around it, and the routes go round it.
	roleBlock = "block"
)

// What the moves are made on. These are the pieces to paint in the runners' signal colour.
const (
	// roleLedge is a block to climb, alone or as a rung of a ladder of them.
	roleLedge = "ledge"
	// roleRunWall is the thin facing of a block, along which a wall-run goes.
	roleRunWall = "runWall"
	// roleSign hangs 1.2 m over a roof, to be slid under, between two of rolePost. It is
	// thin along Z.
	roleSign = "sign"
	rolePost = "post"
	// roleDuct is long and 1 m high, to be vaulted.
	roleDuct = "duct"
	// roleBeam is a narrow girder over the plaza, and roleBridge a walkway between two roofs.
	roleBeam   = "beam"
	roleBridge = "bridge"
	// roleStair is one step. Turns is the way up.
	roleStair = "stair"
	// roleTakeOff is paint along an edge that is jumped from: flat and not solid.
	roleTakeOff = "takeOff"
	// roleArrow is paint that points the way of Turns: flat and not solid.
	roleArrow = "arrow"
)

// What stands on the roofs, all of it solid but the aerials.
const (
	roleParapet = "parapet"
	// roleHut is the head of a stairwell, with a door.
	roleHut = "hut"
	// roleCooler is an air conditioner with a fan on top.
	roleCooler = "cooler"
	// roleTank is a square-shouldered water tank.
	roleTank = "tank"
	// roleSkylight and roleSolar are low enough to run over.
	roleSkylight = "skylight"
	roleSolar    = "solar"
	// rolePlanter is a trough of earth. What grows in it is not solid, and any shape.
	rolePlanter = "planter"
	roleCrate   = "crate"
	// roleAerial is a mast: any shape within its bounds.
	roleAerial = "aerial"
	// roleBillboard stands on a block, out of reach. It is thin along Z.
	roleBillboard = "billboard"
	// roleClock is the landmark in the middle of the plaza: a square column, with a face on
	// each side of its top.
	roleClock = "clock"
)

// What the rules use.
const (
	// roleBase is the ring round a flag's stand, and roleSpawn the pad under a spawn: flat
	// and not solid.
	roleBase  = "base"
	roleSpawn = "spawn"
	// roleArmoury is the plinth that the racks stand on. roleRack is not solid.
	roleArmoury = "armoury"
	roleRack    = "rack"
	// roleGate is an arch to run through, the way of Turns, and roleDummy the padded figure
	// that ends a timed run. Neither is solid.
	roleGate  = "gate"
	roleDummy = "dummy"
)

// The crater's own. Its bases stand on level ground at y = 0. Pebbles, the sky and the
// mountains beyond the wall are the page's.
const (
	// roleGround is the one piece with a grid.
	roleGround = "ground"
	// roleBoulder is a rock that fills its box, but for rounded corners. Its foot is buried.
	roleBoulder = "boulder"
	// roleCraterRim is not solid: its plan is the square round a crater's or a pit's rim.
	roleCraterRim = "craterRim"
	// roleLamp marks each side of a ramp's lip, and is not solid.
	roleLamp = "lamp"
	// The crossings are roleSpan between two of roleRail, a roleSlab that juts out on each
	// side of the long jump, and three of roleStone, which are columns from the rille's floor.
	roleSpan  = "span"
	roleRail  = "rail"
	roleSlab  = "slab"
	roleStone = "stone"

	// The hall is square, and its walls are seen from both sides. roleDome sits on its roof:
	// half a spheroid, which unseen boxes make solid.
	roleHallWall  = "hallWall"
	roleHallRoof  = "hallRoof"
	roleDome      = "dome"
	roleMezzanine = "mezzanine"
	// roleTube is one side or the lid of a tube.
	roleTube       = "tube"
	roleModuleWall = "moduleWall"
	roleModuleRoof = "moduleRoof"
	// roleFloor is the deck indoors, and roleBay where a rover parks: flat and not solid.
	roleFloor = "floor"
	roleBay   = "bay"
	// On rolePad stands roleShuttle, a fuselage that faces the way of Turns, with one
	// roleWing right through it.
	rolePad     = "pad"
	roleShuttle = "shuttle"
	roleWing    = "wing"
	// roleMast carries floodlights, or else roleDish, which is not solid.
	roleMast = "mast"
	roleDish = "dish"
	// roleWreck is a crashed lander.
	roleWreck = "wreck"
)
