package flags

import (
	"strings"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

const (
	maxHealth  = 5
	characters = 6
	// downTicks is long enough for whoever has beaten a base's guards to get away before they are back.
	downTicks = 4 * uint8(game.Second)
	maxPitch  = 16000 // just short of straight up
	// The height of the eye, in metres.
	standingEye, lowEye = 1.55, 0.9
)

// Teams.
const (
	red uint8 = iota + 1
	blue
)

// cause is what does harm: a weapon, by its own number, or one of these.
type cause uint8

const (
	byPlasma = cause(arms.Plasma)
	byKatana = cause(arms.Katana)
	byRail   = cause(arms.Rail)
	byRifle  = cause(arms.Rifle)
	byLasers = cause(arms.Lasers)
	// byWave is the katana's, and byLock a blade lock that is lost.
	byWave   = byLasers + 1
	byLock   = byLasers + 2
	byTackle = byLasers + 3
	byRover  = byLasers + 4
)

// limb is what a katana takes off.
type limb uint8

const (
	noLimb limb = iota
	head
	leftArm
	rightArm
	leftLeg
	rightLeg
)

// struck is what a shot ends on.
type struck uint8

const (
	struckNothing struck = iota
	struckWall
	struckBody
)

type flagState uint8

const (
	atHome flagState = iota
	carried
	dropped
)

// news is what happens to a flag.
type news uint8

const (
	flagTaken news = iota
	flagDropped
	// flagReturned names no player when the flag's time ran out.
	flagReturned
	flagCaptured
)

// contact is how two players meet.
type contact uint8

const (
	tackleLands contact = iota
	cutLands
	roverLands
	bladesLock
	// lockWon names the winner first, and lockBroken is one that nobody won.
	lockWon
	lockBroken
)

// call is a line of the announcer's.
type call uint8

const (
	callStart call = iota
	callLastMinute
	// callResult leaves the winner to the contest's pose.
	callResult
	// These are takedowns in quick succession, and then in one life.
	callDouble
	callTriple
	callFive
	callTen
	// callSharp is a run of plasma shots that mostly hit.
	callSharp
	callSuddenDeath
)

// own is something that happens to the predicted player alone.
type own uint8

const (
	ownNothing own = iota
	// ownSpawn is a new life, and ownFall a return from a fall.
	ownSpawn
	ownFall
	// ownWeapon is one taken from its rack. The value is which.
	ownWeapon
	// ownClick is the trigger of a gun that cannot fire, and ownPress a click in a blade lock.
	ownClick
	ownPress
	ownOverheat
	// The value of ownGate and ownFinish is the seconds on the clock.
	ownGate
	ownFinish
)

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	all := map[string]any{
		"MaxPlayers": maxPlayers, "MaxHealth": maxHealth,
		"Characters": characters, "HalfWidth": parkour.HalfWidth, "Height": parkour.Height, "LowHeight": parkour.LowHeight,
		"HangDepth": parkour.HangDepth, "StandingEye": standingEye, "LowEye": lowEye, "WalkSpeed": parkour.WalkSpeed,
		"SprintSpeed": parkour.SprintSpeed, "SlideSpeed": parkour.SlideSpeed, "DashSpeed": parkour.DashSpeed,
		"DownSeconds": float64(downTicks) * game.TickSeconds,
		"FullPower":   arms.FullPower, "BallRadius": ballRadius, "WaveRadius": waveRadius, "LockLead": lockLead,
		"ReturnSeconds": float64(returnTime / game.Second), "ResultSeconds": float64(game.ResultTime / game.Second),
		"MaxBalls": maxFlights, "MaxRovers": maps.MaxRovers, "MaxDoors": maps.MaxDoors,
		"RoverWheels": rover.Wheels, "RoverHalfWidth": rover.HalfWidth, "RoverHeight": rover.Height,
		"RoverClearance": rover.Clearance, "RoverTrack": rover.Track, "RoverAxle": rover.Axle,
		"RoverWheelRadius": rover.WheelRadius, "RoverSeatSide": rover.SeatSide, "RoverSeatHeight": rover.SeatHeight,
		"RoverGunSide": rover.GunSide, "RoverGunHeight": rover.GunHeight, "RoverPivot": rover.Pivot,
		"RoverTopSpeed": rover.TopSpeed,
		"BoardRange":    boardRange,
	}
	// enumerate takes the names of an enumeration's values, in order from the first.
	enumerate := func(prefix string, first int, names string) {
		for i, name := range strings.Fields(names) {
			all[prefix+name] = first + i
		}
	}
	enumerate("Move", 0, "Run Crouch Slide Jump Flip Kick Fall Dash Tackle WallRun Hang Climb Vault Drive Ride Stumble Floored Down")
	enumerate("Weapon", 0, "None Plasma Katana Rail Rifle Lasers")
	enumerate("Pack", int(maps.HealthPack), "Health Ammo Cell")
	enumerate("Hands", 0, "Ready SwitchingOn Drawing Reloading Charging Arcing WindingUp Poised Striking Recovering Locked")
	enumerate("Cut", 0, "Slash FromLeft FromRight Thrust Leap WaveFromLeft WaveFromRight Lunge")
	enumerate("Cause", int(byPlasma), "Plasma Katana Rail Rifle Lasers Wave Lock Tackle Rover")
	enumerate("Limb", 0, "None Head LeftArm RightArm LeftLeg RightLeg")
	enumerate("Struck", 0, "Nothing Wall Body")
	enumerate("Flag", 0, "Home Carried Dropped")
	enumerate("News", 0, "Taken Dropped Returned Captured")
	enumerate("Blow", 0, "Tackle Cut Rover Lock LockWon LockBroken")
	enumerate("Call", 0, "Start LastMinute Result Double Triple Five Ten Sharp SuddenDeath")
	enumerate("Own", int(ownSpawn), "Spawn Fall Weapon Click Press Overheat Gate Finish")
	enumerate("Lesson", 0, "Sprint Jump DoubleJump Slide Ledge Dash WallRun Kick Tackle")
	return all
}

// Sheets implements game.Publisher. HitBoxes has a body's, from its feet, for each Move constant.
func (Game) Sheets() []game.Sheet {
	var boxes []any
	for move := range parkour.Down {
		boxes = append(boxes, game.BoxCell(hitBox(geom.Vec{}, move)))
	}
	return []game.Sheet{{Name: "Constant", Rows: constants()}, {Name: "HitBoxes", Rows: boxes}}
}
