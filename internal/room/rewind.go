package room

import "github.com/volley-game/volley/internal/game"

// rewindSlack is what a shot's age may exceed the round trip by: the input queue and the
// drawing delay of a link whose delay is steady.
const rewindSlack = 12

// rewindLimit is how far behind the match this client's shots may be judged. It follows
// the longest round trip of late, since the client's buffers do.
func (p *Peer) rewindLimit() game.Tick {
	_, longest := p.rtts.extremes()
	ticks := game.Tick(longest/game.Tick(1).Duration()) + 1
	return min(ticks+rewindSlack+2*game.Tick(p.pacer.stride-1), game.MaxRewind)
}

// limitRewind holds what an input claims that its player saw to so many ticks before now.
func limitRewind(in game.Input, now, limit game.Tick) game.Input {
	oldest := now - limit
	in.Seen = min(max(in.Seen, game.Moment(oldest)), game.Moment(in.Tick))
	if in.Snapshot != 0 {
		in.Snapshot = max(in.Snapshot, oldest-game.MaxExtrapolation)
	}
	return in
}
