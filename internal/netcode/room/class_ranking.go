package room

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// A class is sent its best few, and each pupil their own line as well, with no place. That holds for its teachers
// too, since a projector is a teacher's connection. They have the register.

// mostRanked is the most pupils whose scores a class sees.
const mostRanked = 5

// placesInClass gives a place to the best few of some scores, which have the best first. They are at most half
// of all, so none is last. Those who tie are shown together or not at all.
func placesInClass(scores []int32) (places []int) {
	if len(scores) == 0 {
		return nil
	}
	firstHidden := scores[min(mostRanked, len(scores)/2)]
	for n := 0; scores[n] > firstHidden; n++ {
		places = append(places, 1+slices.Index(scores, scores[n]))
	}
	return places
}

// tellScores sends a scoreboard. In a class it still lists everyone, since it completes the roster.
func (r *Room) tellScores(scores *wire.Scores, peers []*Peer) {
	if r.class == nil {
		r.tell(scores, peers...)
		return
	}
	shown := r.rankClass(scores.Rows)
	for _, p := range peers {
		own := func(row wire.Score) bool { return row.ID == p.seat.id }
		at := slices.IndexFunc(shown, own)
		if at < 0 || shown[at].Place > 0 {
			r.tell(&wire.Scores{Rows: shown}, p)
			continue
		}
		blank := shown[at]
		shown[at] = scores.Rows[slices.IndexFunc(scores.Rows, own)]
		r.tell(&wire.Scores{Rows: shown}, p)
		shown[at] = blank
	}
}

// rankClass is the best few, and then the rest with nothing of their play, in an order that says nothing of it either.
func (r *Room) rankClass(rows []wire.Score) []wire.Score {
	var playing []wire.Score
	var scores []int32
	for _, row := range rows {
		if r.seatOf(row.ID).player != game.Nobody {
			playing, scores = append(playing, row), append(scores, row.Score)
		}
	}
	shown := make([]wire.Score, 0, len(rows))
	for n, place := range placesInClass(scores) {
		playing[n].Place = uint8(place)
		shown = append(shown, playing[n])
	}
	best := len(shown)
	for _, row := range rows {
		if !slices.ContainsFunc(shown[:best], func(ranked wire.Score) bool { return ranked.ID == row.ID }) {
			shown = append(shown, withPoints(row, wire.Score{}))
		}
	}
	slices.SortFunc(shown[best:], func(a, b wire.Score) int { return cmp.Compare(a.ID, b.ID) })
	return shown
}

// tellResult sends a result. In a class an award goes only to its winner, since its figure is one of their marks.
func (r *Room) tellResult(result *wire.Result, peers []*Peer) {
	if r.class == nil {
		r.tell(result, peers...)
		return
	}
	var scores []int32
	for i := range result.Lines {
		scores = append(scores, result.Lines[i].Score)
	}
	places := placesInClass(scores)
	for _, p := range peers {
		told := wire.Result{TeamScores: result.TeamScores}
		for n, line := range result.Lines {
			if line.Place = 0; n < len(places) {
				line.Place = places[n]
			}
			if line.Place > 0 || SeatID(line.ID) == p.seat.id {
				told.Lines = append(told.Lines, line)
			}
		}
		told.Awards = slices.DeleteFunc(slices.Clone(result.Awards), func(a wire.Award) bool { return a.Winner.ID != p.seat.id })
		r.tell(&told, p)
	}
}
