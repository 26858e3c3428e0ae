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
