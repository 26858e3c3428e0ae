package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/maps"
)

// The first slot of each kind of entity. The players' bodies begin at 0.
const (
	slotCards   = maxPlayers
	slotFlags   = slotCards + maxPlayers
	slotContest = slotFlags + 2
	slotPickups = slotContest + 1
	slotDoors   = slotPickups + maps.MaxPickups
	slotRovers  = slotDoors + maps.MaxDoors
	slots       = slotRovers + maps.MaxRovers
)

const (
	// Poses that the host sends.
	kindPlayer game.Kind = iota + 1
	kindCard
	kindFlag
	kindContest
	kindPickup
	kindDoor
	kindRover
	// Poses that the mirror adds.
	kindFigure
	kindHud
	kindView
	kindLap
	kindBall
	kindArc
	kindChassis
	// Cues that the mirror adds.
	kindMoved
	kindHandled
	kindShot
	kindImpact
	kindOwn
	// Cues that the host sends.
	kindHit
	kindHurt
	kindBlow
	kindKill
	kindNews
	kindTaken
	kindCall
)

// Positions are of the feet for a figure. Angles are radians: a yaw of 0 faces -Z. Team 1
// is red and team 2 blue. Capitalised names are constants, or begin those of a group.
var kinds = game.Kinds{
	// A player in the world: everyone is always here. The slot is the player, as it is of
	// their Card and their Figure. The generation changes at a spawn or a fall, and on
	// getting into a rover or out.
	kindPlayer: {Name: "Player", Fields: position(
		game.Direction("yaw", 9), game.Pitch("pitch", 8),
		game.Count("move", 5),    // a Move constant
		game.Heading("wall", 2),  // the yaw that faces the wall, in a wall-run, hang, climb or vault
		game.Count("weapon", 3),  // a Weapon constant
		game.Count("hands", 4),   // a Hands constant
		game.Count("cut", 3),     // a Cut constant: the katana's present or last
		game.Count("power", 3),   // the shots' worth of the last plasma ball, or 1 in a charged cut
		game.Counter("shots", 3), // the mirror turns its changes into Shot cues
		game.Count("rover", 2),   // the slot of the Rover, in MoveDrive and MoveRide: the position is then the seat
	)},
	// What changes seldom of a player in the world.
	kindCard: {Name: "Card", Fields: []game.Field{
		team("team"),
		game.Count("character", 3),
		game.Count("health", 3), // up to MaxHealth
		game.Flag("slowed"),     // the rail gun's arc is on them, or lingers
		game.Flag("overheated"), // their rail gun
		game.Flag("carrying"),   // the other team's flag
		// In a blade lock, how many clicks they are ahead. LockLead wins.
		game.Integer("lead", 5),
		// These three are of the last death, for as long as the move is MoveDown.
		game.Count("cause", 4),  // a Cause constant: CauseRail disintegrates
		game.Count("limb", 3),   // a Limb constant: what a katana took off
		game.Heading("fall", 6), // the yaw that the blow flew along
		// These are of this match.
		game.Count("captures", 6), game.Count("returns", 8), game.Count("kills", 10), game.Count("deaths", 10),
		{Name: "best", Bits: 16, Step: game.TickSeconds}, // seconds of their best timed run here, or 0
	}},
	// A team's flag, by the foot of its pole. While it is carried, that is the carrier's feet.
	// A timed run has none.
	kindFlag: {Name: "Flag", Fields: position(
		team("team"),
		game.Count("state", 2), // a Flag constant
		playerOrNobody("carrier"),
		game.Count("seconds", 4), // until a dropped one goes home
		game.Flag("guarded"),     // just knocked loose, and cannot be sent home yet
		game.Measure("homeX", 13, 3), game.Measure("homeY", 11, 3), game.Measure("homeZ", 13, 3),
	)},
	// The match, which is always there.
	kindContest: {Name: "Contest", Fields: []game.Field{
		game.Counter("round", 8),  // goes up with each new match
		game.Flag("timed"),        // the map is a timed run, and the rest means nothing
		game.Flag("over"),         // the result is up, and nothing does damage
		game.Flag("waiting"),      // for an opponent, with the clock stopped
		game.Count("seconds", 11), // left to play, or until the next match
		game.Count("goal", 4),     // the captures that win
		game.Count("red", 4), game.Count("blue", 4),
		team("leader"), // who is ahead, and so has won once it is over: 0 at a draw
	}},
	// A weapon on its rack, or a pack. The position is the floor beneath it.
	kindPickup: {Name: "Pickup", Fields: position(
		game.Count("item", 3), // a Weapon constant, or a Pack constant
		game.Flag("ready"),    // a rack always is
	)},
	// A door, by the middle of its threshold. It lies along X, and its two panels slide apart.
	kindDoor: {Name: "Door", Fields: spot(
		game.Measure("width", 7, 3), game.Measure("height", 7, 3),
		game.Field{Name: "open", Bits: 4, Step: 1.0 / doorTicks, Blend: game.Slide}, // 0 to 1
	)},
	// A rover, by the middle of the ground that it would rest on. Its slot is from 0, and the
	// Rover constants give its measures. It turns by yaw, then pitch, then roll: YXZ.
	kindRover: {Name: "Rover", Fields: position(
		game.Direction("yaw", 11), game.Measure("pitch", 9, 8), game.Measure("roll", 9, 8),
		playerOrNobody("driver"), playerOrNobody("passenger"),
		team("team"), // whose bay it has
	)},

	// What it takes to animate a player, the predicted one included.
	kindFigure: {Name: "Figure", Fields: exact(
		"vx", "vy", "vz",
		"speed",         // over the ground
		"moveSeconds",   // since the move began
		"moveProgress",  // 0 to 1 through a dash, tackle, wall-run, stumble or knock-down; else 0
		"handsSeconds",  // since the hands began what they do
		"handsProgress", // 0 to 1 through that, or towards a full charge or an overheat
		"wallSide",      // in a wall-run, -1 with the wall on the left and 1 on the right; else 0
	)},
	// The predicted player's weapons. Like View, it is absent while they only watch.
	kindHud: {Name: "Hud", Fields: exact(
		"weapon",
		"owned",                       // bit 0 is WeaponPlasma, and so on
		"loaded", "magazine", "spare", // shots, or for the rail gun seconds of arc
		"charge",             // the shots' worth that letting go of the plasma gun would fire, or 0
		"heat", "overheated", // the rail gun's, 0 to 1
		"dashReady", "tackleReady", // 0 when just used, 1 when ready
		"downSeconds", // left until the respawn, or 0
	)},
	// The predicted player's camera.
	kindView: {Name: "View", Fields: exact(
		"eyeHeight", // over the own body's feet, where shots leave from: it jumps, so ease it
		"pace",      // how far the sprint has built, 0 to 1
		"grounded",
		"ledge",   // the height of the ledge in a hang, climb or vault
		"flipped", // the second jump is spent
	)},
	// The predicted player's timed run, on a map that is one. The position is the next gate's.
	kindLap: {Name: "Lap", Fields: exact(
		"x", "y", "z",
		"gate", "gates", // how many have been passed, of how many
		"lesson",   // a Lesson constant: the move that it takes to reach the next gate
		"seconds",  // on the clock
		"finished", // the clock has stopped, and the player is soon back at the start
	)},
	// A plasma ball or a katana's wave in flight. The slot stays the same for one flight.
	kindBall: {Name: "Ball", Fields: exact(
		"x", "y", "z", "alongX", "alongY", "alongZ",
		"player", "weapon",
		"power",     // a ball's shots' worth; for a wave, its Cut constant
		"travelled", // metres from the eye that it left
	)},
	// A rail gun's arc, from the eye of the player who is its slot.
	kindArc: {Name: "Arc", Fields: exact(
		"x", "y", "z", "endX", "endY", "endZ", "normalX", "normalY", "normalZ",
		"struck", // a Struck constant
		"victim",
	)},
	// What it takes to animate the Rover of the same slot.
	kindChassis: {Name: "Chassis", Fields: exact(
		"vx", "vy", "vz",
		"speed", "skid", // ahead, and to the right
		"touching",                                         // how many wheels are on the ground
		"frontLeft", "frontRight", "rearLeft", "rearRight", // metres that each is above its rest
	)},

	// A player's move changes. For the predicted player this and the next three come in the
	// frame of the input. A landing is a change to MoveRun, MoveCrouch or MoveSlide with
	// fallSpeed above 0.
	kindMoved: {Name: "Moved", Fields: exact("x", "y", "z", "player", "move", "last", "fallSpeed")},
	// A player's hands begin something, with a weapon and, if that is the katana, a cut.
	kindHandled: {Name: "Handled", Fields: exact("x", "y", "z", "player", "hands", "last", "weapon", "cut", "power")},
	// Something leaves a weapon, from the player's eye or a rover's laser. A round or a bolt
	// lands at once, at the end, and has its Impact. A ball or a wave goes on as a Ball, at most
	// that far.
	kindShot: {Name: "Shot", Fields: exact("x", "y", "z", "endX", "endY", "endZ", "player", "weapon", "power")},
	// A round, a ball or a wave ends.
	kindImpact: {Name: "Impact", Fields: exact(
		"x", "y", "z", "normalX", "normalY", "normalZ", "player", "weapon", "power",
		"struck", // a Struck constant
		"victim",
	)},
	// Something that only the predicted player hears of. An Own constant says what, and what
	// the value is.
	kindOwn: {Name: "Own", Fields: exact("what", "value")},

	// The host confirms a hit, to whoever made it alone.
	kindHit: {Name: "Hit", Fields: []game.Field{
		player("player"), player("victim"),
		game.Count("damage", 3), // 0 for a tackle, and for the first of a rifle's two
		game.Count("cause", 4),
		game.Flag("lethal"),
	}},
	// A player is hit. It reaches that player alone.
	kindHurt: {Name: "Hurt", Fields: []game.Field{
		player("player"),
		game.Count("damage", 3), game.Count("cause", 4),
		game.Heading("bearing", 6), // the yaw that faces where it came from
	}},
	// Two players meet hand to hand, for all to see and hear.
	kindBlow: {Name: "Blow", Fields: spot(
		game.Count("blow", 3), // a Blow constant
		player("player"), player("victim"),
	)},
	// A player goes down.
	kindKill: {Name: "Kill", Fields: []game.Field{
		player("victim"), player("killer"),
		game.Count("cause", 4), game.Count("limb", 3), game.Heading("fall", 6), // as in Card
	}},
	// Something happens to a team's flag, where it then was.
	kindNews: {Name: "News", Fields: spot(
		game.Count("news", 2), // a News constant
		team("team"),          // whose flag
		playerOrNobody("player"),
	)},
	// A player takes a pack.
	kindTaken: {Name: "Taken", Fields: spot(player("player"), game.Count("item", 3))},
	// A line for the announcer, apart from News. One that names a player reaches them alone.
	kindCall: {Name: "Call", Fields: []game.Field{
		playerOrNobody("player"),
		game.Count("call", 3), // a Call constant
	}},
}

