package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// Positions are of the feet for a figure or a sentry. Angles are radians: a yaw of 0
// faces -Z. A team is 1 or 2, or 0 when all play for themselves.

// positionStep is the precision of a figure's position, as its row is tagged.
const positionStep = 1.0 / 64

// A player in the world. The slot is the player. An enemy is here only while they
// can be seen or heard, or are about to be. A body that is down stays until it
// respawns, but cannot be shot.
type playerRow struct {
	At          geom.Vec    `wire:"point 13 12 /64"`
	Yaw         geom.Angle  `wire:"direction 9"` // of the aim, recoil included, as is the pitch
	Pitch       geom.Angle  `wire:"pitch 8"`
	Crouch      float64     `wire:"count 4 /8 slide"` // 0 upright, 1 crouched, in steps of a tick
	Stance      stance      `wire:"count 2"`          // a Stance constant
	Hands       hands       `wire:"count 3"`          // a Hands constant
	Shots       uint8       `wire:"counter 3"`        // the mirror turns its changes into Shot cues
	Gun         int         `wire:"count 3"`          // in the hands: indexes Guns
	Attachments attachments `wire:"count 4"`          // the bits of Attachments
	Team        uint8       `wire:"count 2"`
	Armoured    bool        // or so fresh from a spawn as to take half damage
	Shielded    bool        // nothing hurts, just after a spawn
	Fall        geom.Angle  `wire:"heading 6"` // while down, the yaw that the last blow flew along
}

// A sentry gun, within SentryHalfWidth and SentryHeight. Its barrel is at SentryEye.
type sentryRow struct {
	At     geom.Vec    `wire:"point 13 12 /64"`
	Yaw    geom.Angle  `wire:"direction 9"`
	Pitch  geom.Angle  `wire:"pitch 8"`
	Shots  uint8       `wire:"counter 3"` // the mirror turns its changes into Shot cues
	Player game.Player `wire:"count 4"`   // whose it is
	Team   uint8       `wire:"count 2"`
	Health float64     `wire:"count 4 /15"`
	Alert  bool        // it is after somebody
}

// A grenade that has not burst. The mirror flies the player's own, so that it
// leaves the hand at once.
type grenadeRow struct {
	At      geom.Vec    `wire:"point 13 12 /64"`
	Burst   burst       `wire:"count 2"` // a Burst constant
	Player  game.Player `wire:"count 4"`
	Team    uint8       `wire:"count 2"`
	Bounces uint8       `wire:"counter 2"` // the mirror turns its changes into Bounce cues
}

// The viewer's own, and nobody else's.
type statusRow struct {
	Health       uint8 `wire:"count 7"` // up to MaxHealth
	Armour       uint8 `wire:"count 6"` // up to MaxArmour
	Team         uint8 `wire:"count 2"`
	Shielded     bool
	Blind        float64 `wire:"count 5 /31"` // how white a flash has left the view
	Streak       uint8   `wire:"count 7"`     // kills in this life
	Rewards      uint8   `wire:"count 4"`     // those held: bit n is Rewards[n]
	RadarSeconds float64 `wire:"count 5"`     // left of the own or a team mate's sweep
	Swept        bool    // an enemy's radar is up
	// The rest is of the last death. The killer is the player themselves after an
	// accident or a change of team.
	Killer       game.Player `wire:"count 4"`
	Cause        cause       `wire:"count 4"` // indexes Causes
	KillerHealth uint8       `wire:"count 7"`
	Fall         geom.Angle  `wire:"heading 6"`
}

// A mark on the minimap, where an enemy was: when they last fired without a
// suppressor, or when the radar last swept.
type blipRow struct {
	At     geom.Vec    `wire:"point 8 6"`
	Player game.Player `wire:"count 4"`
	Radar  bool
	Fresh  float64 `wire:"count 2 /3"` // falls from 1 towards 0
	Shots  uint8   `wire:"counter 3"`  // the mirror turns its changes into Gunfire cues
	Gun    int     `wire:"count 3"`
}

// The ground that a mortar strike is about to hit, or is hitting, out to StrikeRadius.
type strikeRow struct {
	At      geom.Vec    `wire:"point 10 9 /8"`
	Player  game.Player `wire:"count 4"`
	Team    uint8       `wire:"count 2"`
	Falling bool        // the first shell has landed
}

// A ball of smoke, at the size at which it blinds bots and sentries.
type cloudRow struct {
	At     geom.Vec `wire:"point 10 9 /8"`
	Radius float64  `wire:"measure 7 /8"`
}

