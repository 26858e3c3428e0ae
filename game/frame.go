package game

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

// Pose is an entity or an event ready to draw, in metres, radians and counts.
type Pose struct {
	Kind Kind
	// Slot is the entity's slot. In what a mirror adds, it is the mirror's choice.
	Slot       int
	Generation uint8
	Values     [MaxFields]float64
}

// Point is the point with which the pose's layout begins.
func (p *Pose) Point() geom.Vec { return geom.V(p.Values[0], p.Values[1], p.Values[2]) }

// SetPoint moves a pose whose layout begins with a point.
func (p *Pose) SetPoint(at geom.Vec) { p.Values[0], p.Values[1], p.Values[2] = at.X, at.Y, at.Z }

// Frame is everything that the page draws and plays in one frame.
type Frame struct {
	// Now is the moment of the predicted player and of moving cover.
	Now Moment
	// Seen is the moment at which everyone else is drawn.
	Seen Moment
	// You is the predicted player, whose body is among the poses, or Nobody.
	You Player
	// Poses is what exists.
	Poses []Pose
	// Cues is what has happened since the last frame.
	Cues []Pose
	// Facing is set by the mirror when the game turns the player, as at a spawn.
	// It is false again in the next frame.
	Facing    bool
	FacingYaw geom.Angle
}

// Find is the frame's pose of a kind in a slot, or nil.
func (f *Frame) Find(kind Kind, slot int) *Pose {
	for i := range f.Poses {
		if pose := &f.Poses[i]; pose.Kind == kind && pose.Slot == slot {
			return pose
		}
	}
	return nil
}

// Piece is one part of a map. The page draws it by its role, within its bounds.
type Piece struct {
	// Role is what the piece is, in the game's own words: "wall", "crate".
	Role     string
	Shape    Shape
	Min, Max geom.Vec
	// Turns is the way that the piece faces, in quarter turns of yaw. A wedge
	// rises that way: towards -Z at 0, towards -X at 1.
	Turns uint8
	// Mover counts from 1, and names the pose whose x, y and z are added to the
	// bounds in each frame. It is 0 for a piece that stands still.
	Mover uint8
	// Group is shared by the pieces of one structure, and is a fine seed for its
	// decoration.
	Group uint16
	// Solid says that the shape itself stops bodies or shots.
	Solid bool
	// Ground is set in a piece that is terrain, whose bounds are the grid's.
	Ground *terrain.Grid
}

// Shape is the form of a [Piece].
type Shape uint8

// Shapes.
const (
	BoxShape Shape = iota
	WedgeShape
)
