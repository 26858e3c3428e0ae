package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// recentTicks is how many predicted ticks one frame can catch up on.
const recentTicks = 16

// mirror is a client's half of flags.
type mirror struct {
	game.BaseMirror[avatar]
	place *maps.Map

	// recent is the last few ticks predicted. A replay writes them again, but shown, the
	// newest that a frame has cued, only goes forward, so nothing plays twice.
	recent        [recentTicks]predicted
	newest, shown game.Tick

	figures [maxPlayers]figure
	flights [maxFlights]drawnFlight
	rovers  [maps.MaxRovers]drawnRover
}

func newMirror(place *maps.Map) *mirror {
	return &mirror{BaseMirror: game.NewBaseMirror(avatarTable, place.Pieces), place: place}
}

// predicted is the own player after one input.
type predicted struct {
	tick     game.Tick
	body     body
	velocity geom.Vec
	did      actions
	shots    uint8
	attitude rover.Attitude
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) {
	a := &m.Avatar
	did := a.step(m.place, in.Controls)
	m.recent[in.Tick%recentTicks] = predicted{
		tick: in.Tick, body: body{a.row(), a.generation()}, velocity: a.Runner.Velocity, did: did, shots: a.Arms.Shots, attitude: a.Attitude,
	}
	m.newest = in.Tick
}

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { m.Avatar.pack(dst) }

// Body is the predicted player as others see one. In a rover, Draw puts it on its seat.
func (m *mirror) Body() game.Pose {
	return playerTable.Pose(m.Avatar.row()).In(0, m.Avatar.generation())
}

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	s := newScene(frame, m.place)
	m.drawRovers(&s)
	s.attachFlags()
	for p := range game.Player(maxPlayers) {
		switch {
		case !s.present[p]:
			m.figures[p] = figure{}
		case p == frame.You && m.Adopted:
			m.drawOwn(&s)
		default:
			m.drawOther(&s, p)
		}
	}
	m.drawFlights(&s)
}

// drawOwn cues every input since the last frame, and adds the player's readouts.
func (m *mirror) drawOwn(s *scene) {
	you, a := s.frame.You, &m.Avatar
	f := &m.figures[you]
	if !f.Known {
		m.ForgetLife()
	}
	m.FaceNewLife(s.frame, a.Warps, a.WarpYaw)
	for tick := max(m.shown, m.newest-recentTicks) + 1; tick <= m.newest; tick++ {
		if p := &m.recent[tick%recentTicks]; p.tick == tick {
			m.cueInput(s, p)
		}
	}
	m.shown = m.newest

	// The body is drawn between two ticks, but what it does is the newest that is known.
	newest, drawn := body{a.row(), a.generation()}, &s.bodies[you]
	newest.At = drawn.At
	if s.frame.Now > game.Moment(m.newest+recentTicks) {
		m.countShots(s, you, &newest, s.frame.Now) // with prediction turned off
	}
	f.follow(s, you, &newest, s.frame.Now)
	newest.Yaw, newest.Pitch = drawn.Yaw, drawn.Pitch
	drawn.playerRow, f.Velocity = newest.playerRow, a.Runner.Velocity
	playerTable.Write(s.frame.Find(playerTable.Kind, int(you)), drawn.playerRow)
	s.drawFigure(you, f, s.frame.Now)
	s.drawReadouts(a)
}

func (m *mirror) cueInput(s *scene, p *predicted) {
	you, began := s.frame.You, game.Moment(p.tick-1)
	f := &m.figures[you]
	body, aim := p.body, p.did.aim
	if body.Move == parkour.Ride {
		body.At = s.bodies[you].At
		aim.From = body.At.Raised(lowEye)
	}
	f.follow(s, you, &body, began)
	f.Velocity = p.velocity
	if p.did.fired() {
		m.shoot(s, you, &body, aim, p.shots, began)
	}
	if p.did.own != ownNothing {
		s.cue(you, ownTable.Pose(ownRow{What: p.did.own, Value: p.did.value}))
	}
}

// drawOther works out from a body's pose what its player has done since the last frame.
func (m *mirror) drawOther(s *scene, p game.Player) {
	f, body, now := &m.figures[p], &s.bodies[p], s.frame.Seen
	m.countShots(s, p, body, now)
	f.Estimate(body.At, body.generation, now, smoothing, math.Inf(1))
	f.follow(s, p, body, now)
	s.drawFigure(p, f, now)
}

// countShots shows those that a body has counted since the last frame.
func (m *mirror) countShots(s *scene, p game.Player, b *body, now game.Moment) {
	f, count := &m.figures[p], combat.ShotCount{Shots: b.Shots}
	for n := range count.Since(combat.ShotCount{Shown: f.Continues(b.generation), Shots: f.last.Shots}) {
		// Only the shooter knows a round's exact drift, so others see one much like it.
		m.shoot(s, p, b, b.aim(), uint8(int64(now))+n, now)
	}
}
