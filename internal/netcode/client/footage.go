package client

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// maxFetching is how many segments are asked for at once. A seek waits behind them.
	maxFetching = 2
	// maxFootage is twice what a host keeps.
	maxFootage = 16 << 20
)

// footage is what the host has sent of one round's recording.
type footage struct {
	// replay is the offer of the last match, or nil.
	replay   *wire.Replay
	tapes    tapes
	size     int
	fetching []tapeKey
	// killCam is the player's last, and kept one that they have set aside.
	killCam, kept *wire.KillCam
}

// WantReplays asks the host to offer its recordings, and says whether to show a kill cam at each death.
func (c *Client) WantReplays(killCams bool) {
	c.replays = &wire.Request{Verb: wire.Replays, Value: int32(game.OneIf(killCams))}
	if c.round != nil {
		c.Request(*c.replays)
	}
}

// receivePiece returns the message that a piece completes, if any.
func (c *Client) receivePiece(piece *wire.Piece) (wire.Message, error) {
	if c.pieces++; c.pieces%wire.PiecesPerAck == 0 {
		c.Request(wire.Request{Verb: wire.Got})
	}
	return c.bulk.Add(piece)
}

// noteFootage acts on the messages about recordings. It refuses times and players that no honest host sends.
func (c *Client) noteFootage(message wire.Message) error {
	r := c.round
	if r == nil {
		return nil
	}
	sane := func(play wire.Play) bool {
		return play.Player.Among(r.info.MaxPlayers) && 0 <= play.From && play.From <= play.To && play.To < game.LastTick
	}
	switch m := message.(type) {
	case *wire.Replay:
		if !sane(wire.Play{From: m.From, To: m.To}) || !sane(m.Best) {
			return wire.ErrMalformed
		}
		c.StopReplay()
		if r.footage = (footage{tapes: tapes{}, killCam: r.footage.killCam, kept: r.footage.kept}); m.To > m.From {
			r.footage.replay = m
		}
	case *wire.Footage:
		r.footage.keep(m)
		c.fetch()
	case *wire.KillCam:
		if !sane(m.Play) || m.Player == game.Nobody || m.To-m.From > wire.MaxCamSegments*wire.SegmentTicks {
			return wire.ErrMalformed
		}
		r.footage.killCam = m
		c.startKillCam(m)
	case *wire.Spotlight:
		if m.Player.Among(r.info.MaxPlayers) {
			r.spotlight = m.Player
		}
	}
	return nil
}

func (f *footage) keep(m *wire.Footage) {
	key := tapeKey{m.Start, m.Owner}
	i := slices.Index(f.fetching, key)
	if i < 0 {
		return
	}
	if f.size += len(m.Tape); f.size > maxFootage {
		m.Tape = nil
	}
	f.fetching, f.tapes[key] = slices.Delete(f.fetching, i, i+1), m.Tape
}

// fetch asks for what a replay lacks: from where it is to its end, and then from its start.
func (c *Client) fetch() {
	f, v := &c.round.footage, c.round.viewing
	if v == nil || v.clip == LastDeath {
		return
	}
	first, here := v.keyFrame(game.Moment(v.From)), v.keyFrame(v.At)
	span := wire.SegmentStart(min(v.To+1, v.last)) + wire.SegmentTicks - first
	for ahead := game.Tick(0); ahead < span && len(f.fetching) < maxFetching; ahead += wire.SegmentTicks {
		for _, owner := range [...]game.Player{game.Nobody, v.eyes} {
			key := tapeKey{first + (here-first+ahead)%span, owner}
			if _, held := f.tapes[key]; !held && !slices.Contains(f.fetching, key) && len(f.fetching) < maxFetching {
				f.fetching = append(f.fetching, key)
				c.Request(wire.Request{Verb: wire.Fetch, Segment: key.start, Owner: owner})
			}
		}
	}
}
