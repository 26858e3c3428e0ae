package room

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// eveningGap is how long a room sleeps before its evening is over. A shorter break keeps the points.
const eveningGap = 6 * time.Hour

// restoreEvening leaves out the matches that this release cannot play.
func (r *Room) restoreEvening(saved *wire.SavedEvening) error {
	const mostMatches = 1 << 20
	e := &r.evening
	e.SavedEvening, e.Playlist = *saved, nil
	if e.At < 0 || e.queueAt() > len(saved.Playlist) || e.Played < len(e.Pars) || e.Played > mostMatches || e.Plan < 0 || e.Plan > MaxMinutes {
		return errImpossible
	}
	for i := range saved.Playlist {
		if entry, err := checkEntry(r.games, &saved.Playlist[i]); err == nil {
			e.Playlist = append(e.Playlist, entry)
		} else if i < saved.At {
			e.At--
		} else if i == saved.At {
			e.Current = false
		}
	}
	choices, err := checkPlaylist(r.games, e.Poll.Choices, checkEntry)
	if e.Poll.Choices = choices; err != nil {
		e.Poll = wire.Poll{}
	}
	e.Poll.Votes = nil
	for _, b := range saved.Poll.Votes {
		if int(b.Choice) < len(choices) && r.seatOf(b.ID) != nil && e.ballotOf(b.ID) < 0 {
			e.Poll.Votes = append(e.Poll.Votes, b)
		}
	}
	for _, past := range e.Past {
		for i := range past.Best {
			past.Best[i].Name = shorten(r.cleanName(past.Best[i].Name))
		}
	}
	return nil
}

// replayEvening fits the evening to a new match that stands in for the saved one.
func (r *Room) replayEvening(wasOver bool) {
	switch e := &r.evening; {
	case wasOver && r.class != nil:
		e.Gathering = true
		r.round.match.WarmUp()
	case e.Gathering, e.Crowned:
		r.round.match.WarmUp()
	case wasOver && (e.Fixed || e.Voted || len(e.queue()) > 0):
		r.moveOn(true)
	default:
		r.closePoll()
	}
}

// wakeEvening takes the evening up where it was left after a short sleep, and otherwise begins another.
func (r *Room) wakeEvening(g game.Game, setup game.Setup, sleptSeconds int64) {
	e := &r.evening
	r.closePoll()
	if e.Crowned || e.Fixed && e.At == len(e.Playlist) || sleptSeconds >= int64(eveningGap/time.Second) {
		if !e.Crowned {
			r.recordEvening()
		}
		r.resetEvening()
	}
	if e.Current = false; len(e.queue()) > 0 {
		// Every entry was checked when it was restored.
		next, _, _ := findMap(r.games, e.queue()[0].Game, "")
		r.carrySettings(g.Info(), next.Info())
	}
	e.Gathering = e.Waits
	r.beginEvening(g, setup)
}
