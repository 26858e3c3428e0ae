package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

// part is one of a figure's hit boxes in each pose, in metres from the feet of one that
// faces -Z. They are apart from the box that it moves in.
type part struct {
	zone                       struck
	upright, crouched, sliding geom.Box
}

const chestHalfWidth = 0.25

var parts = [...]part{
	{struckHead, centred(0.19, 1.28, 1.67, -0.19, 0.19), centred(0.19, 0.78, 1.17, -0.28, 0.1), centred(0.19, 0.72, 1.11, -0.02, 0.36)},
	{
		struckBody, centred(chestHalfWidth, 0.7, 1.28, -0.17, 0.17),
		centred(chestHalfWidth, 0.3, 0.78, -0.2, 0.2), centred(chestHalfWidth, 0.15, 0.72, -0.12, 0.34),
	},
	// Both arms are one box, which shows only to the sides of the body.
	{struckLimb, centred(0.37, 0.85, 1.25, -0.14, 0.1), centred(0.37, 0.38, 0.75, -0.17, 0.1), centred(0.37, 0.3, 0.68, -0.05, 0.25)},
	{struckLimb, centred(0.22, 0, 0.7, -0.15, 0.15), centred(0.28, 0, 0.3, -0.34, 0.24), centred(0.22, 0, 0.32, -0.8, -0.1)},
}

func centred(halfWidth, bottom, top, front, back float64) geom.Box {
	return layout.Span(-halfWidth, halfWidth, bottom, top, front, back)
}

// figureReach is further from the feet than any corner of a hit box.
const figureReach = 1.8

// offerFigure tests a round against a player who is posed so.
func offerFigure(t *combat.Trace, slot int, pose *combat.Sample) {
	if near := t.Ray.Ball(pose.Feet, figureReach, t.Distance); !near.Hits() || stance(pose.Stance) == stanceDown {
		return
	}
	var boxes [len(parts)]geom.Box
	for i := range parts {
		low := &parts[i].crouched
		if stance(pose.Stance) == stanceSlide {
			low = &parts[i].sliding
		}
		boxes[i] = parts[i].upright.Lerp(*low, pose.Crouch)
	}
	t.OfferFigure(slot, pose.Feet, pose.Yaw, boxes[:])
}

// A sentry's size, in metres.
const (
	sentryHalfWidth = 0.375
	sentryHeight    = 1.125
	sentryEye       = 0.9375
)

func sentryBox(feet geom.Vec) geom.Box { return geom.Standing(feet, sentryHalfWidth, sentryHeight) }

// struckBy is what a round ends on.
func struckBy(t *combat.Trace) struck {
	switch {
	case t.Slot >= slotSentries:
		return struckSentry
	case t.Slot != combat.NoSlot:
		return parts[t.Part].zone
	case t.Solid:
		return struckWall
	default:
		return struckNothing
	}
}

// side is whom something fights for.
type side struct {
	player game.Player
	team   uint8
}

// opposes reports whether two sides can hurt each other. Rounds pass through the rest.
func (a side) opposes(b side) bool { return a.player != b.player && (a.team == 0 || a.team != b.team) }
