package game

import "github.com/volley-game/volley/game/geom"

// Mirror is a client's half of a game. [BaseMirror] has all of it but Move and Body.
type Mirror interface {
	// Scenery is the map, as it is to be drawn.
	Scenery() []Piece
	// Adopt replaces the predicted player with the host's state of it.
	Adopt(self []int32)
	// Move predicts one input. Untouched by others, the player ends in the very
	// bits that Match.Move gives. It also runs in replays, so it has no effect
	// beyond the player.
	Move(in Input)
	// Self writes the predicted state, as Match.Self does.
	Self(dst []int32)
	// Body is the predicted player as others see one, at full precision.
	Body() Pose
	// Place turns a pose that is relative to what carries it into world terms.
	Place(pose *Pose, now Moment)
	// Draw completes a frame that holds the placed entities and the host's events.
	// It adds what the client works out alone: moving cover, tracers, the HUD.
	Draw(frame *Frame)
}

// Prompter is a [Mirror] that asks its player questions. After a stall the player may be looking at
// another question than the match is asking, so each input says which one it answers.
type Prompter interface {
	// Prompt numbers the question that was last drawn, from 1 to MaxPrompt.
	Prompt() uint8
}

// MaxPrompt is the highest number of a [Prompter].
const MaxPrompt = 15

// BaseMirror is the part of a [Mirror] that games share. A game embeds it, adds Move and Body,
// and replaces Place and Draw if it needs them. A is the state that a player predicts.
type BaseMirror[A comparable] struct {
	Avatar A
	// Adopted is false until Avatar is the host's.
	Adopted bool

	table   *Table[A]
	scenery []Piece
	// faced says that the view has been turned for the life that is numbered life.
	faced bool
	life  uint8
}

// NewBaseMirror takes the table whose layout is Info.Self, and the map.
func NewBaseMirror[A comparable](table *Table[A], scenery []Piece) BaseMirror[A] {
	return BaseMirror[A]{table: table, scenery: scenery}
}

// Scenery implements [Mirror].
func (m *BaseMirror[A]) Scenery() []Piece { return m.scenery }

// Adopt implements [Mirror].
func (m *BaseMirror[A]) Adopt(self []int32) {
	m.table.Unpack(&m.Avatar, self)
	m.Adopted = true
}

// Self implements [Mirror].
func (m *BaseMirror[A]) Self(dst []int32) { m.table.Pack(dst, &m.Avatar) }

// Place leaves a pose where it is.
func (*BaseMirror[A]) Place(*Pose, Moment) {}

// Draw adds nothing.
func (*BaseMirror[A]) Draw(*Frame) {}

// FaceNewLife turns the player's view in the first frame of each life, and reports whether
// this is that frame.
func (m *BaseMirror[A]) FaceNewLife(frame *Frame, life uint8, yaw geom.Angle) bool {
	if m.faced && m.life == life {
		return false
	}
	m.faced, m.life = true, life
	frame.Facing, frame.FacingYaw = true, yaw
	return true
}

// ForgetLife is for a frame without the player's body. The next that has one begins a life.
func (m *BaseMirror[A]) ForgetLife() { m.faced = false }
