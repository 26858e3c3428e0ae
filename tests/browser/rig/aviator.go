package rig

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/glide"
)

// AwaitFlight waits until the player's glider is under way, with the entrance gone.
func (b *Browser) AwaitFlight() {
	b.owner.Helper()
	b.Await(ID("instruments") + ".flying")
	b.until("the menus are back", func() bool { return b.Has(".room") })
}

// FlyTowards holds the stick of a gamepad that is plugged in, so as to head for a point.
// It returns how far away that is, and how far off the nose in radians.
func (b *Browser) FlyTowards(point geom.Vec) (distance, off float64) {
	b.owner.Helper()
	you := b.You()
	way, turn := point.Sub(you.Feet()), Turn(you.Yaw, YawTowards(you.Feet(), point))
	climb := geom.Clamp(2*math.Atan2(way.Y, way.Flat().Len()), -0.6, 0.45)
	// The stick is pushed past its dead zone first.
	push := func(tilt float64) float64 { return geom.Clamp(tilt+math.Copysign(0.1, tilt), -1, 1) }
	b.Sticks(push(-1.4*turn), push(-climb), 0, 0)
	return way.Len(), math.Abs(turn)
}

// NextCore is the core that a glider can reach soonest.
func (b *Browser) NextCore() (best geom.Vec) {
	b.owner.Helper()
	core := slices.IndexFunc(glide.Game{}.Info().Kinds, func(kind game.Layout) bool { return kind.Name == "Core" })
	you, least := b.You(), math.Inf(1)
	for _, pose := range b.Poses() {
		way := pose.At().Sub(you.Feet())
		effort := way.Len() + 3*math.Abs(way.Y) + 90*math.Abs(Turn(you.Yaw, YawTowards(you.Feet(), pose.At())))
		if pose.Kind == core && effort < least {
			best, least = pose.At(), effort
		}
	}
	return best
}
