package glide

import "github.com/volley-game/volley/game"

// A craft comes into view when it or its trail is within sightRange metres, and stays
// until it is sightSlack farther. Its priority falls in steps of nearRange.
const (
	sightRange = 480
	sightSlack = 50
	nearRange  = 130
)

// Each viewer's sight is reviewed once in so many ticks.
const reviewEvery = 6

// handover is how long after a craft comes into view its knots are still sent, which
// covers the first snapshots being lost.
const handover = 36

// sight is which crafts one player is sent, and since when. The player's client ties the
// knots from then on, and is sent only those from before.
type sight struct {
	priority [maxPlayers]game.Priority
	since    [maxPlayers]game.Tick
	asked    uint16
}

// noteResync has every trail sent again when a client asks for that, as it does after its tab was hidden.
func (s *sight) noteResync(choice uint16, now game.Tick) {
	if asked := choice &^ holdBit; asked != s.asked {
		s.asked = asked
		for p := range s.since {
			s.since[p] = now
		}
	}
}

func (m *match) reviewSights() {
	for viewer := game.Player(m.Tick % reviewEvery); viewer < maxPlayers; viewer += reviewEvery {
		if m.Players[viewer].Present {
			m.look(viewer)
		}
	}
}

func (m *match) lookAfresh(viewer game.Player) {
	m.sights[viewer] = sight{}
	m.look(viewer)
}

func (m *match) look(viewer game.Player) {
	sight, eye, companionRange := &m.sights[viewer], m.Players[viewer].Craft.At, m.companionRange(viewer)
	for p := range game.Player(maxPlayers) {
		if sight.priority[p] == game.Hidden {
			sight.since[p] = m.Tick
		}
		s := &m.Players[p]
		companion := s.Human && s.Craft.At.Distance(eye) <= companionRange
		sight.priority[p] = m.interest(p, s.distance(eye), sight.priority[p] != game.Hidden, companion)
	}
}

// interest is the priority of a craft at a distance. The leader and a companion are seen from everywhere.
func (m *match) interest(p game.Player, distance float64, inView, companion bool) game.Priority {
	switch {
	case !m.Players[p].aloft():
		return game.Hidden
	case distance < nearRange:
		return game.EverySnapshot
	case distance < 2*nearRange:
		return game.EverySnapshot / 2
	default:
		return (game.EverySnapshot / 3).If(distance < sightRange || inView && distance < sightRange+sightSlack || companion || m.medal(p) == 1)
	}
}

// lacks reports whether a viewer cannot have tied all of a piece's knots. Watchers share
// one view, so they are sent every piece, once it is whole.
func (m *match) lacks(viewer, owner game.Player, p *piece) bool {
	if viewer == game.Nobody {
		return p.Knots[pieceKnots-1].Y > 0
	}
	sight := &m.sights[viewer]
	return sight.priority[owner] != game.Hidden && p.first() <= sight.since[owner]+handover
}
