package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Positions are of the feet for a figure. Angles are radians: a yaw of 0 faces -Z. Team 1
// is red and team 2 blue. Capitalised names are constants, or begin those of a group.

// positionStep is the precision of a figure's position, as its row is tagged.
const positionStep = 1.0 / 64

// A player in the world: everyone is always here. The slot is the player, as it is of
// their Card and their Figure. The generation changes at a spawn or a fall, and on
// getting into a rover or out.
type playerRow struct {
	At     geom.Vec     `wire:"point 16 14 /64"`
	Yaw    geom.Angle   `wire:"direction 9"`
	Pitch  geom.Angle   `wire:"pitch 8"`
	Move   parkour.Move `wire:"count 5"`   // a Move constant
	Wall   geom.Angle   `wire:"heading 2"` // the yaw that faces the wall, in a wall-run, hang, climb or vault
	Weapon arms.Weapon  `wire:"count 3"`   // a Weapon constant
	Hands  arms.Hands   `wire:"count 4"`   // a Hands constant
	Cut    arms.Cut     `wire:"count 3"`   // a Cut constant: the katana's present or last
	Power  uint8        `wire:"count 3"`   // the shots' worth of the last plasma ball, or 1 in a charged cut
	Shots  uint8        `wire:"counter 3"` // the mirror turns its changes into Shot cues
	Rover  uint8        `wire:"count 2"`   // the slot of the Rover, in MoveDrive and MoveRide: the position is then the seat
}

// What changes seldom of a player in the world.
type cardRow struct {
	Team       uint8 `wire:"count 2"`
	Character  uint8 `wire:"count 3"`
	Health     uint8 `wire:"count 3"` // up to MaxHealth
	Slowed     bool  // the rail gun's arc is on them, or lingers
	Overheated bool  // their rail gun
	Carrying   bool  // the other team's flag
	// In a blade lock, how many clicks they are ahead. LockLead wins.
	Lead int8 `wire:"integer 5"`
	// These three are of the last death, for as long as the move is MoveDown.
	Cause cause      `wire:"count 4"`   // a Cause constant: CauseRail disintegrates
	Limb  limb       `wire:"count 3"`   // a Limb constant: what a katana took off
	Fall  geom.Angle `wire:"heading 6"` // the yaw that the blow flew along
	// These are of this match.
	Captures      uint32  `wire:"count 6"`
	Returns       uint32  `wire:"count 8"`
	Kills, Deaths int32   `wire:"count 10"`
	Best          float64 `wire:"count 16 /60"` // seconds of their best timed run here, or 0
}

// A team's flag, by the foot of its pole. While it is carried, that is the carrier's feet.
// A timed run has none.
type flagRow struct {
	At      geom.Vec    `wire:"point 16 14 /64"`
	Team    uint8       `wire:"count 2"`
	State   flagState   `wire:"count 2"` // a Flag constant
	Carrier game.Player `wire:"integer 5"`
	Seconds float64     `wire:"count 4"` // until a dropped one goes home
	Guarded bool        // just knocked loose, and cannot be sent home yet
	Home    geom.Vec    `wire:"point 13 11 /8"`
}

// The match, which is always there.
type contestRow struct {
	Timed       bool // the map is a timed run, which has no goal or teams
	Over        bool // the result is up, and nothing does damage
	Waiting     bool // for an opponent, with the clock stopped
	WarmUp      bool // or its countdown
	SuddenDeath bool
	Seconds     float64 `wire:"count 13"` // left to play, or 0 while no clock runs
	Goal        int32   `wire:"count 4"`  // the captures that win
	Red, Blue   int32   `wire:"count 4"`
	Leader      uint8   `wire:"count 2"` // who is ahead, and so has won once it is over: 0 at a draw
}

// A weapon on its rack, or a pack. The position is the floor beneath it.
type pickupRow struct {
	At    geom.Vec  `wire:"point 16 14 /64"`
	Item  maps.Item `wire:"count 3"` // a Weapon constant, or a Pack constant
	Ready bool      // a rack always is
}

// A door, by the middle of its threshold. It lies along X, and its two panels slide apart.
type doorRow struct {
	At            geom.Vec `wire:"point 13 11 /8"`
	Width, Height float64  `wire:"measure 7 /8"`
	Open          float64  `wire:"count 4 /15 slide"` // 0 to 1
}

// A rover, by the middle of the ground that it would rest on. Its slot is from 0, and the
// Rover constants give its measures. It turns by yaw, then pitch, then roll: YXZ.
type roverRow struct {
	At                geom.Vec    `wire:"point 16 14 /64"`
	Yaw               geom.Angle  `wire:"direction 11"`
	Pitch, Roll       float64     `wire:"measure 9 /256"`
	Driver, Passenger game.Player `wire:"integer 5"`
	Team              uint8       `wire:"count 2"` // whose bay it has
}

// What it takes to animate a player, the predicted one included.
type figureRow struct {
	Vx, Vy, Vz    float64
	Speed         float64 // over the ground
	MoveSeconds   float64 // since the move began
	MoveProgress  float64 // 0 to 1 through a dash, tackle, wall-run, stumble or knock-down; else 0
	HandsSeconds  float64 // since the hands began what they do
	HandsProgress float64 // 0 to 1 through that, or towards a full charge or an overheat
	WallSide      float64 // in a wall-run, -1 with the wall on the left and 1 on the right; else 0
}

