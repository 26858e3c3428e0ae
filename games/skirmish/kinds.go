package skirmish

import "github.com/volley-game/volley/game"

const (
	// grenadesEach is a frag and a tactical one, which have burst before the next life.
	grenadesEach = 2
	maxClouds    = 8
)

// The first slot of each kind of entity. The players' bodies begin at 0. What a player
// has one of is in the slot that far after the first.
const (
	slotSentries = maxPlayers
	slotGrenades = slotSentries + maxPlayers
	slotStatus   = slotGrenades + grenadesEach*maxPlayers
	slotTally    = slotStatus + maxPlayers
	slotGunfire  = slotTally + maxPlayers
	slotContacts = slotGunfire + maxPlayers
	slotStrikes  = slotContacts + maxPlayers
	slotClouds   = slotStrikes + maxPlayers
	slotContest  = slotClouds + maxClouds
	slots        = slotContest + 1
)

const (
	// Poses that the host sends.
	kindPlayer game.Kind = iota + 1
	kindSentry
	kindGrenade
	kindStatus
	kindTally
	kindBlip
	kindStrike
	kindCloud
	kindContest
	// Poses that the mirror adds.
	kindHud
	kindView
	// Cues that the mirror adds.
	kindShot
	kindGunfire
	kindBounce
	// Cues that the host sends.
	kindHit
	kindHurt
	kindKill
	kindBurst
	kindEarned
	kindUsed
)

