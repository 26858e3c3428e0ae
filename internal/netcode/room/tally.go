package room

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// tallyEvery is how often the tallies that have changed are reported. It is the most play that a
// person's statistics can miss when their tab closes. All go in one tick, so that the other ticks
// send only to those who are due a snapshot.
const tallyEvery = game.Second

// tallyFeed keeps one connection told of its own person's statistics.
type tallyFeed struct {
	// latest is a copy, so that a tally's last counts can be sent after the match has cleared it.
	latest game.Tally
	sent   wire.Tally
}

// noTally is that of someone who watches or warms up. It begins at no tick at which a player's can.
func noTally() game.Tally { return game.Tally{Since: -1} }

func (r *Room) tallyOf(s *seat) game.Tally {
	if s.player == game.Nobody || r.round.match.Progress().Phase < game.Playing {
		return noTally()
	}
	return r.round.match.StateOf(s.player).Tally
}

// beginTally sends the tally with which a connection starts a round, even an empty one.
func (r *Room) beginTally(p *Peer) {
	p.tally.latest = r.tallyOf(p.seat)
	r.sendTally(p)
}

// followTallies runs after each tick. A tally that has ended is sent in full before the next begins.
func (r *Room) followTallies() {
	for _, p := range r.peers {
		now := r.tallyOf(p.seat)
		if now.Since != p.tally.latest.Since {
			r.flushTally(p)
			r.beginTally(p)
		}
		p.tally.latest = now
		if r.tick%tallyEvery == 0 {
			r.flushTally(p)
		}
	}
}

// endTally sends the last counts of a person who is about to lose their place, and then an empty tally.
func (r *Room) endTally(s *seat) {
	if p := s.peer; p != nil {
		r.flushTally(p)
		p.tally.latest = noTally()
		r.flushTally(p)
	}
}

// flushTally sends what a connection has not been told yet, if there is anything.
func (r *Room) flushTally(p *Peer) {
	if r.reportTally(p) != p.tally.sent {
		r.sendTally(p)
	}
}

func (r *Room) sendTally(p *Peer) {
	p.tally.sent = r.reportTally(p)
	r.tell(&p.tally.sent, p)
}

func (r *Room) reportTally(p *Peer) wire.Tally {
	return wire.Tally{Since: p.tally.latest.Since, Counts: p.tally.latest.Report(r.round.info.Counts)}
}
