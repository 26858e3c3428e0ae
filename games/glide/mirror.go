package glide

import (
	"slices"

	"github.com/volley-game/volley/game"
)

// longestFrame is the most ticks between two frames that still ties knots truly.
const longestFrame = 15

// mirror is a client's half of glide.
type mirror struct {
	world *world
	craft craft

	trails [maxPlayers]trailCopy
	cores  [maxCores]shownCore
	// frames counts those drawn, and seen is the moment of the last.
	frames int64
	seen   game.Moment
	line   [maxBeads]bead
}

// Scenery is the land and the thermals.
func (m *mirror) Scenery() []game.Piece { return m.world.scenery() }

// Adopt replaces the predicted player with the host's state of it.
func (m *mirror) Adopt(self []int32) { craftTable.Unpack(&m.craft, self) }

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.craft.step(m.world, in.Controls) }

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { craftTable.Pack(dst, &m.craft) }

// Body writes the predicted player as others see one.
func (m *mirror) Body(dst *game.Pose) {
	dst.Kind, dst.Generation, dst.Values = kindCraft, m.craft.Launches, m.craft.pose()
}

// Place has nothing to do, as nothing carries a craft.
func (*mirror) Place(*game.Pose, game.Moment) {}

// Draw turns what the host has sent of trails and cores into what the page draws.
func (m *mirror) Draw(frame *game.Frame) {
	m.frames++
	if m.frames == 1 || frame.Seen-m.seen > longestFrame {
		frame.Cues = append(frame.Cues, game.Pose{Kind: kindLapse})
	}
	m.seen = frame.Seen

	path := m.completeOwn(frame)
	m.followCrafts(frame)
	m.takePieces(frame)
	m.addCores(frame, path)
	m.addRibbons(frame, path)
	frame.Poses = slices.DeleteFunc(frame.Poses, func(p game.Pose) bool {
		return p.Kind == kindPiece || p.Kind == kindString || p.Kind == kindLoose
	})
}

// ownPath is where the player has flown since the last frame, if they have.
type ownPath struct {
	sweep
	flown bool
}

// completeOwn gives the player's craft its trail's fields, and adds the instruments.
func (m *mirror) completeOwn(frame *game.Frame) (path ownPath) {
	own := frame.Find(kindCraft, int(frame.You))
	if own == nil || !frame.You.Among(maxPlayers) {
		return path
	}
	if status := frame.Find(kindStatus, slotStatuses+own.Slot); status != nil && status.Generation == own.Generation {
		copy(own.Values[craftReach:], status.Values[:len(trailFields)])
	}
	c, at, last := &m.craft, own.Point(), &m.trails[own.Slot]
	path.sweep = sweep{last.head.at, at}
	path.flown = phase(own.Values[craftPhase]) == flying && last.leadsTo(own, m.frames) && frame.Now-last.head.moment <= longestFrame
	frame.Poses = append(frame.Poses, game.Pose{Kind: kindHud, Values: [game.MaxFields]float64{
		c.Speed, c.Charge, c.stall(), m.world.lift(at) / thermalLift, at.Y - m.world.floor(at), c.strayed(),
	}})
	return path
}
