package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// In metres, and metres a second.
const (
	ballSpeed, ballRadius            = 40, 0.2
	waveSpeed, waveRadius, waveRange = 24, 0.9, 15
	// arcRadius is how near the rail gun's arc must pass, and boltRadius a rover's bolt.
	arcRadius, boltRadius = 0.25, 0.3
	// drift is how far off the crosshair a rifle's round may go, in radians.
	drift = 0.02
)

// hitBox is where a player who makes some move can be hit.
func hitBox(feet geom.Vec, m parkour.Move) geom.Box { return parkour.Box(feet, m.Low()) }

// targets is the players whom one shooter can hit, where that shooter sees them. The match
// fills it from its history and the mirror from a frame, and both judge shots by it.
type targets struct {
	there [maxPlayers]bool
	boxes [maxPlayers]geom.Box
	// shut is the doors that are in the way.
	shut [maps.MaxDoors]bool
}

// trace follows a shot of some thickness until it meets the map or a target.
func (t *targets) trace(place *maps.Map, ray geom.Ray, reach, radius float64) combat.Trace {
	trace := combat.Trace{Ray: ray, Hit: place.Cast(ray, reach, move.Shots), Slot: combat.NoSlot}
	for i, door := range place.Doors {
		if c := ray.Box(door, trace.Distance); t.shut[i] && c.Hits() {
			trace.Hit = move.Hit{Solid: true, Distance: c.Enter, Normal: c.Normal}
		}
	}
	for p, there := range t.there {
		if there {
			trace.OfferBox(p, t.boxes[p].Grown(geom.V(radius, radius, radius)))
		}
	}
	return trace
}

func struckBy(t *combat.Trace) struck {
	switch {
	case t.Slot != combat.NoSlot:
		return struckBody
	case t.Solid:
		return struckWall
	default:
		return struckNothing
	}
}

// round is the line of one of a rifle's rounds. Its drift follows from the round's number,
// so the shooter's page draws the very line that the host judges.
func round(aim geom.Ray, number uint8) geom.Ray {
	random := geom.Random{State: uint64(number)}
	off := geom.V(random.Scatter(drift), random.Scatter(drift), random.Scatter(drift))
	return geom.Ray{From: aim.From, Along: aim.Along.Add(off).Unit()}
}

// thickness is how near a round or a bolt must pass. A driver aims with the steering, and
// needs the help.
func thickness(weapon arms.Weapon) float64 {
	return geom.Mul(game.OneIf(weapon == arms.Lasers), boltRadius)
}

// flight is a plasma ball or a katana's wave. The zero value is none.
type flight struct {
	Weapon arms.Weapon
	Power  uint8
	Ray    geom.Ray
	// Travelled is in metres along the ray.
	Travelled float64
}

// figures is in metres a second, and metres.
func (f *flight) figures() (speed, radius, reach float64) {
	if f.Weapon == arms.Katana {
		return waveSpeed, waveRadius, waveRange
	}
	return ballSpeed, ballRadius, arms.Plasma.Gun().Range
}

// fly takes a flight on by some ticks, and reports whether the stretch is its last.
func (f *flight) fly(place *maps.Map, among *targets, ticks float64) (stretch combat.Trace, ends bool) {
	speed, radius, reach := f.figures()
	left, length := reach-f.Travelled, geom.Mul(geom.Mul(speed, game.TickSeconds), ticks)
	stretch = among.trace(place, geom.Ray{From: f.Ray.At(f.Travelled), Along: f.Ray.Along}, min(length, left), radius)
	f.Travelled += stretch.Distance
	return stretch, length >= left || struckBy(&stretch) != struckNothing
}
