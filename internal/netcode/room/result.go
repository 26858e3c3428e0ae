package room

import (
	"slices"
	"strings"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxLeaverName is the most bytes kept of a leaver's name, so that a stream of visitors cannot
// swell a checkpoint. It holds any name that is not made of long emoji.
const maxLeaverName = 4 * wire.MaxName

// LastResult is that of the last match to finish, or nil. A match that is restarted or switched
// before its end has none. Each result is a new value, which the caller must not change. A room
// that is restored while a result is up makes that one again, with the same Ended.
func (r *Room) LastResult() *game.Result { return r.result }

// followCourse records a match that has just ended, and forgets the leavers of one that has started again.
func (r *Room) followCourse() {
	round, course := r.round, r.round.match.Progress()
	if course.Round != round.leaversOf {
		round.leavers, round.leaversOf = nil, course.Round
	}
	if course.Over() && !round.recorded {
		r.result = r.makeResult(course)
		for _, p := range r.peers {
			r.flushTally(p)
		}
	}
	if course.Over() != round.recorded {
		r.board.scoresChanged = true
	}
	round.recorded = course.Over()
}

func (r *Room) makeResult(course game.Course) *game.Result {
	round := r.round
	result := &game.Result{
		Game: round.info.Name, Map: round.info.Maps[round.setup.Map], Began: course.Began, Ended: course.Ended,
		TeamScores: course.TeamScores, Figures: round.info.Figures, Lines: slices.Clone(round.leavers),
	}
	for _, s := range round.places {
		if s != nil && round.match.StateOf(s.player).Played {
			result.Lines = withLine(result.Lines, r.resultLine(s))
		}
	}
	result.Rank()
	return result
}

// noteLeaver keeps the line of someone who is about to give up their place, if they have played.
func (r *Room) noteLeaver(s *seat) {
	round := r.round
	if !round.match.StateOf(s.player).Played {
		return
	}
	line := r.resultLine(s)
	line.Left, line.Name = true, strings.ToValidUTF8(s.name[:min(len(s.name), maxLeaverName)], "")
	round.leavers = withLine(round.leavers, line)
	if len(round.leavers) > wire.MaxLeavers {
		round.leavers = slices.Delete(round.leavers, 0, 1)
	}
}

func (r *Room) resultLine(s *seat) game.ResultLine {
	standing := r.standing(s)
	return game.ResultLine{
		ID: uint32(s.id), Name: s.name, Bot: s.bot, Team: standing.Team,
		Score: standing.Score, Kills: standing.Kills, Deaths: standing.Deaths, Figures: r.round.match.Figures(s.player),
	}
}

// withLine adds a line, in place of any from an earlier turn of the same member.
func withLine(lines []game.ResultLine, line game.ResultLine) []game.ResultLine {
	return append(slices.DeleteFunc(lines, func(l game.ResultLine) bool { return l.ID == line.ID }), line)
}
