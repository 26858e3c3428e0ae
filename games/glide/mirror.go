package glide

import (
	"slices"

	"github.com/volley-game/volley/game"
)

// longestFrame is the most ticks between two frames that still ties knots truly.
const longestFrame = 15

// mirror is a client's half of glide.
type mirror struct {
	game.BaseMirror[craft]
	world *world

	trails [maxPlayers]trailCopy
	cores  [maxCores]shownCore
	// frames counts those drawn, and seen is the moment of the last.
	frames int64
	seen   game.Moment
	line   [maxBeads]bead
}

func newMirror(w *world) *mirror {
	return &mirror{BaseMirror: game.NewBaseMirror(avatarTable, w.scenery()), world: w}
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.Avatar.step(m.world, in.Controls) }

// Body is the predicted player as others see one.
func (m *mirror) Body() game.Pose { return craftTable.Pose(m.Avatar.row()).In(0, m.Avatar.Launches) }

// Draw turns what the host has sent of trails and cores into what the page draws.
func (m *mirror) Draw(frame *game.Frame) {
	m.frames++
	if m.frames == 1 || frame.Seen-m.seen > longestFrame {
		frame.Cue(lapseTable.Pose(lapseRow{}))
	}
	m.seen = frame.Seen

	path := m.completeOwn(frame)
	m.followCrafts(frame)
	m.takePieces(frame)
	m.addCores(frame, path)
	m.addRibbons(frame, path)
	frame.Poses = slices.DeleteFunc(frame.Poses, func(p game.Pose) bool {
		return p.Kind == pieceTable.Kind || p.Kind == coreStringTable.Kind || p.Kind == looseTable.Kind
	})
}

// ownPath is where the player has flown since the last frame, if they have.
type ownPath struct {
	sweep
	flown bool
}

// completeOwn gives the player's craft its trail's fields, and adds the instruments.
func (m *mirror) completeOwn(frame *game.Frame) (path ownPath) {
	own := frame.Find(craftTable.Kind, int(frame.You))
	if own == nil || !frame.You.Among(maxPlayers) {
		return path
	}
	row := craftTable.Read(own)
	if status := frame.Find(statusTable.Kind, slotStatuses+own.Slot); status != nil && status.Generation == own.Generation {
		row.trailStatus = statusTable.Read(status).trailStatus
		craftTable.Write(own, row)
	}
	c, at, last := &m.Avatar, row.At, &m.trails[own.Slot]
	path.sweep = sweep{last.head.at, at}
	path.flown = row.Phase == flying && last.leadsTo(own, m.frames) && frame.Now-last.head.moment <= longestFrame
	frame.Add(hudTable.Pose(hudRow{
		Speed: c.Speed, Charge: c.Charge, Stall: c.stall(),
		Lift: m.world.lift(at) / thermalLift, Height: at.Y - m.world.floor(at), Strayed: c.strayed(),
	}))
	return path
}