// The predicted player's weapons. Like View, it is absent while they only watch.
type hudRow struct {
	Weapon                  arms.Weapon
	Owned                   uint8   // bit 0 is WeaponPlasma, and so on
	Loaded, Magazine, Spare float64 // shots, or for the rail gun seconds of arc
	Charge                  float64 // the shots' worth that letting go of the plasma gun would fire, or 0
	Heat                    float64
	Overheated              bool    // the rail gun's, 0 to 1
	DashReady, TackleReady  float64 // 0 when just used, 1 when ready
	DownSeconds             float64 // left until the respawn, or 0
}

// The predicted player's camera.
type viewRow struct {
	EyeHeight float64 // over the own body's feet, where shots leave from: it jumps, so ease it
	Pace      float64 // how far the sprint has built, 0 to 1
	Grounded  bool
	Ledge     float64 // the height of the ledge in a hang, climb or vault
	Flipped   bool    // the second jump is spent
}

// The predicted player's timed run, on a map that is one. The position is the next gate's.
type lapRow struct {
	At       geom.Vec
	Gate     uint8
	Gates    int         // how many have been passed, of how many
	Lesson   maps.Lesson // a Lesson constant: the move that it takes to reach the next gate
	Seconds  float64     // on the clock
	Finished bool        // the clock has stopped, and the player is soon back at the start
}

// A plasma ball or a katana's wave in flight. The slot stays the same for one flight.
type ballRow struct {
	At, Along geom.Vec
	Player    game.Player
	Weapon    arms.Weapon
	Power     uint8   // a ball's shots' worth; for a wave, its Cut constant
	Travelled float64 // metres from the eye that it left
}

// A rail gun's arc, from the eye of the player who is its slot.
type arcRow struct {
	combat.Tracer
	Struck struck // a Struck constant
	Victim game.Player
}

// What it takes to animate the Rover of the same slot.
type chassisRow struct {
	Vx, Vy, Vz                                 float64
	Speed, Skid                                float64 // ahead, and to the right
	Touching                                   uint8   // how many wheels are on the ground
	FrontLeft, FrontRight, RearLeft, RearRight float64 // metres that each is above its rest
}

// A player's move changes. For the predicted player this and the next three come in the
// frame of the input. A landing is a change to MoveRun, MoveCrouch or MoveSlide with
// fallSpeed above 0.
type movedRow struct {
	At         geom.Vec
	Player     game.Player
	Move, Last parkour.Move
	FallSpeed  float64
}

// A player's hands begin something, with a weapon and, if that is the katana, a cut.
type handledRow struct {
	At          geom.Vec
	Player      game.Player
	Hands, Last arms.Hands
	Weapon      arms.Weapon
	Cut         arms.Cut
	Power       uint8
}

// Something leaves a weapon, from the player's eye or a rover's laser. A round or a bolt
// lands at once, at the end, and has its Impact. A ball or a wave goes on as a Ball, at most
// that far.
type shotRow struct {
	At, End geom.Vec
	Player  game.Player
	Weapon  arms.Weapon
	Power   uint8
}

// A round, a ball or a wave ends.
type impactRow struct {
	At, Normal geom.Vec
	Player     game.Player
	Weapon     arms.Weapon
	Power      uint8
	Struck     struck // a Struck constant
	Victim     game.Player
}

// Something that only the predicted player hears of. An Own constant says what, and what
// the value is.
type ownRow struct {
	What  own
	Value float64
}

// The host confirms a hit, to whoever made it alone.
type hitRow struct {
	Player, Victim game.Player `wire:"count 4"`
	Damage         uint8       `wire:"count 3"` // 0 for a tackle, and for the first of a rifle's two
	Cause          cause       `wire:"count 4"`
	Lethal         bool
}

// A player is hit. It reaches that player alone.
type hurtRow struct {
	Player  game.Player `wire:"count 4"`
	Damage  uint8       `wire:"count 3"`
	Cause   cause       `wire:"count 4"`
	Bearing geom.Angle  `wire:"heading 6"` // the yaw that faces where it came from
}

// Two players meet hand to hand, for all to see and hear.
type blowRow struct {
	At             geom.Vec    `wire:"point 13 11 /8"`
	Blow           contact     `wire:"count 3"` // a Blow constant
	Player, Victim game.Player `wire:"count 4"`
}

// A player goes down.
type killRow struct {
	Victim, Killer game.Player `wire:"count 4"`
	Cause          cause       `wire:"count 4"`
	Limb           limb        `wire:"count 3"`
	Fall           geom.Angle  `wire:"heading 6"` // as in Card
}

// Something happens to a team's flag, where it then was. The point comes last, since a cue that begins with one
// is only a sight, which a player misses during a kill cam.
type newsRow struct {
	News   news        `wire:"count 2"` // a News constant
	Team   uint8       `wire:"count 2"` // whose flag
	Player game.Player `wire:"integer 5"`
	At     geom.Vec    `wire:"point 13 11 /8"`
}

// A player takes a pack.
type takenRow struct {
	At     geom.Vec    `wire:"point 13 11 /8"`
	Player game.Player `wire:"count 4"`
	Item   maps.Item   `wire:"count 3"`
}

// A line for the announcer, apart from News. One that names a player reaches them alone.
type callRow struct {
	Player game.Player `wire:"integer 5"`
	Call   call        `wire:"count 4"` // a Call constant
}

// arms is as much of a player's arms as their row shows.
func (r *playerRow) arms() arms.Arms {
	return arms.Arms{Weapon: r.Weapon, Hands: r.Hands, Cut: r.Cut, Power: r.Power}
}

func (r *playerRow) aim() geom.Ray {
	return geom.Ray{From: r.At.Raised(eyeHeight(r.Move)), Along: geom.Look(r.Yaw, r.Pitch)}
}
