package rig

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

//go:embed route.js
var routeScript string

// Leg is a straight run to a point. If it has a Key, that is tapped from so many metres before the point.
type Leg struct {
	X, Z float64
	Key  string
	From float64
}

// Hop is a leg that ends 7 m beyond the edge that it jumps from.
func Hop(x, z float64) Leg { return Leg{X: x, Z: z, Key: "Space", From: 8.5} }

// RunRoute sprints along legs, and reports whether it got to the end without being sent back to a spawn. The page has
// to hold the mouse.
func (b *Browser) RunRoute(legs ...Leg) bool {
	b.owner.Helper()
	listed, err := json.Marshal(legs)
	Check(b.owner, "listing a route", err)
	Eval[bool](b, fmt.Sprintf("(%s)(%s, %v)", strings.TrimRight(routeScript, ";\n"), listed, radiansPerPixel))
	for n, leg := range legs {
		b.until(fmt.Sprintf("the player reaches %v, %v", leg.X, leg.Z), func() bool {
			return Eval[bool](b, fmt.Sprintf("route.ended || route.leg > %d", n))
		})
	}
	b.until("the player stops", func() bool { return Eval[bool](b, "route.ended") })
	return Eval[int](b, "route.leg") == len(legs)
}

// LowRoute is skyline's way that needs no special move, from one team's spawns to the other's flag and back to its own.
// Side is 1 for red and -1 for blue.
func LowRoute(side float64) (out, back []Leg) {
	half := []Leg{
		{X: 0, Z: 101}, {X: 8, Z: 105}, {X: 9, Z: 112}, {X: 29, Z: 112}, {X: 29, Z: 96}, {X: 44, Z: 84}, Hop(44, 73),
		{X: 45.25, Z: 65}, {X: 39, Z: 58}, Hop(28, 57), {X: 28, Z: 39}, Hop(39, 39), {X: 42, Z: 30}, {X: 42, Z: 20}, Hop(42, 9),
	}
	whole := slices.Clone(half)
	for n, leg := range slices.Backward(half) {
		// Run the other way, a jump belongs to the leg before.
		next := half[min(n+1, len(half)-1)]
		whole = append(whole, Leg{X: leg.X, Z: -leg.Z, Key: next.Key, From: next.From})
	}
	whole[len(half)].Key = ""
	for _, leg := range whole {
		out = append(out, Leg{leg.X, leg.Z * side, leg.Key, leg.From})
		back = append(back, Leg{leg.X, -leg.Z * side, leg.Key, leg.From})
	}
	return out[2:], back[1:]
}
