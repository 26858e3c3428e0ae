package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

// The air that can be flown in, in metres.
const (
	rangeRadius = 580
	ceiling     = 250
)

const (
	thermals      = 8
	thermalRadius = 42
	thermalTop    = 205
	// thermalLift is the speed of the air in the middle of one, in metres a second.
	thermalLift = 19
)

// Cores grow in strings, each of which is a line worth flying.
const (
	coreStrings   = 48
	stringCores   = 6
	coreSpacing   = 17
	coreClearance = 6
)

// world is all that follows from the seed.
type world struct {
	ground   *terrain.Grid
	thermals [thermals]geom.Vec
	strings  [coreStrings][stringCores]geom.Vec
}

func newWorld(seed uint64) *world {
	random := geom.Random{State: seed}
	w := &world{ground: terrain.New(groundCells, groundCells, groundStep, newArchipelago(&random).height)}
	first := random.Angle()
	for n := range w.thermals {
		foot := geom.Heading(first + share(n, thermals)).Scale([...]float64{215, 400}[n%2] + random.Scatter(40))
		w.thermals[n] = foot.Raised(w.floor(foot))
	}
	for n := range w.strings {
		if n < thermals {
			w.strings[n] = w.spiral(w.thermals[n], &random)
		} else {
			w.strings[n] = w.arc(n, &random)
		}
	}
	return w
}

// Share is the world itself, which has no buffers.
func (w *world) Share() *world { return w }

// floor is the height of the land or of the sea, whichever is higher.
func (w *world) floor(at geom.Vec) float64 { return max(0, w.ground.Height(at)) }

// above is a point, raised if need be to clear the floor under it and close by.
func (w *world) above(at geom.Vec, clearance float64) geom.Vec {
	for quarter := range uint8(4) {
		at.Y = max(at.Y, w.floor(at.Add(geom.V(clearance, 0, 0).Turned(quarter)))+clearance)
	}
	at.Y = max(at.Y, w.floor(at)+clearance)
	return at
}

// lift is how fast the air rises at a point.
func (w *world) lift(at geom.Vec) float64 {
	for _, foot := range &w.thermals {
		if off := at.Sub(foot).Flat(); off.Dot(off) < thermalRadius*thermalRadius {
			strength := geom.Mul(terrain.Ease(thermalRadius, 0.45*thermalRadius, off.Len()), terrain.Ease(thermalTop, thermalTop-45, at.Y))
			return geom.Mul(thermalLift, strength)
		}
	}
	return 0
}

// spiral winds up a thermal as a circling craft does.
func (w *world) spiral(foot geom.Vec, random *geom.Random) (cores [stringCores]geom.Vec) {
	bearing, height := random.Angle(), random.Between(45, 75)
	for n := range cores {
		cores[n] = w.above(foot.Add(geom.Heading(bearing).Scale(25)).Raised(height), coreClearance)
		bearing, height = bearing+share(1, 8), height+10
	}
	return cores
}

// arc is a gentle curve: one in three skims the floor, and the rest lie in open air.
func (w *world) arc(n int, random *geom.Random) (cores [stringCores]geom.Vec) {
	const goldenAngle = 25032
	bearing := geom.Angle(n * goldenAngle)
	at := geom.Heading(bearing).Scale(geom.Lerp(130, 490, float64(n-thermals)/(coreStrings-thermals)))
	if n%3 > 0 {
		at.Y = max(w.floor(at)+20, random.Between(35, 125))
	}
	yaw, bend := bearing+geom.QuarterTurn+geom.FromRadians(random.Scatter(0.7)), geom.FromRadians(random.Scatter(0.22))
	for i := range cores {
		cores[i] = w.above(at, coreClearance)
		at, yaw = at.Add(geom.Heading(yaw).Scale(coreSpacing)), yaw+bend
	}
	// Cores next to a raised one rise with it, to a slope that a craft can hold.
	const steepest = 0.25 * coreSpacing
	for i := 1; i < stringCores; i++ {
		cores[i].Y = max(cores[i].Y, cores[i-1].Y-steepest)
	}
	for i := stringCores - 2; i >= 0; i-- {
		cores[i].Y = max(cores[i].Y, cores[i+1].Y-steepest)
	}
	return cores
}

// launch is where a newcomer starts: level with a string of cores and heading for it,
// with clear air all the way, if the draw finds such a one.
func (w *world) launch(random *geom.Random) (geom.Vec, geom.Angle) {
	const runUp, headroom = 110, 14
	for range 2 * coreStrings {
		cores := &w.strings[random.Within(thermals, coreStrings-1)]
		along := cores[1].Sub(cores[0]).Flat().Unit()
		at := cores[0].Sub(along.Scale(runUp)).Raised(3)
		_, blocked := w.ground.Cast(geom.Ray{From: at.Raised(-headroom), Along: along}, 3*runUp)
		if !blocked && at.Y > 60 && at.Flat().Len() < rangeRadius-60 {
			return at, along.Yaw()
		}
	}
	bearing := random.Angle()
	return geom.Heading(bearing).Scale(300).Raised(140), bearing + geom.QuarterTurn
}

func (w *world) scenery() []game.Piece {
	pieces := []game.Piece{{Role: "land", Min: w.ground.Bounds.Min, Max: w.ground.Bounds.Max, Solid: true, Ground: w.ground}}
	for n, foot := range &w.thermals {
		column := geom.Standing(foot, thermalRadius, thermalTop-foot.Y)
		pieces = append(pieces, game.Piece{Role: "thermal", Min: column.Min, Max: column.Max, Group: uint16(n)})
	}
	return pieces
}
