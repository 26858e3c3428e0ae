package rig

import (
	"math"
	"time"

	"github.com/volley-game/volley/game/geom"
)

const (
	// radiansPerPixel is the page's, at the default sensitivity.
	radiansPerPixel = 0.0022
	// longestSweep stays under what the page takes for a spike.
	longestSweep = 450
	aimTolerance = 0.01

	shortestSprint, longestStride = 5.0, 16.0
	// closeEnough is too near for a direction to it to mean anything.
	closeEnough = 0.25
	// settleTicks is how long a body takes to stop.
	settleTicks = 6
)

// YawTowards is the yaw that looks from one point to another.
func YawTowards(from, to geom.Vec) float64 { return math.Atan2(from.X-to.X, from.Z-to.Z) }

// Turn is the shorter way from one yaw to another, positive to the left.
func Turn(from, to float64) float64 { return math.Remainder(to-from, 2*math.Pi) }

// Nudge moves the mouse once, to turn by up to so many radians to the left and upwards.
func (b *Browser) Nudge(left, up float64) {
	b.owner.Helper()
	pixels := func(radians float64) float64 {
		return math.Round(max(-longestSweep, min(longestSweep, -radians/radiansPerPixel)))
	}
	b.MoveMouse(pixels(left), pixels(up))
	b.AwaitFrame()
}

// Face turns the player towards a point with the mouse.
func (b *Browser) Face(point geom.Vec) {
	b.owner.Helper()
	b.until("the player has turned", func() bool {
		you := b.You()
		off := Turn(you.Yaw, YawTowards(you.Feet(), point))
		if math.Abs(off) < aimTolerance {
			return true
		}
		b.Nudge(off, 0)
		return false
	})
}

// WalkUntil steers the player through an arena with the mouse, Shift and W, until arrived says so. Goal and arrived are
// given the player's feet. It moves in strides and plans afresh after each, so a slow machine only makes it slower.
func (b *Browser) WalkUntil(arena *Arena, what string, goal func(feet geom.Vec) geom.Vec, arrived func(feet geom.Vec) bool) {
	b.owner.Helper()
	b.until(what, func() bool {
		feet := b.You().Feet()
		if arrived(feet) {
			return true
		}
		corner := arena.nextCorner(feet, goal(feet))
		if corner.Sub(feet).Flat().Len() < closeEnough {
			return false
		}
		b.Face(corner)
		b.stride(arena, min(corner.Sub(feet).Flat().Len(), longestStride))
		return false
	})
}

// stride goes about so many metres forwards, and stops.
func (b *Browser) stride(arena *Arena, metres float64) {
	b.owner.Helper()
	speed := arena.Constant("WalkSpeed")
	if metres > shortestSprint {
		speed = arena.Constant("SprintSpeed")
		b.KeyDown("ShiftLeft")
		defer b.KeyUp("ShiftLeft")
	}
	// The release takes about as long to reach the page as the press, so both are timed from their sending.
	release := time.Now().Add(time.Duration(metres / speed * float64(time.Second)))
	b.KeyDown("KeyW")
	time.Sleep(time.Until(release))
	b.KeyUp("KeyW")
	b.AwaitTicks(settleTicks)
}