// Positions are of the feet for a figure or a sentry. Angles are radians: a yaw of 0
// faces -Z. A team is 1 or 2, or 0 when all play for themselves.
var kinds = game.Kinds{
	// A player in the world. The slot is the player. An enemy is here only while they
	// can be seen or heard, or are about to be. A body that is down stays until it
	// respawns, but cannot be shot.
	kindPlayer: {Name: "Player", Fields: position(
		game.Direction("yaw", 9), // of the aim, recoil included, as is the pitch
		game.Pitch("pitch", 8),
		game.Field{Name: "crouch", Bits: 4, Step: 1.0 / crouchTicks, Blend: game.Slide}, // 0 upright, 1 crouched
		game.Count("stance", 2),      // a Stance constant
		game.Count("hands", 3),       // a Hands constant
		game.Counter("shots", 3),     // the mirror turns its changes into Shot cues
		game.Count("gun", 3),         // in the hands: indexes Guns
		game.Count("attachments", 4), // the bits of Attachments
		game.Count("team", 2),
		game.Flag("armoured"),
		game.Flag("shielded"),   // nothing hurts, just after a spawn
		game.Heading("fall", 6), // while down, the yaw that the last blow flew along
	)},
	// A sentry gun, within SentryHalfWidth and SentryHeight. Its barrel is at SentryEye.
	kindSentry: {Name: "Sentry", Fields: position(
		game.Direction("yaw", 9),
		game.Pitch("pitch", 8),
		game.Counter("shots", 3), // the mirror turns its changes into Shot cues
		player("player"),         // whose it is
		game.Count("team", 2),
		share("health", 4),
		game.Flag("alert"), // it is after somebody
	)},
	// A grenade that has not burst. The mirror flies the player's own, so that it
	// leaves the hand at once.
	kindGrenade: {Name: "Grenade", Fields: position(
		game.Count("burst", 2), // a Burst constant
		player("player"),
		game.Count("team", 2),
		game.Counter("bounces", 2), // the mirror turns its changes into Bounce cues
	)},
	// The viewer's own, and nobody else's.
	kindStatus: {Name: "Status", Fields: []game.Field{
		game.Count("health", 7), // up to MaxHealth
		game.Count("armour", 6), // up to MaxArmour
		game.Count("team", 2),
		game.Flag("shielded"),
		share("blind", 5),             // how white a flash has left the view
		game.Count("streak", 7),       // kills in this life
		game.Count("rewards", 4),      // those held: bit n is Rewards[n]
		game.Count("radarSeconds", 5), // left of the own or a team mate's sweep
		game.Flag("swept"),            // an enemy's radar is up
		// The rest is of the last death. The killer is the player themselves after an
		// accident or a change of team.
		player("killer"),
		game.Count("cause", 4), // indexes Causes
		game.Count("killerHealth", 7),
		game.Heading("fall", 6),
	}},
	// The viewer's own counts since they took their place, rematches included.
	kindTally: {Name: "Tally", Fields: []game.Field{
		game.Count("shots", 24),
		game.Count("hits", 24), // shots of which any pellet hit
		game.Count("kills", 20),
		game.Count("headshots", 20), // kills, as is the next
		game.Count("knifings", 20),
		game.Count("deaths", 20),
		game.Count("damage", 28),
		game.Count("rewards", 16), // used
		game.Count("wins", 16),
		game.Count("bestStreak", 8),
		game.Count("bestRange", 8), // metres, of the longest kill by gun
		game.Count("seconds", 24),  // in the world
	}},
	// A mark on the minimap, where an enemy was: when they last fired without a
	// suppressor, or when the radar last swept.
	kindBlip: {Name: "Blip", Fields: []game.Field{
		game.Measure("x", 8, 0), game.Measure("y", 6, 0), game.Measure("z", 8, 0),
		player("player"),
		game.Flag("radar"),
		share("fresh", 2),        // falls from 1 towards 0
		game.Counter("shots", 3), // the mirror turns its changes into Gunfire cues
		game.Count("gun", 3),
	}},
	// The ground that a mortar strike is about to hit, or is hitting, out to StrikeRadius.
	kindStrike: {Name: "Strike", Fields: spot(
		player("player"),
		game.Count("team", 2),
		game.Flag("falling"), // the first shell has landed
	)},
	// A ball of smoke, at the size at which it blinds bots and sentries.
	kindCloud: {Name: "Cloud", Fields: spot(game.Measure("radius", 7, 3))},
	// The match, which is always there.
	kindContest: {Name: "Contest", Fields: []game.Field{
		game.Count("mode", 2),     // a Mode constant
		game.Counter("round", 8),  // goes up with each rematch
		game.Flag("over"),         // the end screen is up, and nothing does damage
		game.Flag("waiting"),      // for an opponent, with the clock stopped
		game.Count("seconds", 11), // left to play, or until the rematch
		game.Count("goal", 7),     // the kills that win
		// The kills of teams 1 and 2, or else of the best two players.
		game.Count("first", 8), game.Count("second", 8),
		// Who is ahead, and so has won once it is over. At a draw they are -1 and 0.
		playerOrNobody("leader"), game.Count("leadingTeam", 2),
	}},

	// The predicted player's own readouts, absent while they only watch.
	kindHud: {Name: "Hud", Fields: []game.Field{
		game.Count("gun", 3), game.Count("attachments", 4),
		game.Count("ammo", 8),
		game.Count("magazine", 8), // what a reload fills to; there is no end to the reserve
		game.Count("otherGun", 3), game.Count("otherAmmo", 8),
		game.Count("frags", 1), game.Count("tacticals", 1),
		game.Count("tactical", 2), // a Burst constant
		game.Count("hands", 3),    // a Hands constant
		game.Exact("progress"),    // of a reload, swap, knife or throw: above 0, up to 1
		game.Count("throwing", 2), // the Burst constant of a throw
		game.Flag("down"),
		game.Exact("downSeconds"), // left until the respawn
		game.Count("loadout", 15), // the one carried, as in Controls.Choice
		game.Flag("refit"),        // another Choice takes effect now, not in the next life
	}},
	// The predicted player's own camera, absent while they only watch.
	kindView: {Name: "View", Fields: []game.Field{
		game.Exact("eyeHeight"), // over the own body's feet
		// Add these to the controls' yaw and pitch. The next round leaves along the sum.
		game.Exact("recoilYaw"), game.Exact("recoilPitch"),
		game.Exact("sights"), // 0 at the hip, 1 fully aimed
		game.Exact("zoom"),   // magnification now
		game.Exact("spread"), // how far from the crosshair the next round may fly
		game.Exact("speed"),  // over the ground, in metres a second
	}},

	// One pellet, fired and landed. The position is the shooter's eye. Pellet 0 is the
	// one to flash and sound for.
	kindShot: {Name: "Shot", Fields: position(
		game.Exact("endX"), game.Exact("endY"), game.Exact("endZ"),
		game.Exact("normalX"), game.Exact("normalY"), game.Exact("normalZ"), // of what it struck
		player("player"),       // who fired, or whose sentry
		game.Count("from", 8),  // the slot of the shooter's pose
		game.Count("cause", 4), // indexes Causes: a gun, or the sentry
		game.Count("attachments", 4),
		game.Count("pellet", 4),
		game.Count("struck", 3), // a Struck constant
		game.Count("which", 8),  // the slot of the body or sentry struck
	)},
	// A shot that is heard and not seen, from about this position.
	kindGunfire: {Name: "Gunfire", Fields: position(game.Count("gun", 3))},
	// A grenade strikes something.
	kindBounce: {Name: "Bounce", Fields: position()},

	// The host confirms damage, to whoever did it alone: one for each victim of a shot.
	kindHit: {Name: "Hit", Fields: []game.Field{
		player("player"),
		game.Count("damage", 8), // 0 against a shield
		game.Count("struck", 3), // a Struck constant: the best that any pellet did
		game.Count("cause", 4),
		game.Flag("lethal"),
		game.Flag("armoured"),
	}},
	// A player is hurt. It reaches that player alone.
	kindHurt: {Name: "Hurt", Fields: []game.Field{
		player("player"),
		game.Count("damage", 8),
		game.Heading("bearing", 6), // the yaw that faces where it came from
	}},
	// A player goes down. The killer is the victim after an accident.
	kindKill: {Name: "Kill", Fields: []game.Field{
		player("victim"), player("killer"),
		game.Count("cause", 4), // indexes Causes
		game.Flag("headshot"),
		game.Count("streak", 7), // the killer's, with this kill
	}},
	// A grenade or a shell goes off, or a sentry breaks up.
	kindBurst: {Name: "Burst", Fields: spot(
		game.Count("burst", 2), // a Burst constant
		player("player"),       // whose it was
		game.Flag("wreck"),     // a sentry, which hurts nobody: burst means nothing then
	)},
	// A streak earns a reward. It reaches that player alone.
	kindEarned: {Name: "Earned", Fields: []game.Field{player("player"), game.Count("reward", 2)}},
	// A player uses a reward, which indexes Rewards.
	kindUsed: {Name: "Used", Fields: []game.Field{player("player"), game.Count("reward", 2), game.Count("team", 2)}},
}

