package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// recentTicks is how many predicted ticks one frame can catch up on.
const recentTicks = 16

// mirror is a client's half of flags.
type mirror struct {
	place  *maps.Map
	avatar avatar
	// adopted is false until the avatar is the host's.
	adopted bool

	// recent is the last few ticks predicted. A replay writes them again, but shown, the
	// newest that a frame has answered, only goes forward, so nothing plays twice.
	recent        [recentTicks]predicted
	newest, shown game.Tick

	figures [maxPlayers]figure
	flights [maxFlights]drawnFlight
	rovers  [maps.MaxRovers]drawnRover
}

// predicted is the own player after one input.
type predicted struct {
	tick     game.Tick
	body     game.Pose
	velocity geom.Vec
	did      actions
	shots    uint8
	attitude rover.Attitude
}

// Scenery is every piece of the map, its colliders included.
func (m *mirror) Scenery() []game.Piece { return m.place.Pieces }

// Adopt replaces the predicted player with the host's state of it.
func (m *mirror) Adopt(self []int32) {
	avatarTable.Unpack(&m.avatar, self)
	m.adopted = true
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) {
	did := m.avatar.step(m.place, in.Controls)
	p := &m.recent[in.Tick%recentTicks]
	*p = predicted{tick: in.Tick, velocity: m.avatar.Runner.Velocity, did: did, shots: m.avatar.Arms.Shots, attitude: m.avatar.Attitude}
	m.Body(&p.body)
	m.newest = in.Tick
}

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { m.avatar.pack(dst) }

// Body writes the predicted player as others see one.
func (m *mirror) Body(dst *game.Pose) {
	dst.Kind, dst.Generation, dst.Values = kindPlayer, m.avatar.generation(), m.avatar.pose()
}

// Place does nothing: a seat depends on the drawn rover, so Draw puts its rider there.
func (*mirror) Place(*game.Pose, game.Moment) {}

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	s := newScene(frame, m.place)
	m.drawRovers(&s)
	s.attachFlags()
	for p := range game.Player(maxPlayers) {
		switch {
		case !s.present[p]:
			m.figures[p] = figure{}
		case p == frame.You && m.adopted:
			m.drawOwn(&s)
		default:
			m.drawOther(&s, p)
		}
	}
	m.drawFlights(&s)
}

// drawOwn answers every input since the last frame, and adds the player's readouts.
func (m *mirror) drawOwn(s *scene) {
	you, a := s.frame.You, &m.avatar
	f := &m.figures[you]
	if !f.known || f.faced != a.Warps {
		f.faced, s.frame.Facing, s.frame.FacingYaw = a.Warps, true, a.WarpYaw
	}
	for tick := max(m.shown, m.newest-recentTicks) + 1; tick <= m.newest; tick++ {
		if p := &m.recent[tick%recentTicks]; p.tick == tick {
			m.cueInput(s, p)
		}
	}
	m.shown = m.newest

	// The body is drawn between two ticks, but what it does is the newest that is known.
	var newest game.Pose
	m.Body(&newest)
	newest.SetPoint(s.bodies[you].Point())
	if s.frame.Now > game.Moment(m.newest+recentTicks) {
		m.countShots(s, you, &newest, s.frame.Now) // with prediction turned off
	}
	f.follow(s, you, &newest, s.frame.Now)
	body := s.frame.Find(kindPlayer, int(you))
	copy(body.Values[playerMove:], newest.Values[playerMove:])
	s.bodies[you], f.velocity = *body, a.Runner.Velocity
	s.drawFigure(you, f, s.frame.Now)
	s.drawReadouts(a)
}

func (m *mirror) cueInput(s *scene, p *predicted) {
	you, began := s.frame.You, game.Moment(p.tick-1)
	f := &m.figures[you]
	body, aim := p.body, p.did.aim
	if moveOf(&body) == parkour.Ride {
		body.SetPoint(s.bodies[you].Point())
		aim.From = body.Point().Raised(lowEye)
	}
	f.follow(s, you, &body, began)
	f.velocity = p.velocity
	if p.did.fired() {
		m.shoot(s, you, &body, aim, p.shots, began)
	}
	if p.did.own != ownNothing {
		s.cue(kindOwn, you, [game.MaxFields]float64{float64(p.did.own), p.did.value})
	}
}

// drawOther works out from a body's pose what its player has done since the last frame.
func (m *mirror) drawOther(s *scene, p game.Player) {
	f, body, now := &m.figures[p], &s.bodies[p], s.frame.Seen
	m.countShots(s, p, body, now)
	f.estimateVelocity(body, now)
	f.follow(s, p, body, now)
	s.drawFigure(p, f, now)
}

// countShots shows those that a pose has counted since the last.
func (m *mirror) countShots(s *scene, p game.Player, body *game.Pose, now game.Moment) {
	// shotsAtOnce is the most that a frame shows, however long ago the last frame was.
	const shotsAtOnce = 2
	if f := &m.figures[p]; f.continues(body) {
		fired := uint8(body.Values[playerShots]-f.last.Values[playerShots]+shotsWrap) % shotsWrap
		for n := range min(fired, shotsAtOnce) {
			// Only the shooter knows a round's exact drift, so others see one much like it.
			m.shoot(s, p, body, aimOf(body), uint8(int64(now))+n, now)
		}
	}
}
