package client

import (
	"strconv"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Tally is the player's own statistics in one match, as the host last reported them.
type Tally struct {
	Game string
	// Match is SEED/TICK/SEAT, and tells this tally from all others in the room. It lasts through a
	// reconnection and a change of host. A rematch, a restart, a switch and a new turn each have another.
	Match string
	// Counts follows game.Info.Counts. Under one Match they only rise, except that a new host goes
	// on from those in its checkpoint.
	Counts []int32
}

// Tally changes with each wire.Tally message. It is empty from a Start until the next of those.
func (c *Client) Tally() Tally { return c.tally }

func (c *Client) noteTally(m *wire.Tally) {
	if r := c.round; r != nil {
		match := strconv.FormatUint(r.setup.Seed, 10) + "/" + strconv.FormatInt(int64(m.Since), 10) + "/" + strconv.Itoa(int(c.lobby.you))
		c.tally = Tally{Game: r.info.Name, Match: match, Counts: m.Counts[:len(r.info.Counts)]}
	}
}
