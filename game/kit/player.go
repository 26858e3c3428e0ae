package kit

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Body is the part of a player that the kit moves and draws. Your struct for a player embeds it.
// Others are sent the position, Yaw, Look and Meter, and none of your own fields.
//
// On the host your rules may set Feet, to put the player somewhere else, and Velocity, to push them.
type Body struct {
	// Body has Feet, Velocity and Grounded.
	move.Body
	// Yaw is the way that the player faces. It follows the input's.
	Yaw geom.Angle
	// Look indexes Rules.Looks.
	Look uint8
	// Meter is drawn as a bar while it is between 0 and 1: health, or the wait for a dash.
	Meter float64
	// Team counts from 1, and is 0 in a game without teams. The room chooses it.
	Team uint8

	// The kit keeps these. Life counts spawns and jumps of position, LifeYaw is the Yaw at the last of
	// them, and Held is the buttons of the last input.
	Life    uint8
	LifeYaw geom.Angle
	Held    game.Buttons
}

func (b *Body) body() *Body { return b }

// embedsBody is a pointer to a player.
type embedsBody interface{ body() *Body }

func bodyOf[P any](p *P) *Body { return any(p).(embedsBody).body() }

func (b *Body) row() playerRow {
	return playerRow{thingRow{At: b.Feet, Yaw: b.Yaw, Look: b.Look, Meter: b.Meter}, !b.Grounded}
}

// Timer is a number of ticks that runs down to zero by itself, wherever it is in a player or the world.
type Timer uint16

// Second is one second on a [Timer].
const Second = Timer(game.Second)

// Input is one tick of a player's controls, from any device.
type Input struct {
	// Stick is the level direction that they push in, at most one long.
	Stick geom.Vec
	// Yaw and Pitch are where they look. From above, that is the way that they last pushed.
	Yaw, Pitch geom.Angle
	// Held is the buttons that are down, and Pressed those of them that were up a tick ago. A bot sets only Held.
	Held, Pressed game.Buttons
}

// Intent is what a player tries to do. Walls, blocks and gravity then have their say.
type Intent struct {
	// Velocity is level, in metres a second.
	Velocity geom.Vec
	// Jump is the button. Each press is one jump, of about 1.3 m.
	Jump bool
}

var gait = move.Gait{
	Is: move.Players, HalfWidth: 0.375, Height: 1.75, Step: 0.5, AirStep: 0.25,
	GroundGrip: 70, AirGrip: 25, Gravity: 24, JumpSpeed: 8,
}

// walker moves one player, in the same way on the host and in their browser.
type walker[P comparable, W any] struct {
	game   *made[P, W]
	world  *move.World
	player *P
	timers []*Timer
}

func newWalker[P comparable, W any](g *made[P, W], world *move.World, player *P) walker[P, W] {
	return walker[P, W]{g, world, player, find[Timer](player)}
}

// step runs an input, and returns it as the rules saw it.
func (w *walker[P, W]) step(raw game.Input) Input {
	body, firstPerson := bodyOf(w.player), w.game.rules.FirstPerson
	if !firstPerson {
		raw.Yaw, raw.Pitch = 0, 0
	}
	in := Input{Stick: move.Stick(raw.Controls), Yaw: raw.Yaw, Pitch: raw.Pitch, Held: raw.Buttons, Pressed: raw.Buttons &^ body.Held}
	switch {
	case firstPerson:
	case in.Stick == geom.Vec{}:
		in.Yaw = body.Yaw
	default:
		in.Yaw = in.Stick.Yaw()
	}
	body.Yaw, body.Held = in.Yaw, in.Held
	runDown(w.timers)
	intent := w.game.rules.Move(w.player, in)
	w.game.self.Snap(w.player) // Move may have set a position, which must lie on the world's grid
	w.world.Step(&body.Body, &gait, move.Intent{Velocity: intent.Velocity.Flat(), Jump: intent.Jump}, raw.Tick)
	w.game.self.Snap(w.player)
	return in
}

func runDown(timers []*Timer) {
	for _, timer := range timers {
		game.CountDown(timer)
	}
}

// mirror predicts the player.
type mirror[P comparable, W any] struct {
	game.BaseMirror[P]
	walker walker[P, W]
}

func newMirror[P comparable, W any](g *made[P, W], setup game.Setup) *mirror[P, W] {
	plan := g.rules.Maps[setup.Map].plan()
	m := &mirror[P, W]{BaseMirror: game.NewBaseMirror(g.self, plan.Pieces)}
	m.walker = newWalker(g, move.NewWorld(plan.Solids, nil), &m.Avatar)
	return m
}

func (m *mirror[P, W]) Move(in game.Input) { m.walker.step(in) }

func (m *mirror[P, W]) Body() game.Pose {
	body := bodyOf(&m.Avatar)
	return playerRows.Pose(body.row()).In(0, body.Life)
}

func (m *mirror[P, W]) Draw(frame *game.Frame) {
	if frame.Find(game.Body, int(frame.You)) == nil {
		m.ForgetLife()
	} else if body := bodyOf(&m.Avatar); m.walker.game.rules.FirstPerson {
		m.FaceNewLife(frame, body.Life, body.LifeYaw)
	}
}
