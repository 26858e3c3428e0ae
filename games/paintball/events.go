package paintball

import "github.com/volley-game/volley/game"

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
