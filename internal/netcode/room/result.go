package room

import (
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Finished is what a room knows of a finished match besides its [game.Result].
type Finished struct {
	// ID is the same on every host that carries the match on, and is no other match's.
	ID    string
	Teams int
	// At is when it ended, on the room's clock.
	At time.Duration
}

// LastFinished goes with [Room.LastResult].
func (r *Room) LastFinished() Finished { return r.finished }

// LastResult is that of the last match to finish, or nil. A match that is restarted or switched
// before its end has none. Each result is a new value, which the caller must not change. A room
// that is restored while a result is up makes that one again, with the same Ended.
func (r *Room) LastResult() *game.Result { return r.result }

// followCourse records a match that has just ended, and forgets the leavers of one that has started again.
func (r *Room) followCourse() {
	round, course := r.round, r.round.match.Progress()
	if course.Round != round.leaversOf {
		round.leavers, round.leaversOf, round.nonce = nil, course.Round, r.nonce
		clear(round.summaries)
		// Marks are filed by the round, which a host that went on from the countdown would name anew.
		r.urgent = true
	}
	if course.Over() && !round.recorded {
		r.finished, r.urgent = r.describeFinish(course), true
		r.result, r.awards = r.makeResult(course), r.chooseAwards()
		if round.scored {
			r.recallPoints(r.result)
		} else {
			r.givePoints(r.result)
			r.finishEntry()
		}
		r.news.result, r.news.evening = true, true
		r.beginEnding()
		for _, p := range r.peers {
			r.flushTally(p)
		}
	}
	if course.Over() != round.recorded {
		r.board.scoresChanged = true
	}
	round.recorded, round.scored = course.Over(), course.Over()
}

func (r *Room) roundID() wire.RoundID {
	return wire.RoundID{Host: r.round.nonce, Began: r.round.match.Progress().Began}
}

func (r *Room) describeFinish(course game.Course) Finished {
	return Finished{ID: r.roundID().String(), Teams: r.round.format.Teams, At: r.dueAt(course.Ended)}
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
	line.Left, line.Name = true, r.keptName(s.name)
	round.leavers = withLine(round.leavers, line)
	if len(round.leavers) > wire.MaxLeavers {
		round.leavers = slices.Delete(round.leavers, 0, 1)
	}
}

// formerStanding is what a person takes a place with: what they had, if they have left this match before.
func (r *Room) formerStanding(s *seat) game.Standing {
	for i := range r.round.leavers {
		if l := &r.round.leavers[i]; l.ID == uint32(s.id) {
			return game.Standing{Team: l.Team, Score: l.Score, Kills: l.Kills, Deaths: l.Deaths}
		}
	}
	return game.Standing{Team: s.lastTeam}
}

// resumeFigures gives someone who has just returned to a match the figures that they left it with.
func (r *Room) resumeFigures(s *seat) {
	match, resumes := r.round.match.(game.Resumer)
	if i := slices.IndexFunc(r.round.leavers, func(l game.ResultLine) bool { return l.ID == uint32(s.id) }); resumes && i >= 0 {
		match.ResumeFigures(s.player, r.round.leavers[i].Figures)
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
