package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// lateResultTime is how long watchers are shown a result that the room has left. It fits the play of the match.
const lateResultTime = 10 * game.Second

// ending is a finished match, for the watchers who see it late. They stay behind with it until they have seen its last
// seconds and its result, and are told nothing of what the room does meanwhile. So no player waits for them.
// Whoever waits for a place does not stay behind, as they have a vote and may be next to play.
type ending struct {
	round *round
	// recording and late are kept here, since a rematch replaces the round's.
	recording *recording
	late      *lateWorld
	spotlight game.Player
	result    *wire.Result
	// resultAt is when the late picture reaches the end of the recording, and resultUp says that it has.
	resultAt game.Tick
	resultUp bool
}

// beginEnding follows the end of a match. A room has one ending at a time.
func (r *Room) beginEnding() {
	staysBehind := func(p *Peer) bool { return p.seat.watcher && p.feed.late }
	if r.ending != nil || r.class != nil || r.recorder() == nil || !slices.ContainsFunc(r.peers, staysBehind) {
		return
	}
	r.keepScores(r.scores().Rows)
	r.ending = &ending{
		round: r.round, recording: r.round.recording, late: r.playLate(), spotlight: r.round.spotlight.player,
		result: r.publicResult(), resultAt: r.tick + afterEnd + game.WatchDelay,
	}
	for _, p := range r.peers {
		p.behind = staysBehind(p)
	}
}

// playEnding brings the ending's picture up to date.
func (r *Room) playEnding() *lateWorld {
	e := r.ending
	// The next match may have begun before the recording of this one was complete.
	if rec := e.recording; rec.recorder != nil && rec != r.round.recording {
		rec.seal(r.tick)
		rec.recorder, rec.to = nil, r.tick
	}
	r.runLateTo(e.late, e.round.info, e.recording, min(r.tick, e.resultAt)-game.WatchDelay)
	return e.late
}

// followEnding is housekeeping.
func (r *Room) followEnding() {
	e := r.ending
	if e == nil {
		return
	}
	watchers := r.thoseBehind(true, r.peers)
	// A result that the leader holds is still up, and the watchers join the players there.
	sameResult := r.stage() == wire.ResultUp && r.round.recording == e.recording
	switch {
	case len(watchers) == 0, r.paused(), r.tick >= e.resultAt+lateResultTime, r.tick >= e.resultAt && sameResult:
		r.closeEnding()
	case r.tick < e.resultAt:
		r.narrateEnding(watchers)
	case !e.resultUp:
		r.showLateResult(watchers)
	}
}

// narrateEnding sends the scores and the spotlight that go with the picture.
func (r *Room) narrateEnding(watchers []*Peer) {
	e := r.ending
	if e.recording.reachScores(r.tick - game.WatchDelay) {
		r.tell(&wire.Scores{Rows: e.recording.scores[0].rows}, watchers...)
	}
	e.spotlight = r.playEnding().foreseeAction(e.recording, e.spotlight, len(e.round.places))
	for _, p := range watchers {
		r.sendSpotlight(p, e.spotlight)
	}
}

// showLateResult gives as the next match the one that the room has begun, or else the podium.
func (r *Room) showLateResult(watchers []*Peer) {
	e := r.ending
	e.resultUp = true
	evening := wire.Evening{Stage: wire.ResultUp, Until: e.resultAt + lateResultTime, Played: r.evening.Played, Fixed: true}
	if !r.evening.Crowned {
		queue := append([]wire.Entry{entryOf(r.round.info, r.round.setup)}, r.evening.queue()...)
		evening.Queue, evening.Fixed = queue[:min(len(queue), wire.MaxPlaylist)], r.evening.Fixed
	}
	for _, m := range []wire.Message{r.table(), e.result, &evening} {
		r.tell(m, watchers...)
	}
	r.offerReplay(watchers...)
}

// closeEnding brings those who have stayed behind up to date.
func (r *Room) closeEnding() {
	e := r.ending
	r.ending = nil
	for _, p := range r.peers {
		if !p.behind {
			continue
		}
		p.behind = false
		if e.recording != r.round.recording {
			r.withdrawReplay(p)
		}
		if e.round != r.round {
			r.beginFeed(p)
		}
		r.offerReplay(p)
		r.board.rosterChanged, r.board.settingsChanged = true, true
		r.sendBoard(p)
		r.sendAllNews(p)
	}
}

// thoseBehind is the peers who have stayed behind with the ending, or the others. The caller must not change it.
func (r *Room) thoseBehind(behind bool, peers []*Peer) []*Peer {
	other := func(p *Peer) bool { return p.behind != behind }
	if !slices.ContainsFunc(peers, other) {
		return peers
	}
	return slices.DeleteFunc(slices.Clone(peers), other)
}
