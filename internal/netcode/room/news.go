package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// news is what everyone is yet to be told of the evening. Like the board's, its changes are
// flagged, and sent once however many there were.
type news struct {
	evening, poll, table, result bool
	// stage and until are as they were last sent.
	stage wire.Stage
	until game.Tick
}

// publishNews holds votes back for the housekeeping, as a whole class may cast them at once.
func (r *Room) publishNews(withVotes bool) {
	n := r.news
	n.evening = n.evening || n.stage != r.stage() || n.until != r.stageEnds()
	n.poll = n.poll && (withVotes || n.evening)
	if n.table || n.result || n.poll || n.evening {
		r.sendNews(n, r.thoseBehind(false, r.peers)...)
	}
	r.news = news{poll: r.news.poll && !n.poll, stage: r.stage(), until: r.stageEnds()}
}

// sendAllNews is for a new connection.
func (r *Room) sendAllNews(p *Peer) {
	r.sendNews(news{evening: true, poll: true, table: true, result: true}, p)
}

// sendNews sends the stage last, so that a page has all that its screen shows by then.
func (r *Room) sendNews(n news, peers ...*Peer) {
	e := &r.evening
	if n.table {
		r.tell(r.table(), peers...)
	}
	if n.result && r.round.recorded {
		r.tellResult(r.publicResult(), peers)
	}
	if n.poll {
		r.tell(&e.Poll, peers...)
	}
	if n.evening {
		r.tell(&wire.Evening{
			Stage: r.stage(), Until: r.stageEnds(), Played: e.Played, Queue: e.queue(), Fixed: e.Fixed, Plan: e.Plan, Voted: e.Voted,
		}, peers...)
	}
}

// publicResult leaves out the figures that are not on the scoreboard, which are the owner's to see.
func (r *Room) publicResult() *wire.Result {
	result := &wire.Result{TeamScores: r.result.TeamScores, Lines: slices.Clone(r.result.Lines), Awards: r.awards}
	for i := range result.Lines {
		clear(result.Lines[i].Figures[r.round.info.ScoreboardFigures:])
	}
	return result
}
