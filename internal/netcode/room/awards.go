package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// chooseAwards hands out the awards of a match that has ended. Each goes to the person who has most
// of its count, and not to a bot or to one of several who tie. They go to as many different people as they can.
func (r *Room) chooseAwards() (chosen []wire.Award) {
	var repeats []wire.Award
	for _, award := range r.round.info.Awards {
		won, ok := r.winnerOf(award)
		switch {
		case !ok:
		case slices.ContainsFunc(chosen, func(a wire.Award) bool { return a.Winner == won.Winner }):
			repeats = append(repeats, won)
		default:
			chosen = append(chosen, won)
		}
	}
	chosen = append(chosen, repeats...)
	return chosen[:min(len(chosen), wire.MaxAwards)]
}

func (r *Room) winnerOf(award game.Award) (won wire.Award, ok bool) {
	won = wire.Award{Title: award.Title, Unit: award.Unit}
	for _, s := range r.round.places {
		if s == nil || s.bot {
			continue
		}
		tally := r.tallyOf(s)
		if figure := tally.Report(r.round.info.Counts)[award.Count]; figure >= won.Figure {
			ok = figure > won.Figure
			won.Winner, won.Figure = wire.Person{ID: s.id, Name: s.name}, figure
		}
	}
	if won.Figure == 1 {
		won.Unit = award.UnitOfOne
	}
	return won, ok && won.Figure >= award.AtLeast
}
