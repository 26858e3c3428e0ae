package rig

import "github.com/volley-game/volley/game/geom"

// WayOutOfHall leads from the crater's spawns through the hall's door. Side is 1 for red and -1 for blue.
func WayOutOfHall(side float64) []Leg {
	return []Leg{{X: 8, Z: 116 * side}, {X: 8, Z: 107 * side}, {X: 0, Z: 101 * side}, {X: 0, Z: 92 * side}}
}

// RunToRover goes from a spawn or the base's yard to the east rover's bay, and stands there.
func (b *Browser) RunToRover(side float64) {
	b.owner.Helper()
	const hallFront, beside = 98, 3
	bay := geom.V(26, 0, 88*side)
	if b.You().Feet().Z*side > hallFront {
		b.RunRoute(WayOutOfHall(side)...)
	}
	// A sprinter overshoots, by more on a slow machine.
	b.until("the player stands by the rover", func() bool {
		b.RunRoute(Leg{X: bay.X, Z: bay.Z})
		b.AwaitTicks(30)
		return b.You().Feet().Distance(bay) < beside
	})
}

// Board takes the seat that the prompt offers in those words.
func (b *Browser) Board(offer string) {
	b.owner.Helper()
	b.AwaitText(ID("rover-prompt"), offer)
	b.Press("KeyE")
	b.AwaitText(ID("rover-prompt"), "Get out")
}