// The match, which is always there.
type contestRow struct {
	Mode        mode `wire:"count 2"` // a Mode constant
	Over        bool // the end screen is up, and nothing does damage
	Waiting     bool // for an opponent, with the clock stopped
	WarmUp      bool // or its countdown
	SuddenDeath bool
	Seconds     float64 `wire:"count 13"` // left to play, or 0 while no clock runs
	Goal        int32   `wire:"count 8"`  // the kills that win
	// The kills of teams 1 and 2, or else of the best two players.
	First, Second int32 `wire:"count 8"`
	// Who is ahead, and so has won once it is over. At a draw they are -1 and 0.
	Leader      game.Player `wire:"integer 5"`
	LeadingTeam uint8       `wire:"count 2"`
}

// The predicted player's own readouts, absent while they only watch.
type hudRow struct {
	Gun              int
	Attachments      attachments
	Ammo             uint8
	Magazine         uint8 // what a reload fills to; there is no end to the reserve
	OtherGun         int
	OtherAmmo        uint8
	Frags, Tacticals bool
	Tactical         burst   // a Burst constant
	Hands            hands   // a Hands constant
	Progress         float64 // of a reload, swap, knife or throw: above 0, up to 1
	Throwing         burst   // the Burst constant of a throw
	Down             bool
	DownSeconds      float64 // left until the respawn
	Loadout          loadout // the one carried, as in Controls.Choice
	Refit            bool    // another Choice takes effect now, not in the next life
}

// The predicted player's own camera, absent while they only watch.
type viewRow struct {
	EyeHeight float64 // over the own body's feet
	// Add these to the controls' yaw and pitch. The next round leaves along the sum.
	RecoilYaw, RecoilPitch float64
	Sights                 float64 // 0 at the hip, 1 fully aimed
	Zoom                   float64 // magnification now
	Spread                 float64 // how far from the crosshair the next round may fly
	Speed                  float64 // over the ground, in metres a second
}

// One pellet, fired and landed. The position is the shooter's eye. Pellet 0 is the
// one to flash and sound for.
type shotRow struct {
	combat.Tracer
	Player      game.Player // who fired, or whose sentry
	From        int         // the slot of the shooter's pose
	Cause       cause       // indexes Causes: a gun, or the sentry
	Attachments attachments
	Pellet      int
	Struck      struck // a Struck constant
	Which       int    // the slot of the body or sentry struck
}

// A shot that is heard and not seen, from about this position.
type gunfireRow struct {
	At  geom.Vec
	Gun int
}

// A grenade strikes something.
type bounceRow struct{ At geom.Vec }

// The host confirms damage, to whoever did it alone: one for each victim of a shot.
type hitRow struct {
	Player           game.Player `wire:"count 4"`
	Damage           int         `wire:"count 8"` // 0 against a shield
	Struck           struck      `wire:"count 3"` // a Struck constant: the best that any pellet did
	Cause            cause       `wire:"count 4"`
	Lethal, Armoured bool
}

// A player is hurt. It reaches that player alone.
type hurtRow struct {
	Player  game.Player `wire:"count 4"`
	Damage  int         `wire:"count 8"`
	Bearing geom.Angle  `wire:"heading 6"` // the yaw that faces where it came from
}

// A player goes down. The killer is the victim after an accident.
type killRow struct {
	Victim, Killer game.Player `wire:"count 4"`
	Cause          cause       `wire:"count 4"` // indexes Causes
	Headshot       bool
	Streak         uint8 `wire:"count 7"` // the killer's, with this kill
}

// A grenade or a shell goes off, or a sentry breaks up.
type burstRow struct {
	At     geom.Vec    `wire:"point 10 9 /8"`
	Burst  burst       `wire:"count 2"` // a Burst constant
	Player game.Player `wire:"count 4"` // whose it was
	Wreck  bool        // a sentry, which hurts nobody: burst means nothing then
}

// A streak earns a reward. It reaches that player alone.
type earnedRow struct {
	Player game.Player `wire:"count 4"`
	Reward reward      `wire:"count 2"`
}

// A player uses a reward, which indexes Rewards.
type usedRow struct {
	Player game.Player `wire:"count 4"`
	Reward reward      `wire:"count 2"`
	Team   uint8       `wire:"count 2"`
}

func (r *playerRow) side(slot int) side { return side{game.Player(slot), r.Team} }

func (r *sentryRow) side() side { return side{r.Player, r.Team} }
