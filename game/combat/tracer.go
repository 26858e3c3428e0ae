package combat

import "github.com/volley-game/volley/game/geom"

// No shot is sent as an event. A shooter's row counts its shots, modulo ShotsWrap, and each
// mirror traces a shot for itself when the count changes.
const (
	// ShotsWrap is the range of a column tagged "counter 3".
	ShotsWrap = 8
	// ShotsAtOnce is the most of one shooter's shots that a frame shows, however long ago
	// the last frame was.
	ShotsAtOnce = 2
)

// ShotCount is a shooter's count of shots as one frame shows it. The zero value is a shooter
// who is not in the frame.
type ShotCount struct {
	Shown             bool
	Generation, Shots uint8
}

// Since is how many shots to show, given the count in the last frame. There are none for a
// shooter who has just appeared or respawned.
func (c ShotCount) Since(last ShotCount) uint8 {
	if !last.Shown || last.Generation != c.Generation {
		return 0
	}
	return min((c.Shots-last.Shots)%ShotsWrap, ShotsAtOnce)
}

// Tracer begins the row of a shot that is drawn: where it leaves, where it ends, and the
// normal of what it strikes.
type Tracer struct{ At, End, Normal geom.Vec }

// Tracer is the trace as it is drawn.
func (t *Trace) Tracer() Tracer { return Tracer{t.Ray.From, t.End(), t.Normal} }
