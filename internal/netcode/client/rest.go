package client

import "github.com/volley-game/volley/game"

// restAfter is how long nothing must have changed before a player is at rest. It outlasts the flight of a shot,
// which the host advances by its shooter's inputs.
const restAfter = 2 * game.Second

// noteRest counts the inputs in a row that have changed neither the controls nor the body. One that was not
// predicted may have moved it, unless the player only watches.
func (c *Client) noteRest(in *game.Input) {
	o, own := &c.outbox, &c.round.own
	before, ok := o.input(in.Tick - 1)
	if ok && before.Controls == in.Controls && (own.player == game.Nobody || own.stayedAt(in.Tick)) {
		o.unchanged++
	} else {
		o.unchanged = 0
	}
}

// nothingToTell reports that the newest input can wait a tick for the next packet, in a game that sends a snapshot
// less often than that. The host never guesses an input: it runs this one late, on a body that stands still. Any
// change goes at once, and so does the answer to each snapshot, by which both ends measure the link.
func (c *Client) nothingToTell() bool {
	o, r := &c.outbox, c.round
	return r.info.SnapshotEvery > 1 && o.unchanged >= restAfter && o.newest-o.sent == 1 && o.answered == r.seq
}

// stayedAt reports that the input of a tick has left the body as it was.
func (p *predictor) stayedAt(tick game.Tick) bool {
	before, after := p.state(tick-1), p.state(tick)
	return before != nil && after != nil && before.body == after.body
}
