package game

// Highlight is a moment that matters, which a game reports with [BaseMatch.Highlight]. From them the
// room makes kill cams, the marks on a replay's timeline and the play of the match, and picks whom
// watchers follow. In a game that reports none, every rise in a score is one.
type Highlight struct {
	Kind HighlightKind
	// By did it. Victim is read only in a Kill, in which By may be Nobody.
	By, Victim Player
	// Worth is on any scale of the game's own. The play of the match is the few seconds in which one player's add up to most.
	Worth int32
	// Respawn is how long the victim of a Kill waits. If it is set, they spend that time on a kill cam.
	Respawn Tick
	// At is filled in: it is the tick of the input that did it.
	At Tick
}

// HighlightKind is what a [Highlight] is.
type HighlightKind uint8

// Kinds of highlight. A Feat has no mark on the timeline.
const (
	Feat HighlightKind = iota
	Kill
	Capture
	HighlightKinds
)

// Director is a [Match] that sometimes knows whom watchers should follow, such as a flag's carrier.
type Director interface {
	// Spotlight is Nobody to leave it to the highlights.
	Spotlight() Player
}

// WatchDelay is how late watchers see a match whose game has [Info.Withholds].
const WatchDelay = 15 * Second

// maxHighlights is more than one tick makes.
const maxHighlights = 256

// Highlight reports a moment that matters. It is not saved, and changes nothing in the match.
func (m *BaseMatch) Highlight(h Highlight) {
	if h.At = m.Tick; h.By != Nobody {
		// A burn or a sentry may strike for someone who is away, and whose last input is long past.
		if moved := m.player(h.By).Moved; moved >= m.Tick-MaxLateness {
			h.At = moved
		}
	}
	if m.highlights == nil {
		m.highlights = make([]Highlight, 0, maxHighlights)
	}
	if len(m.highlights) < maxHighlights {
		m.highlights = append(m.highlights, h)
	}
}

// TakeHighlights returns those since the last call, valid until the match next changes.
func (m *BaseMatch) TakeHighlights() []Highlight {
	taken := m.highlights
	m.highlights = m.highlights[:0]
	return taken
}
