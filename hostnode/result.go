package hostnode

import (
	"time"

	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// sendResults sends each result once. One that finds no connection goes out again on the next.
func (r *runner) sendResults() {
	for result := r.gateway.NextResult(); result != nil; result = r.gateway.NextResult() {
		r.uplink.send(signalling.Message{Type: signalling.Result, Room: r.Room, Result: matchResult(result)})
	}
}

// hurryMarks sends a mark as soon as the server is free to take it, since a pupil waits for its verdict.
func (r *runner) hurryMarks() {
	if r.room.MarksDue(0) {
		r.sendMarks(r.gateway.MarksNow())
	}
}

func (r *runner) sendMarks(id string, batch []byte) {
	if batch != nil {
		r.uplink.send(signalling.Message{Type: signalling.Marks, Room: r.Room, ResultID: id, Data: batch})
	}
}

// erase obeys an erase message.
func (n *Node) erase(m *signalling.Message) {
	if r := n.runnerOf(m.Room); r != nil {
		r.inbox.post(func(time.Duration) { r.room.Erase(m.Erasures) })
	}
}

// noteRecorded obeys a recorded message.
func (n *Node) noteRecorded(m *signalling.Message) {
	if r := n.runnerOf(m.Room); r != nil {
		r.inbox.post(func(time.Duration) {
			r.room.Recall(m.Data)
			r.gateway.Recorded(m.ResultID)
		})
	}
}

func matchResult(r *gateway.Result) *signalling.MatchResult {
	result := &signalling.MatchResult{
		ID: r.ID, Game: r.Game, Map: r.Map, LastedMs: r.LastedMs, AgoMs: r.AgoMs, TeamScores: r.TeamScores, Figures: r.Figures,
	}
	for _, p := range r.Players {
		result.Players = append(result.Players, signalling.PlayerResult{
			Name: p.Name, Pupil: p.Pupil, Bot: p.Bot, Left: p.Left, Team: p.Team, Place: p.Place, Score: p.Score, Points: p.Points,
			Kills: p.Kills, Deaths: p.Deaths, Figures: p.Figures,
		})
	}
	return result
}
