package gateway

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/room"
)

// maxUnrecorded is how many results wait for the server: a long evening's. The oldest gives way.
const maxUnrecorded = 32

// Result is a finished match as a host reports it. signalling.MatchResult describes its fields.
type Result struct {
	ID, Game, Map   string
	LastedMs, AgoMs int64
	TeamScores      []int32
	Figures         []string
	Players         []PlayerResult
}

// PlayerResult is one player's part in a [Result].
type PlayerResult struct {
	Name, Pupil                  string
	Bot, Left                    bool
	Team                         uint8
	Place                        int
	Score, Points, Kills, Deaths int32
	Figures                      []float64
}

// results holds those of a room until the server has recorded them.
type results struct {
	// newest is the last that the room has made, whether or not it is worth reporting.
	newest     *game.Result
	unrecorded []unrecorded
}

type unrecorded struct {
	room.Finished
	result *game.Result
	sent   bool
}

// NextResult is the oldest result that is yet to be sent, or nil. Only a match in which a person
// took part has one.
func (g *Gateway) NextResult() *Result {
	g.collectResult()
	for i := range g.results.unrecorded {
		if u := &g.results.unrecorded[i]; !u.sent {
			u.sent = true
			return u.report(g.room, g.now)
		}
	}
	return nil
}

// Recorded forgets a result, or a batch of marks, that has been stored.
func (g *Gateway) Recorded(id string) {
	g.marksRecorded(id)
	g.results.unrecorded = slices.DeleteFunc(g.results.unrecorded, func(u unrecorded) bool { return u.ID == id })
}

// ResendResults is for a new connection to the server. NextResult and NextMarks then give again all that is not recorded.
func (g *Gateway) ResendResults() {
	g.marks.dueAt = 0
	for i := range g.results.unrecorded {
		g.results.unrecorded[i].sent = false
	}
}

func (g *Gateway) collectResult() {
	q, result := &g.results, g.room.LastResult()
	if result == q.newest {
		return
	}
	q.newest = result
	if !slices.ContainsFunc(result.Lines, func(l game.ResultLine) bool { return !l.Bot }) {
		return
	}
	if len(q.unrecorded) == maxUnrecorded {
		q.unrecorded = slices.Delete(q.unrecorded, 0, 1)
	}
	q.unrecorded = append(q.unrecorded, unrecorded{Finished: g.room.LastFinished(), result: result})
}

func (u *unrecorded) report(from *room.Room, now time.Duration) *Result {
	r, fields := u.result, u.result.Figures.Fields
	report := &Result{
		ID: u.ID, Game: r.Game, Map: r.Map, TeamScores: r.TeamScores[:u.Teams],
		LastedMs: max(0, (r.Ended - r.Began).Duration().Milliseconds()), AgoMs: max(0, (now - u.At).Milliseconds()),
	}
	for i := range fields {
		report.Figures = append(report.Figures, fields[i].Name)
	}
	for _, l := range r.Lines {
		player := PlayerResult{
			Name: l.Name, Bot: l.Bot, Left: l.Left, Team: l.Team, Place: l.Place, Score: l.Score, Points: l.Points, Kills: l.Kills, Deaths: l.Deaths,
		}
		if pupil := from.PupilIDOf(room.SeatID(l.ID)); pupil != 0 {
			player.Pupil = pupil.String()
		}
		for i := range fields {
			// Three steps of 0.1 are not quite 0.3, and people read these.
			const millionths = 1e6
			player.Figures = append(player.Figures, math.Round(fields[i].Value(l.Figures[i])*millionths)/millionths)
		}
		report.Players = append(report.Players, player)
	}
	return report
}
