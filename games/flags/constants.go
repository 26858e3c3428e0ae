package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

const (
	maxHealth  = 5
	characters = 6
	downTicks  = 2 * uint8(game.Second)
	maxPitch   = 16000 // just short of straight up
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

// flagState is where a flag is.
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

var constants = append(enumerate(
	group{"Move", 0, "Run Crouch Slide Jump Flip Kick Fall Dash Tackle WallRun Hang Climb Vault Drive Ride Stumble Floored Down"},
	group{"Weapon", 0, "None Plasma Katana Rail Rifle Lasers"},
	group{"Pack", int(maps.HealthPack), "Health Ammo Cell"},
	group{"Hands", 0, "Ready SwitchingOn Drawing Reloading Charging Arcing WindingUp Poised Striking Recovering Locked"},
	group{"Cut", 0, "Slash FromLeft FromRight Thrust Leap WaveFromLeft WaveFromRight Lunge"},
	group{"Cause", int(byPlasma), "Plasma Katana Rail Rifle Lasers Wave Lock Tackle Rover"},
	group{"Limb", 0, "None Head LeftArm RightArm LeftLeg RightLeg"},
	group{"Struck", 0, "Nothing Wall Body"},
	group{"Flag", 0, "Home Carried Dropped"},
	group{"News", 0, "Taken Dropped Returned Captured"},
	group{"Blow", 0, "Tackle Cut Rover Lock LockWon LockBroken"},
	group{"Call", 0, "Start LastMinute Result Double Triple Five Ten Sharp"},
	group{"Own", int(ownSpawn), "Spawn Fall Weapon Click Press Overheat Gate Finish"},
	group{"Lesson", 0, "Sprint Jump DoubleJump Slide Ledge Dash WallRun Kick Tackle"},
), []game.Constant{
	{Name: "MaxPlayers", Value: maxPlayers},
	{Name: "MaxHealth", Value: maxHealth},
	{Name: "Characters", Value: characters},
	{Name: "HalfWidth", Value: parkour.HalfWidth},
	{Name: "Height", Value: parkour.Height},
	{Name: "LowHeight", Value: parkour.LowHeight},
	{Name: "HangDepth", Value: parkour.HangDepth},
	{Name: "StandingEye", Value: standingEye},
	{Name: "LowEye", Value: lowEye},
	{Name: "WalkSpeed", Value: parkour.WalkSpeed},
	{Name: "SprintSpeed", Value: parkour.SprintSpeed},
	{Name: "SlideSpeed", Value: parkour.SlideSpeed},
	{Name: "DashSpeed", Value: parkour.DashSpeed},
	{Name: "DownSeconds", Value: float64(downTicks) * game.TickSeconds},
	{Name: "FullPower", Value: arms.FullPower},
	{Name: "BallRadius", Value: ballRadius},
	{Name: "WaveRadius", Value: waveRadius},
	{Name: "LockLead", Value: lockLead},
	{Name: "ReturnSeconds", Value: float64(returnTime / game.Second)},
	{Name: "ResultSeconds", Value: float64(resultTime / game.Second)},
	{Name: "MaxBalls", Value: maxFlights},
	{Name: "MaxRovers", Value: maps.MaxRovers},
	{Name: "MaxDoors", Value: maps.MaxDoors},
	{Name: "RoverWheels", Value: rover.Wheels},
	{Name: "RoverHalfWidth", Value: rover.HalfWidth},
	{Name: "RoverHeight", Value: rover.Height},
	{Name: "RoverClearance", Value: rover.Clearance},
	{Name: "RoverTrack", Value: rover.Track},
	{Name: "RoverAxle", Value: rover.Axle},
	{Name: "RoverWheelRadius", Value: rover.WheelRadius},
	{Name: "RoverSeatSide", Value: rover.SeatSide},
	{Name: "RoverSeatHeight", Value: rover.SeatHeight},
	{Name: "RoverGunSide", Value: rover.GunSide},
	{Name: "RoverGunHeight", Value: rover.GunHeight},
	{Name: "RoverPivot", Value: rover.Pivot},
	{Name: "RoverTopSpeed", Value: rover.TopSpeed},
	{Name: "BoardRange", Value: boardRange},
}...)

// group is the names of an enumeration's values, in order from the first, between spaces.
type group struct {
	prefix string
	first  int
	names  string
}

func enumerate(groups ...group) (all []game.Constant) {
	for _, g := range groups {
		value, start := g.first, 0
		for end := range len(g.names) + 1 {
			if end == len(g.names) || g.names[end] == ' ' {
				all = append(all, game.Constant{Name: g.prefix + g.names[start:end], Value: float64(value)})
				value, start = value+1, end+1
			}
		}
	}
	return all
}