// The fields of kindPlayer after its position.
const (
	playerYaw = iota + 3
	playerPitch
	playerMove
	playerWall
	playerWeapon
	playerHands
	playerCut
	playerPower
	playerShots
	playerRover
	playerFields
)

// The other fields that code reads back from a pose or an event.
var (
	cardTeam        = kinds[kindCard].Index("team")
	doorOpen        = kinds[kindDoor].Index("open")
	roverYaw        = kinds[kindRover].Index("yaw")
	roverPitch      = kinds[kindRover].Index("pitch")
	roverRoll       = kinds[kindRover].Index("roll")
	roverDriver     = kinds[kindRover].Index("driver")
	chassisTouching = kinds[kindChassis].Index("touching")
	flagCarrier     = kinds[kindFlag].Index("carrier")
)

const (
	// addressee is where an event for one player names that player.
	addressee = 0
	// shotsWrap is where a pose's count of shots wraps.
	shotsWrap = 8
	// positionStep is the precision of a position.
	positionStep = 1.0 / 64
)

// position begins a layout with a point, to 1/64 m.
func position(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 16, 6), game.Measure("y", 14, 6), game.Measure("z", 16, 6)}, rest...)
}

// spot begins a layout with a point, to 1/8 m.
func spot(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 13, 3), game.Measure("y", 11, 3), game.Measure("z", 13, 3)}, rest...)
}

// exact is the fields of a layout that never meets the wire.
func exact(names ...string) []game.Field {
	fields := make([]game.Field, len(names))
	for i, name := range names {
		fields[i] = game.Exact(name)
	}
	return fields
}

func player(name string) game.Field         { return game.Count(name, 4) }
func playerOrNobody(name string) game.Field { return game.Integer(name, 5) }
func team(name string) game.Field           { return game.Count(name, 2) }
