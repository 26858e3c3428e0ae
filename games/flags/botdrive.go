package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/rover"
)

// parkedRover is one of the team's own that waits in its bay, for a bot that means to drive.
func (b *brain) parkedRover() (at geom.Vec, found bool) {
	const within = 50 // metres
	m := b.match
	number, driver, found := m.vacancy(b.player, within)
	if !found || !driver || !b.Motorist || m.Rovers[number].Left > 0 || m.place.Bays[number].Facing != m.place.Bases[b.avatar.Base].Facing {
		return at, false
	}
	return m.Rovers[number].At, true
}

// drive follows the road from the rover's bay, and gets out at its end or when stuck. A bot
// that has ended up as a passenger gets out at once.
func (b *brain) drive() {
	const arrival, patience = 9, 2 * uint8(game.Second) // metres, ticks
	r := b.avatar.vehicle()
	road := b.match.lanes.RoadFrom(b.match.place.Bays[b.avatar.Rover].At)
	b.Pilot.Stalled++
	if r.Speed() > 2 {
		b.Pilot.Stalled = 0
	}
	b.Motorist = false
	if int(b.Bend) >= len(road) || b.Pilot.Stalled > patience || b.avatar.rides() {
		b.Pilot.Point = 0
		b.tap(Use)
		return
	}
	way := road[b.Bend].Sub(r.At).Flat()
	if way.Len() < arrival {
		b.Bend++
	}
	// It lifts off for a bend, and brakes for the end of the road.
	b.controls.Forward = game.FullTilt
	if last := int(b.Bend) == len(road)-1; r.Speed() > 11 && ((way.Yaw()-r.Yaw).Size() > 0.4 || last && way.Len() < 24) {
		b.controls.Forward = -game.FullTilt
	}
	b.updateFocus()
	if b.Engaged && b.React == 0 {
		// The rover goes where its driver looks, so only a foe who is nearly ahead is fired on.
		if line := b.aimPoint().Sub(r.At.Raised(rover.Pivot)); (line.Yaw() - way.Yaw()).Size() < 0.15 {
			way = line
			b.controls.Buttons |= Fire
		}
	}
	bot.Look(&b.controls, way.Yaw(), way.Pitch(), b.difficulty.turn)
}
