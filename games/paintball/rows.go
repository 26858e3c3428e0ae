package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// Positions are of the feet for a figure, of the centre for a target, and of
// the ground beneath for a pickup. Angles are radians: a yaw of 0 faces -Z.

// positionStep is the precision of a figure's position, as its row is tagged.
const positionStep = 1.0 / 64

// A player in the world. The slot is the player. A body that is down stays
// until it respawns, but cannot be shot.
type playerRow struct {
	At      geom.Vec   `wire:"point 13 11 /64"`
	Yaw     geom.Angle `wire:"direction 9"`
	Pitch   geom.Angle `wire:"pitch 7"`
	Stance  stance     `wire:"count 2"`   // a Stance constant
	Shots   uint8      `wire:"counter 3"` // the mirror turns its changes into Shot cues
	Hands   hands      `wire:"count 2"`   // a Hands constant
	Carrier uint8      `wire:"count 3"`   // the slider ridden, from 1; the position is already placed
}

// What changes seldom about a player in the world. Everyone gets everyone's,
// their own included.
type vitalsRow struct {
	Player game.Player `wire:"count 4"`
	Health uint8       `wire:"count 4"` // up to MaxHealth
	Mode   mode        `wire:"count 2"` // a Mode constant
	Bubble bool        // protected after a spawn
	Shield bool        // protected by the perk
	Fall   geom.Angle  `wire:"heading 6"` // while down, the yaw that the last shot flew along
}

// The viewer's own, and nobody else's.
type statusRow struct {
	Score, LevelPoints int32       `wire:"count 30"`
	ShieldSeconds      float64     `wire:"count 4"`   // left, rounded up
	BubbleSeconds      float64     `wire:"count 3"`   // left, rounded up
	Killer             game.Player `wire:"integer 5"` // while down, who did it; -1 is a hunter
}

// The hunt. It is absent when the room has turned levels off.
type levelRow struct {
	Number    uint16  // from 1
	Wanderers int     `wire:"count 6"` // still standing, as are the next two
	Hunters   int     `wire:"count 4"`
	Targets   int     `wire:"count 6"`
	NextIn    float64 `wire:"count 3"` // seconds until the next level; 0 while this one runs
}

// The match's clock. It is absent in a match that has no end.
type clockRow struct {
	Seconds float64 `wire:"count 13"` // left to play; 0 before and after
	Over    bool
}

// One of the two health packs. Its spot is always there.
type healthPackRow struct {
	At     geom.Vec `wire:"point 13 11 /64"`
	BackIn float64  `wire:"count 5"` // seconds; 0 while it can be taken
}

// A perk that waits to be taken.
type perkRow struct {
	At     geom.Vec `wire:"point 13 11 /64"`
	Perk   perk     `wire:"count 3"` // a Perk constant
	Secret bool     // inside a secret room: nothing of it may show outside
	Fading bool     // it vanishes within three seconds
}

// A hunter. One that is down lies there for DownSeconds.
type hunterRow struct {
	At      geom.Vec   `wire:"point 13 11 /64"`
	Yaw     geom.Angle `wire:"direction 7"`
	Pitch   geom.Angle `wire:"pitch 7"`    // of its last shot
	Stance  stance     `wire:"count 2"`    // a Stance constant
	Shots   uint8      `wire:"counter 3"`  // the mirror turns its changes into Shot cues
	ShotYaw geom.Angle `wire:"heading 11"` // of its last shot
	Health  uint8      `wire:"count 2"`    // up to HunterHealth
	Alert   bool       // it is after somebody, with its gun up
	Fall    geom.Angle `wire:"heading 6"` // while down, the yaw that the last shot flew along
}

// A wanderer. One that is down lies there for DownSeconds.
type wandererRow struct {
	At     geom.Vec   `wire:"point 13 11 /64"`
	Yaw    geom.Angle `wire:"direction 7"`
	Fall   geom.Angle `wire:"heading 6"` // while down, the yaw that the shot flew along
	Stance stance     `wire:"count 2"`   // a Stance constant
}

// A floating ball of TargetRadius. The mirror has already added the drift to
// the position: it follows from the last three fields, and so costs no bytes.
type targetRow struct {
	At           geom.Vec `wire:"point 13 11 /64"`
	Drifting     bool
	SwayX, SwayZ int8 `wire:"integer 3"`
	Phase        uint8
}

// What to add to the bounds of the pieces of one slider.
type sliderRow struct {
	At    geom.Vec
	Mover uint8 // Piece.Mover, which is also the pose's slot
}

// The predicted player's own readouts, absent while they only watch.
type hudRow struct {
	Ammo         uint8
	Magazine     uint8   // what a reload fills to
	Reload       float64 // progress from above 0 to 1; 0 when not reloading
	Sights, Down bool
	DownSeconds  float64 // left until the respawn
	Speed        float64 // over the ground, in metres a second
	WarpSeconds  float64 // left until the pads work again
	// Seconds left of each perk, in the order of the Perk constants.
	RapidFire, Shield, Sprinter, BigClip, DoubleJump float64
}

// A round, fired and landed. The position is the shooter's eye.
type shotRow struct {
	combat.Tracer
	Player game.Player // who fired; -1 is a hunter
	From   int         // the slot of the shooter's pose
	Struck struck      // a Struck constant
	Which  int         // the slot of the body or target struck, or the Piece.Mover
}

// The host confirms a hit, to the shooter alone.
type hitRow struct {
	Player  game.Player `wire:"count 4"`
	Struck  struck      `wire:"count 3"` // a Struck constant
	Lethal  bool
	Blocked bool // by a bubble or a shield
}

// A player is hit. It reaches that player alone.
type hurtRow struct {
	Player  game.Player `wire:"count 4"`
	Bearing geom.Angle  `wire:"heading 7"` // the yaw that faces where the round came from
	Blocked bool        // by a bubble or a shield
}

// A label to float at a spot, for the scorer alone. A level's points come
// with LevelCleared instead.
type scoreRow struct {
	At     geom.Vec    `wire:"point 10 8 /8"`
	Player game.Player `wire:"count 4"`
	Points int32       `wire:"integer 7 *25"` // below 0 for a miss
}

// A player goes down.
type killRow struct {
	Victim game.Player `wire:"count 4"`
	Killer game.Player `wire:"integer 5"` // -1 is a hunter
}

// A target breaks or an NPC goes down. The position is its middle.
type popRow struct {
	At     geom.Vec    `wire:"point 10 8 /8"`
	Player game.Player `wire:"count 4"` // who shot it
	Struck struck      `wire:"count 3"` // a Struck constant
}

type perkTakenRow struct {
	At     geom.Vec    `wire:"point 10 8 /8"`
	Player game.Player `wire:"count 4"`
	Perk   perk        `wire:"count 3"`
}

// A player takes a health pack.
type healedRow struct {
	At     geom.Vec    `wire:"point 10 8 /8"`
	Player game.Player `wire:"count 4"`
}

// A player warps from the pad at this position to the one at -x, -z.
type warpRow struct {
	At     geom.Vec    `wire:"point 10 8 /8"`
	Player game.Player `wire:"count 4"`
}

// The arena is clear, and everyone in it gets the points.
type levelClearedRow struct {
	Number  uint16
	Points  int32  `wire:"count 10"`
	Winners uint16 // a bit for each player who scored most in it; none if nobody scored
	Best    int32  `wire:"count 30"` // what they scored
}
