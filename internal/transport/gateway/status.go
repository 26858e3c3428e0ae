package gateway

import "encoding/hex"

// Status is what a host reports of its room, as in docs/internals/signalling.md.
type Status struct {
	Game, Map                string
	Players, Seats, Capacity int
	Locked                   bool
	// Kicked marks the last few whom the room has kicked, so that none is asked to host it.
	Kicked string
	// Names are those of the first few people present, a line each.
	Names string
	// Erased counts the erasures that the room has obeyed.
	Erased int
	// Teachers are those of Players who teach a class, and Watchers those who only watch.
	Teachers, Watchers int
}

const (
	// A mark is the start of the hash of a token, in hexadecimal.
	mostMarks, markSize = 32, 8
	// mostNames is signalling.MaxStatusNames.
	mostNames = 12
)

// Status reports on the room. It allocates only when a text has changed.
func (g *Gateway) Status() Status {
	s := g.room.Status()
	g.scratch = g.appendMarks(g.scratch[:0])
	setText(&g.kicked, g.scratch)
	g.scratch = g.room.AppendNames(g.scratch[:0], mostNames)
	setText(&g.names, g.scratch)
	return Status{s.Game, s.Map, s.People, s.Seats, s.Capacity, s.Locked, g.kicked, g.names, g.room.Erased(), s.Teachers, s.Watchers}
}

func (g *Gateway) appendMarks(dst []byte) []byte {
	kicked := g.room.Kicked()
	for i := max(0, len(kicked)-mostMarks); i < len(kicked); i++ {
		dst = append(hex.AppendEncode(dst, kicked[i].Token[:markSize]), ' ')
	}
	return dst
}

func setText(text *string, to []byte) {
	if *text != string(to) {
		*text = string(to)
	}
}
