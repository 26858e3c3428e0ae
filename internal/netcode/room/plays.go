package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// A play is one player's highlights within playTicks. It is shown from playLead before the first to playTail after the last.
const (
	playTicks = 5 * game.Second
	playLead  = 3 * game.Second
	playTail  = 3 * game.Second / 2
)

// plays rates what each player has just done.
type plays struct {
	runs []run
	// best is the best since the last segment was finished.
	best ratedPlay
	// moments is the newest kills and captures, oldest first.
	moments []game.Highlight
	// reported says that the game reports highlights. Until it does, scores stand in for them.
	reported bool
}

// run is the newest highlights of whoever has a place.
type run struct {
	seat   *seat
	score  int32
	recent [16]struct {
		at    game.Tick
		worth int32
	}
	count int
}

type ratedPlay struct {
	wire.Play
	worth int64
	human bool
}

// beats prefers any play of a person's to a bot's, and of two that are equal, the later.
func (p *ratedPlay) beats(earlier *ratedPlay) bool {
	if p.worth <= 0 || p.human == earlier.human || earlier.worth <= 0 {
		return p.worth > 0 && p.worth >= earlier.worth
	}
	return p.human
}

func (p *ratedPlay) framed(from, to game.Tick) wire.Play {
	return wire.Play{Player: p.Player, From: max(from, p.From-playLead), To: min(to, p.To+playTail)}
}

func newPlays(round *round) plays {
	return plays{runs: make([]run, round.format.Places), moments: make([]game.Highlight, 0, wire.MaxMoments)}
}

// latest is the play that a player has made in the seconds up to a tick.
func (p *plays) latest(player game.Player, now game.Tick) ratedPlay {
	run := &p.runs[player]
	play := ratedPlay{Play: wire.Play{Player: player, From: now}, human: run.seat != nil && !run.seat.bot}
	for _, h := range run.recent {
		if h.worth > 0 && h.at >= now-playTicks {
			play.From, play.To, play.worth = min(play.From, h.at), max(play.To, h.at), play.worth+int64(h.worth)
		}
	}
	return play
}

func (p *plays) add(h *game.Highlight) {
	if h.Kind != game.Feat {
		if len(p.moments) == wire.MaxMoments {
			p.moments = slices.Delete(p.moments, 0, 1)
		}
		p.moments = append(p.moments, *h)
	}
	if h.By == game.Nobody || h.Worth <= 0 {
		return
	}
	run := &p.runs[h.By]
	newest := &run.recent[run.count%len(run.recent)]
	newest.at, newest.worth, run.count = h.At, h.Worth, run.count+1
	if play := p.latest(h.By, h.At); play.beats(&p.best) {
		p.best = play
	}
}

func (p *plays) takeBest() (best ratedPlay) {
	best, p.best = p.best, ratedPlay{}
	return best
}

// followHighlights runs after a tick's inputs.
func (r *Room) followHighlights() {
	highlights, rec := r.round.match.TakeHighlights(), r.round.recording
	if r.recorder() == nil {
		return
	}
	const lookEvery = 6 // ticks
	if r.tick%lookEvery == 0 || len(highlights) > 0 || r.tick == rec.from {
		r.followPlaces(rec)
	}
	if len(highlights) > 0 && !rec.plays.reported {
		rec.forgetPlays()
	}
	for i := range highlights {
		h := &highlights[i]
		if rec.to == 0 || rec.to == r.tick+afterEnd { // what ends the match is a part of it
			rec.plays.add(h)
		}
		if h.Kind == game.Kill && h.Respawn > 0 {
			r.sendKillCam(rec, h)
		}
	}
}

// followPlaces notes who has each place, and what they have scored.
func (r *Room) followPlaces(rec *recording) {
	for place, s := range r.round.places {
		run, standing := &rec.plays.runs[place], game.Standing{}
		if s != nil {
			standing = r.standing(s)
			rec.cast.note(r.tick, s, standing)
		}
		if run.seat != s {
			clear(run.recent[:])
		} else if !rec.plays.reported && rec.to == 0 && standing.Score > run.score {
			rec.plays.add(&game.Highlight{By: s.player, Worth: standing.Score - run.score, At: r.tick})
		}
		run.seat, run.score = s, standing.Score
	}
}

// forgetPlays drops those that were rated by score, which is on another scale than the game's highlights.
func (rec *recording) forgetPlays() {
	rec.plays.reported, rec.plays.best = true, ratedPlay{}
	for i := range rec.segments {
		rec.segments[i].best = ratedPlay{}
	}
	for i := range rec.plays.runs {
		clear(rec.plays.runs[i].recent[:])
	}
}
