package paintball

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
)

// maxEvents is more than one tick can make, even if every player catches up on
// late inputs at once with the trigger held.
const maxEvents = 512

func (m *Match) emit(kind game.Kind, values ...float64) {
	if len(m.events) < maxEvents {
		m.events = append(m.events, game.Event{Kind: kind, Values: kinds[kind].Pack(values...)})
	}
}

// emitAt emits an event whose layout begins with a point.
func (m *Match) emitAt(kind game.Kind, at geom.Vec, rest ...float64) {
	values := row(at, rest...)
	m.emit(kind, values[:len(kinds[kind].Fields)]...)
}

// row is the values of a layout that begins with a point.
func row(at geom.Vec, rest ...float64) [game.MaxFields]float64 {
	values := [game.MaxFields]float64{at.X, at.Y, at.Z}
	copy(values[3:], rest)
	return values
}

// TakeEvents returns the events since the last call.
func (m *Match) TakeEvents() []game.Event {
	events := m.events
	m.events = m.events[:0]
	return events
}

// Reaches reports whether the viewer learns of an event.
func (m *Match) Reaches(viewer game.Player, e *game.Event) bool {
	switch e.Kind {
	case kindHit:
		return e.Values[hitPlayer] == int32(viewer)
	case kindHurt:
		return e.Values[hurtPlayer] == int32(viewer)
	case kindScore:
		return e.Values[scorePlayer] == int32(viewer)
	case kindWarp:
		return e.Values[warpPlayer] != int32(viewer) // the viewer's own is predicted
	default:
		return true
	}
}
