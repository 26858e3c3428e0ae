// Package drill plays flags from a client's frames, as a person does from the screen. Only
// tests and benchmarks import it.
package drill

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Reading is a pose or a cue, whose fields are read by name.
type Reading struct {
	*game.Pose
	layout *game.Layout
}

// Get is one field.
func (r Reading) Get(field string) float64 { return r.Values[r.layout.Index(field)] }

// All is those of some poses or cues that are of a kind.
func All(poses []game.Pose, kind string) (found []Reading) {
	kinds := flags.Game{}.Info().Kinds
	for i := range poses {
		if layout := &kinds[poses[i].Kind]; layout.Name == kind {
			found = append(found, Reading{&poses[i], layout})
		}
	}
	return found
}

// Find is the frame's pose of a kind in a slot, which must be there.
func Find(frame *game.Frame, kind string, slot int) Reading {
	kinds := flags.Game{}.Info().Kinds
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Slot == slot && kinds[pose.Kind].Name == kind {
			return Reading{pose, &kinds[pose.Kind]}
		}
	}
	panic("drill: the frame has no such " + kind)
}

// Player is one person's hands. It serves one goroutine.
type Player struct {
	Map      *maps.Map
	lanes    *lane.Network
	pilot    lane.Pilot
	controls game.Controls
}

// New makes a player who knows a map.
func New(index int) *Player {
	m := maps.Build(index)
	return &Player{Map: m, lanes: maps.Lanes(index, m)}
}

// RunTo is the controls for one frame of running the lanes to a goal.
func (p *Player) RunTo(frame *game.Frame, goal geom.Vec, route lane.Route) (c game.Controls, arrived bool) {
	r := runnerIn(frame)
	if frame.Facing {
		p.pilot = lane.Pilot{}
	}
	advice, held := p.lanes.Follow(&p.pilot, &r, goal, route), p.controls.Buttons
	c = p.controls.Released()
	bot.Look(&c, advice.Way.Yaw(), 0, 0.3)
	move.Steer(&c, advice.Way)
	c.Buttons = flags.Sprint
	if advice.Crouch {
		c.Buttons |= flags.Crouch
	}
	if advice.Jump {
		c.Buttons |= flags.Jump &^ held
	}
	if advice.Dash {
		c.Buttons |= flags.Dash &^ held
	}
	p.controls = c
	return c, r.Feet.Distance(goal) < 1
}

// runnerIn is as much of the own runner as a frame shows.
func runnerIn(frame *game.Frame) parkour.Runner {
	body, figure := Find(frame, "Player", int(frame.You)), Find(frame, "Figure", int(frame.You))
	view, hud := Find(frame, "View", 0), Find(frame, "Hud", 0)
	return parkour.Runner{
		Feet: body.Point(), Velocity: figure.Point(), Move: parkour.Move(body.Get("move")),
		Elapsed:  uint8(min(figure.Get("moveSeconds")/game.TickSeconds, 255)),
		Grounded: view.Get("grounded") == 1, Flipped: view.Get("flipped") == 1,
		DashWait: uint8(game.OneIf(hud.Get("dashReady") < 1)),
		Wall:     parkour.Side(uint16(geom.FromRadians(body.Get("wall"))) / uint16(geom.QuarterTurn)),
	}
}