// The fields that code reads back from a pose or an event.
var (
	playerCrouch      = kinds[kindPlayer].Index("crouch")
	playerStance      = kinds[kindPlayer].Index("stance")
	playerHands       = kinds[kindPlayer].Index("hands")
	playerShots       = kinds[kindPlayer].Index("shots")
	playerGun         = kinds[kindPlayer].Index("gun")
	playerAttachments = kinds[kindPlayer].Index("attachments")
	playerTeam        = kinds[kindPlayer].Index("team")
	playerArmoured    = kinds[kindPlayer].Index("armoured")
	playerShielded    = kinds[kindPlayer].Index("shielded")
	playerFall        = kinds[kindPlayer].Index("fall")
	sentryShots       = kinds[kindSentry].Index("shots")
	sentryPlayer      = kinds[kindSentry].Index("player")
	sentryTeam        = kinds[kindSentry].Index("team")
	grenadeBounces    = kinds[kindGrenade].Index("bounces")
	statusArmour      = kinds[kindStatus].Index("armour")
	statusTeam        = kinds[kindStatus].Index("team")
	statusShielded    = kinds[kindStatus].Index("shielded")
	statusFall        = kinds[kindStatus].Index("fall")
	blipShots         = kinds[kindBlip].Index("shots")
	blipFresh         = kinds[kindBlip].Index("fresh")
	blipGun           = kinds[kindBlip].Index("gun")
	burstKind         = kinds[kindBurst].Index("burst")
	burstPlayer       = kinds[kindBurst].Index("player")
	burstWreck        = kinds[kindBurst].Index("wreck")
)

const (
	// aimYaw and aimPitch are where a player's layout and a sentry's have their aim.
	aimYaw, aimPitch = 3, 4
	// addressee is where an event for one player names that player.
	addressee = 0
	// shotsWrap is where a pose's count of shots wraps.
	shotsWrap = 8
	// positionStep is the precision of a position.
	positionStep = 1.0 / 64
)

// position begins a layout with a point, to 1/64 m.
func position(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 13, 6), game.Measure("y", 12, 6), game.Measure("z", 13, 6)}, rest...)
}

// spot begins a layout with a point, to 1/8 m.
func spot(rest ...game.Field) []game.Field {
	return append([]game.Field{game.Measure("x", 10, 3), game.Measure("y", 9, 3), game.Measure("z", 10, 3)}, rest...)
}

func player(name string) game.Field         { return game.Count(name, 4) }
func playerOrNobody(name string) game.Field { return game.Integer(name, 5) }

// share is a number from 0 to 1.
func share(name string, bits uint8) game.Field {
	return game.Field{Name: name, Bits: bits, Step: 1 / float64(int(1)<<bits-1)}
}
