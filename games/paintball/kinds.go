package paintball

import "github.com/volley-game/volley/game"

const (
	maxLevelHunters = 4
	maxHunters      = 8
	maxWanderers    = 32
	maxTargets      = 32
	maxPickups      = 16
	healthPacks     = 2
)

// The first slot of each kind of entity. The players' bodies begin at 0.
const (
	slotVitals    = maxPlayers
	slotStatus    = slotVitals + maxPlayers
	slotTally     = slotStatus + maxPlayers
	slotLevel     = slotTally + maxPlayers
	slotPacks     = slotLevel + 1
	slotPerks     = slotPacks + healthPacks
	slotHunters   = slotPerks + maxPickups
	slotWanderers = slotHunters + maxHunters
	slotTargets   = slotWanderers + maxWanderers
	slots         = slotTargets + maxTargets
)

const (
	// Poses that the host sends.
	kindPlayer game.Kind = iota + 1
	kindVitals
	kindStatus
	kindTally
	kindLevel
	kindHealthPack
	kindPerk
	kindHunter
	kindWanderer
	kindTarget
	// Poses that the mirror adds.
	kindSlider
	kindHud
	// Cues.
	kindShot
	kindHit
	kindHurt
	kindScore
	kindKill
	kindPop
	kindPerkTaken
	kindHealed
	kindWarp
	kindLevelCleared
)

// Positions are of the feet for a figure, of the centre for a target, and of
// the ground beneath for a pickup. Angles are radians: a yaw of 0 faces -Z.
var kinds = game.Kinds{
	// A player in the world. The slot is the player. A body that is down stays
	// until it respawns, but cannot be shot.
	kindPlayer: {Name: "Player", Fields: position(
		game.Direction("yaw", 9),
		game.Pitch("pitch", 7),
		game.Count("stance", 2),  // a Stance constant
		game.Counter("shots", 3), // the mirror turns its changes into Shot cues
		game.Count("hands", 2),   // a Hands constant
		game.Count("carrier", 3), // the slider ridden, from 1; the position is already placed
	)},
	// What changes seldom about a player in the world. Everyone gets everyone's,
	// their own included.
	kindVitals: {Name: "Vitals", Fields: []game.Field{
		player("player"),
		game.Count("health", 4), // up to MaxHealth
		game.Count("mode", 2),   // a Mode constant
		game.Flag("bubble"),     // protected after a spawn
		game.Flag("shield"),     // protected by the perk
		game.Heading("fall", 6), // while down, the yaw that the last shot flew along
	}},
	// The viewer's own, and nobody else's.
	kindStatus: {Name: "Status", Fields: []game.Field{
		game.Count("score", 30),
		game.Count("shieldSeconds", 4), // left, rounded up
		game.Count("bubbleSeconds", 3), // left, rounded up
		playerOrNobody("killer"),       // while down, who did it; -1 is a hunter
	}},
	// The viewer's own counts in this match, a few times a second.
	kindTally: {Name: "Tally", Fields: []game.Field{
		game.Count("shots", 24),
		game.Count("hits", 24), // the rest of the shots are misses
		game.Count("targets", 20),
		game.Count("wanderers", 20),
		game.Count("hunters", 20),
		game.Count("kills", 20),
		game.Count("deaths", 20),
		game.Count("bestStreak", 16), // hits in a row
		game.Count("bestRange", 8),   // metres, of the longest hit
		game.Count("walked", 24),     // metres
		game.Count("jumps", 20),
		game.Count("reloads", 20),
		game.Count("seconds", 24),        // in the world
		game.Count("sightedSeconds", 24), // looking through the sights
	}},
	// The hunt. It is absent when the room has turned levels off.
	kindLevel: {Name: "Level", Fields: []game.Field{
		game.Count("number", 16),   // from 1
		game.Count("wanderers", 6), // still standing, as are the next two
		game.Count("hunters", 4),
		game.Count("targets", 6),
		game.Count("nextIn", 3), // seconds until the next level; 0 while this one runs
	}},
	// One of the two health packs. Its spot is always there.
	kindHealthPack: {Name: "HealthPack", Fields: position(
		game.Count("backIn", 5), // seconds; 0 while it can be taken
	)},
	// A perk that waits to be taken.
	kindPerk: {Name: "Perk", Fields: position(
		game.Count("perk", 3), // a Perk constant
		game.Flag("secret"),   // inside a secret room: nothing of it may show outside
		game.Flag("fading"),   // it vanishes within three seconds
	)},
	// A hunter. One that is down lies there for DownSeconds.
	kindHunter: {Name: "Hunter", Fields: position(
		game.Direction("yaw", 7),
		game.Pitch("pitch", 7),      // of its last shot
		game.Count("stance", 2),     // a Stance constant
		game.Counter("shots", 3),    // the mirror turns its changes into Shot cues
		game.Heading("shotYaw", 11), // of its last shot
		game.Count("health", 2),     // up to HunterHealth
		game.Flag("alert"),          // it is after somebody, with its gun up
		game.Heading("fall", 6),     // while down, the yaw that the last shot flew along
	)},
	// A wanderer. One that is down lies there for DownSeconds.
	kindWanderer: {Name: "Wanderer", Fields: position(
		game.Direction("yaw", 7),
		game.Heading("fall", 6), // while down, the yaw that the shot flew along
		game.Count("stance", 2), // a Stance constant
	)},
	// A floating ball of TargetRadius. The mirror has already added the drift to
	// the position: it follows from the last three fields, and so costs no bytes.
	kindTarget: {Name: "Target", Fields: position(
		game.Flag("drifting"),
		game.Integer("swayX", 3), game.Integer("swayZ", 3), game.Count("phase", 8),
	)},

	// What to add to the bounds of the pieces of one slider.
	kindSlider: {Name: "Slider", Fields: position(
		game.Count("mover", 3), // Piece.Mover, which is also the pose's slot
	)},
	// The predicted player's own readouts, absent while they only watch.
	kindHud: {Name: "Hud", Fields: []game.Field{
		game.Count("ammo", 6),
		game.Count("magazine", 6), // what a reload fills to
		game.Exact("reload"),      // progress from above 0 to 1; 0 when not reloading
		game.Flag("sights"),
		game.Flag("down"),
		game.Exact("downSeconds"), // left until the respawn
		game.Exact("speed"),       // over the ground, in metres a second
		game.Exact("warpSeconds"), // left until the pads work again
		// Seconds left of each perk, in the order of the Perk constants.
		game.Exact("rapidFire"), game.Exact("shield"), game.Exact("sprinter"), game.Exact("bigClip"), game.Exact("doubleJump"),
	}},

	// A round, fired and landed. The position is the shooter's eye.
	kindShot: {Name: "Shot", Fields: position(
		game.Exact("endX"), game.Exact("endY"), game.Exact("endZ"),
		game.Exact("normalX"), game.Exact("normalY"), game.Exact("normalZ"), // of what it struck
		playerOrNobody("player"), // who fired; -1 is a hunter
		game.Count("from", 8),    // the slot of the shooter's pose
		game.Count("struck", 3),  // a Struck constant
		game.Count("which", 8),   // the slot of the body or target struck, or the Piece.Mover
	)},
	// The host confirms a hit, to the shooter alone.
	kindHit: {Name: "Hit", Fields: []game.Field{
		player("player"),
		game.Count("struck", 3), // a Struck constant
		game.Flag("lethal"),
		game.Flag("blocked"), // by a bubble or a shield
	}},
	// A player is hit. It reaches that player alone.
	kindHurt: {Name: "Hurt", Fields: []game.Field{
		player("player"),
		game.Heading("bearing", 7), // the yaw that faces where the round came from
		game.Flag("blocked"),       // by a bubble or a shield
	}},
	// A label to float at a spot, for the scorer alone. A level's points come
	// with LevelCleared instead.
	kindScore: {Name: "Score", Fields: spot(
		player("player"),
		game.Field{Name: "points", Bits: 7, Step: 25, Signed: true}, // below 0 for a miss
	)},
	// A player goes down.
	kindKill: {Name: "Kill", Fields: []game.Field{
		player("victim"),
		playerOrNobody("killer"), // -1 is a hunter
	}},
	// A target breaks or an NPC goes down. The position is its middle.
	kindPop: {Name: "Pop", Fields: spot(
		player("player"),        // who shot it
		game.Count("struck", 3), // a Struck constant
	)},
	// A player takes a perk.
	kindPerkTaken: {Name: "PerkTaken", Fields: spot(player("player"), game.Count("perk", 3))},
	// A player takes a health pack.
	kindHealed: {Name: "Healed", Fields: spot(player("player"))},
	// A player warps from the pad at this position to the one at -x, -z.
	kindWarp: {Name: "Warp", Fields: spot(player("player"))},
	// The arena is clear, and everyone in it gets the points.
	kindLevelCleared: {Name: "LevelCleared", Fields: []game.Field{
		game.Count("number", 16),
		game.Count("points", 10),
	}},
}

