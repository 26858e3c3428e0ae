// Package bot works a bot's controls as a person's hands would. It imports only game,
// geom and move, and only a match needs it.
package bot

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Look turns the view towards a yaw and a pitch: by at most fastest radians at first,
// and then easing in.
func Look(c *game.Controls, yaw, pitch geom.Angle, fastest float64) {
	turn := func(from, to geom.Angle) geom.Angle {
		return from.Toward(to, 1+geom.FromRadians(min(fastest, geom.Mul((to-from).Size(), 0.4))))
	}
	c.Yaw, c.Pitch = turn(c.Yaw, yaw), turn(c.Pitch, pitch)
}

// StuckTimer counts the ticks for which a bot has pushed the stick and not moved.
type StuckTimer uint8

// Expires notes one tick of pushing a body some way, and reports whether it is time to
// try something else.
func (p *StuckTimer) Expires(body *move.Body, way geom.Vec) bool {
	const ticks = 20
	*p++
	if way.Len() < 0.5 || body.Velocity.Flat().Len() > 1 {
		*p = 0
	}
	if *p < ticks {
		return false
	}
	*p = 0
	return true
}
