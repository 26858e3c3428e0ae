package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// pastScores is the scoreboard as it stood from a tick.
type pastScores struct {
	from game.Tick
	rows []wire.Score
}

// sendScores tells each peer the scores that go with their picture.
func (r *Room) sendScores(peers ...*Peer) {
	scores := r.scores()
	if !r.playsInSecret() {
		r.tellScores(scores, peers)
		return
	}
	r.keepScores(scores.Rows)
	r.tellScores(scores, r.thoseWatching(false, peers))
	r.sendLateScores(peers...)
}

// thoseWatching is the peers who watch late, or the others. It is valid until the next call.
func (r *Room) thoseWatching(late bool, peers []*Peer) []*Peer {
	clear(r.scratch.peers)
	r.scratch.peers = r.scratch.peers[:0]
	for _, p := range peers {
		if r.watchesLate(p.seat) == late {
			r.scratch.peers = append(r.scratch.peers, p)
		}
	}
	return r.scratch.peers
}

// keepScores keeps a scoreboard with the recording, unless its points are those of the last.
func (r *Room) keepScores(rows []wire.Score) {
	rec := r.round.recording
	if rec == nil {
		return
	}
	same := func(a, b wire.Score) bool { return withPoints(a, b) == a && a.ID == b.ID }
	if n := len(rec.scores); n == 0 || !slices.EqualFunc(rec.scores[n-1].rows, rows, same) {
		rec.scores = append(rec.scores, pastScores{r.tick, slices.Clone(rows)})
	}
}

// withPoints is a row with another's part in the match, and its own connection's figures.
func withPoints(row, from wire.Score) wire.Score {
	from.ID, from.FPS, from.RTTMs = row.ID, row.FPS, row.RTTMs
	return from
}

// followLateScores is housekeeping: it moves on to the scoreboard that the late picture has reached.
func (r *Room) followLateScores() {
	if rec := r.round.recording; rec != nil && r.playsInSecret() && rec.reachScores(r.tick-game.WatchDelay) {
		r.sendLateScores(r.thoseBehind(false, r.peers)...)
	}
}

// reachScores drops the scoreboards before that of a tick, and reports whether there were any.
func (rec *recording) reachScores(at game.Tick) (moved bool) {
	for len(rec.scores) > 1 && rec.scores[1].from <= at {
		rec.scores, moved = slices.Delete(rec.scores, 0, 1), true
	}
	return moved
}

// sendLateScores lists those who are in the room now, with the oldest points that it has kept of them.
func (r *Room) sendLateScores(peers ...*Peer) {
	late := r.thoseWatching(true, peers)
	if len(late) == 0 {
		return
	}
	var past []wire.Score
	if rec := r.round.recording; rec != nil && len(rec.scores) > 0 {
		past = rec.scores[0].rows
	}
	scores := r.scores()
	for n, row := range scores.Rows {
		var then wire.Score
		if i := slices.IndexFunc(past, func(s wire.Score) bool { return s.ID == row.ID }); i >= 0 {
			then = past[i]
		}
		scores.Rows[n] = withPoints(row, then)
	}
	// The live order would tell of what is to come.
	slices.SortFunc(scores.Rows, func(a, b wire.Score) int { return int(a.ID) - int(b.ID) })
	slices.SortStableFunc(scores.Rows, bestFirst)
	r.tellScores(scores, late)
}