// The fields that code reads back from a pose or an event.
var (
	playerPitch    = kinds[kindPlayer].Index("pitch")
	playerStance   = kinds[kindPlayer].Index("stance")
	playerShots    = kinds[kindPlayer].Index("shots")
	playerCarrier  = kinds[kindPlayer].Index("carrier")
	vitalsPlayer   = kinds[kindVitals].Index("player")
	vitalsMode     = kinds[kindVitals].Index("mode")
	statusShield   = kinds[kindStatus].Index("shieldSeconds")
	hunterPitch    = kinds[kindHunter].Index("pitch")
	hunterStance   = kinds[kindHunter].Index("stance")
	hunterShots    = kinds[kindHunter].Index("shots")
	hunterShotYaw  = kinds[kindHunter].Index("shotYaw")
	wandererStance = kinds[kindWanderer].Index("stance")
	targetSwayX    = kinds[kindTarget].Index("swayX")
	targetSwayZ    = kinds[kindTarget].Index("swayZ")
	targetPhase    = kinds[kindTarget].Index("phase")
	hitPlayer      = kinds[kindHit].Index("player")
	hurtPlayer     = kinds[kindHurt].Index("player")
	scorePlayer    = kinds[kindScore].Index("player")
	warpPlayer     = kinds[kindWarp].Index("player")
)

// figureYaw is where every figure's layout has its yaw.
const figureYaw = 3

// positionStep is the precision of a position.
const positionStep = 1.0 / 64

// position begins a layout with a point, to 1/64 m.
func position(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 13, 6), game.Measure("y", 11, 6), game.Measure("z", 13, 6)}, rest...)
}

// spot begins a layout with a point, to 1/8 m.
func spot(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 10, 3), game.Measure("y", 8, 3), game.Measure("z", 10, 3)}, rest...)
}

func player(name string) game.Field         { return game.Count(name, 4) }
func playerOrNobody(name string) game.Field { return game.Integer(name, 5) }
