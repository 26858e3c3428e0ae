package network_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/drill"
)

// flier is red's west rover, which has a straight run to a mound at the rille.
const flier = 1

// board has players walk to the flier and ask for a seat, all in the same frame.
func board(w *netsim.World, crew ...flagsRunner) {
	for _, r := range crew {
		r.runTo(r.hands.Map.Bays[flier].At, lane.AnyRoute)
	}
	for _, r := range crew {
		r.Play = holding(game.Controls{Buttons: flags.Use})
	}
	w.Run(time.Second)
}

// lap drives over the rille and back for ever: out by the west mound and home by the east,
// with the lasers firing and a pull on the handbrake at each turn.
func (r flagsRunner) lap() {
	marks, next := [...]geom.Vec{{X: -26, Z: -66}, {X: 0, Z: -76}, {X: 26, Z: -68}, {X: 26, Z: 66}, {X: 0, Z: 76}, {X: -26, Z: 68}}, 0
	r.Play = func() game.Controls {
		pose, chassis := drill.Find(r.Frame, "Rover", flier), drill.Find(r.Frame, "Chassis", flier)
		way := marks[next].Sub(pose.Point()).Flat()
		if way.Len() < 7 {
			next = (next + 1) % len(marks)
		}
		turning := next%3 != 0 || way.Len() < 30
		if !turning {
			way.Z = geom.Clamp(way.Z, -15, 15) // which gets it onto the line of the mound early
		}
		c := game.Controls{Forward: game.FullTilt, Yaw: way.Yaw(), Buttons: flags.Fire}
		if speed := chassis.Get("speed"); turning && speed > 12 {
			c.Forward = -game.FullTilt
		} else if speed > 10 && (way.Yaw()-geom.FromRadians(pose.Get("yaw"))).Size() > 0.8 {
			c.Buttons |= flags.Jump
		}
		return c
	}
}

func TestFiveMinutesOfDrivingAndJumpingHaveNoMisprediction(t *testing.T) {
	t.Parallel()
	w, runners := flagsRoom(t, maps.Crater, 1, rough)
	r := runners[0]
	board(w, r)
	before, jumps, side := r.Stats().Mispredictions, 0, 1.0
	r.OnFrame = func(*game.Frame) {
		if r.Body().Point().Z*side < 0 {
			jumps, side = jumps+1, -side
		}
	}
	r.lap()
	w.Run(5 * time.Minute)
	require.Equal(t, parkour.Drive, r.move())
	assert.Greater(t, jumps, 15)
	assert.Equal(t, before, r.Stats().Mispredictions)
}

func TestTwoShareARoverAndThePassengerMovesWithItWithoutJitter(t *testing.T) {
	t.Parallel()
	w, runners := flagsRoom(t, maps.Crater, 3, rough)
	driver, passenger := runners[0], runners[2]
	board(w, driver, passenger)
	if driver.move() != parkour.Drive {
		driver, passenger = passenger, driver
	}
	require.Equal(t, []parkour.Move{parkour.Drive, parkour.Ride}, []parkour.Move{driver.move(), passenger.move()})

	before, rider := passenger.Stats().Mispredictions, int(passenger.Frame.You)
	for _, viewer := range runners {
		viewer.OnFrame = func(frame *game.Frame) {
			pose := drill.Find(frame, "Rover", flier)
			drawn := rover.Rover{At: pose.Point()}
			drawn.Yaw, drawn.Pitch, drawn.Roll = geom.FromRadians(pose.Get("yaw")), pose.Get("pitch"), pose.Get("roll")
			require.Equal(t, drawn.Seat(false), drill.Find(frame, "Player", rider).Point())
		}
	}
	var jolts []float64
	last, step := passenger.Body().Point(), geom.Vec{}
	passenger.Play = func() game.Controls {
		now := passenger.Body().Point()
		jolts, last, step = append(jolts, now.Sub(last).Distance(step)), now, now.Sub(last)
		return game.Controls{}
	}
	driver.lap()
	w.Run(30 * time.Second)
	t.Logf("a frame's step differs from the last by %.3f m at the 99th percentile", percentile(jolts, 99))
	assert.Less(t, percentile(jolts, 99), 0.08)
	assert.Equal(t, before, passenger.Stats().Mispredictions)

	driver.Drop()
	w.Until(20*time.Second, "the seat is free", func() bool {
		return drill.Find(passenger.Frame, "Rover", flier).Get("driver") < 0
	})
}
