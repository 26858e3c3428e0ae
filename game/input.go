package game

import "github.com/volley-game/volley/game/geom"

// Buttons holds one bit for each name in [Info.Buttons].
type Buttons uint16

// Has reports whether any of the given buttons is down.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// FullTilt is an axis of the stick pushed all the way.
const FullTilt = 127

// Controls is what a person or a bot holds during one tick. Any value may
// arrive: a game clamps what it must.
type Controls struct {
	Buttons Buttons
	// Right and Forward are the stick.
	Right, Forward int8
	Yaw, Pitch     geom.Angle
	// Choice is a number of the game's own, such as a weapon or an answer.
	Choice uint16
}

// Released is c with the stick and every button let go, looking the same way.
func (c Controls) Released() Controls {
	return Controls{Yaw: c.Yaw, Pitch: c.Pitch, Choice: c.Choice}
}

// Input is one tick of one player's controls.
type Input struct {
	Controls
	// Tick is both the input's number and the world tick that it runs in: moving
	// cover is wherever it is at this tick. A player's inputs run in rising
	// order, never ahead of the match and at most MaxLateness behind it.
	Tick Tick
	// Seen is the moment at which the player saw everyone else. The room holds it
	// to at most MaxRewind behind the match, and never after Tick.
	Seen Moment
	// Snapshot is the tick of the newest snapshot that the player had then. Of a body whose
	// inputs had not reached Seen by that tick, they saw a guess. It is 0 for someone who
	// sees the match itself, as a bot does.
	Snapshot Tick
	// Prompt is that of a [Prompter], and 0 for anyone else.
	Prompt uint8
}
