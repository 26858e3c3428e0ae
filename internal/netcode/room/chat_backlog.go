package room

import (
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// A room keeps so many lines of chat, for so long, for people whose connection was down. That is always so after a
// change of host, when the first to arrive may speak before the others are back.
const (
	backlogLines = 16
	backlogLife  = time.Minute
)

// chatBacklog is the latest numbered lines, oldest first. The host cannot know which of them a lost connection
// delivered, so it sends them all again, and the reader drops by its number each that it has.
type chatBacklog []keptLine

type keptLine struct {
	line *wire.Line
	at   time.Duration
	// newestSeat is the last seat that the room had given out. Later ones were not there to hear the line.
	newestSeat SeatID
}

func (b *chatBacklog) keep(kept keptLine) {
	if kept.line.Number == 0 {
		return
	}
	if len(*b) == backlogLines {
		*b = slices.Delete(*b, 0, 1)
	}
	*b = append(*b, kept)
}

// find returns the line that a seat has said under a number, or nil.
func (b *chatBacklog) find(id SeatID, number int32) *wire.Line {
	for _, kept := range *b {
		if kept.line.ID == id && kept.line.Number == number {
			return kept.line
		}
	}
	return nil
}

// sendBacklog tells a peer what its seat may have missed.
func (r *Room) sendBacklog(p *Peer) {
	for _, kept := range r.backlog {
		if p.seat.id <= kept.newestSeat && r.now-kept.at < backlogLife {
			r.tell(kept.line, p)
		}
	}
}
