package room

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// spotlightHold is how long watchers stay with a player who is still in the world, whatever others do.
const spotlightHold = 6 * game.Second

// spotlight is whom watchers follow.
type spotlight struct {
	player game.Player
	since  game.Tick
}

// directWatchers is housekeeping: it tells those without a place where the action is.
func (r *Room) directWatchers() {
	// A class's watchers see it as a whole: no pupil is singled out.
	if r.class != nil {
		return
	}
	chosen := false
	for _, p := range r.peers {
		if p.seat.player != game.Nobody || p.behind {
			continue
		}
		if !chosen {
			r.moveSpotlight(r.round.recording, r.watchesLate(p.seat))
			chosen = true
		}
		r.sendSpotlight(p, r.round.spotlight.player)
	}
}

func (r *Room) sendSpotlight(p *Peer, player game.Player) {
	if p.feed.spotlight != player {
		p.feed.spotlight = player
		r.tell(&wire.Spotlight{Player: player}, p)
	}
}

func (r *Room) moveSpotlight(rec *recording, late bool) {
	s, next := &r.round.spotlight, game.Nobody
	if !late {
		next = r.findAction(rec)
	} else if rec != nil {
		next = r.playLate().foreseeAction(rec, s.player, len(r.round.places))
	}
	if next != s.player {
		s.player, s.since = next, r.tick
	}
}

// findAction follows whoever has done most in the last seconds. People come before bots that have done as much.
func (r *Room) findAction(rec *recording) game.Player {
	round := r.round
	if director, ok := round.match.(game.Director); ok && director.Spotlight() != game.Nobody {
		return director.Spotlight()
	}
	best, most := game.Nobody, int64(-1)
	for _, s := range round.places {
		if s == nil || !s.present || round.match.Down(s.player) {
			continue
		}
		current := s.player == round.spotlight.player
		if current && r.tick < round.spotlight.since+spotlightHold {
			return s.player
		}
		heat := int64(2*game.OneIf(!s.bot) + game.OneIf(current))
		if rec != nil {
			heat += 4 * rec.plays.latest(s.player, r.tick).worth
		}
		if heat > most {
			best, most = s.player, heat
		}
	}
	return best
}

// foreseeAction is for late watchers, whose future the room knows: it goes to whoever is about to score.
func (l *lateWorld) foreseeAction(rec *recording, current game.Player, places int) game.Player {
	const savour, notice = game.Second, 3 * game.Second / 2
	shown := func(p game.Player) bool {
		return p != game.Nobody && l.history.slots[p].newest.state.Kind != game.Empty
	}
	for _, h := range rec.plays.moments {
		switch {
		case h.At < l.at-savour || !shown(h.By):
		case h.By == current, h.At >= l.at+notice:
			return h.By
		}
	}
	for p := game.Player(0); !shown(current) && int(p) < places; p++ {
		current = p
	}
	if !shown(current) {
		return game.Nobody
	}
	return current
}
