package room

import (
	"errors"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Once everyone has voted, a result stays up for afterLastVote more, and for leastResult in all.
const (
	afterLastVote = 2 * game.Second
	leastResult   = 6 * game.Second
)

// openPoll opens the vote on the next match if one is due, and closes it if not. Unless the leader has
// asked for votes, the first choice is a rematch, which is also what follows when nobody votes.
func (r *Room) openPoll() {
	e := &r.evening
	due := r.stage() == wire.ResultUp || e.Gathering && e.Voted
	if !due || r.class != nil || e.Fixed || len(e.queue()) > 0 {
		r.closePoll()
		return
	}
	if len(e.Poll.Choices) > 0 {
		return
	}
	if e.Poll.Again = !e.Voted; e.Poll.Again {
		e.Poll.Choices = append(e.Poll.Choices, entryOf(r.round.info, r.nextSetup()))
	}
	for _, entry := range r.suggest(r.random.Next(), wire.MaxPlaylist) {
		same := func(choice wire.Entry) bool { return alike(&choice, &entry) }
		if len(e.Poll.Choices) < wire.Choices && !slices.ContainsFunc(e.Poll.Choices, same) {
			e.Poll.Choices = append(e.Poll.Choices, entry)
		}
	}
	r.news.poll = true
}

func (r *Room) vote(s *seat, choice int32) error {
	e := &r.evening
	if s.watcher {
		return errWatcher
	}
	if choice < 0 || int(choice) >= len(e.Poll.Choices) {
		return errors.New("that vote is over")
	}
	r.withdrawVote(s)
	e.Poll.Votes, r.news.poll = append(e.Poll.Votes, wire.Ballot{ID: s.id, Choice: uint8(choice)}), true
	undecided := func(p *Peer) bool { return !p.seat.watcher && e.ballotOf(p.seat.id) < 0 }
	if e.closesAt == 0 && r.stage() == wire.ResultUp && !slices.ContainsFunc(r.peers, undecided) {
		e.closesAt = max(r.tick+afterLastVote, r.round.match.Progress().Ended+leastResult)
	}
	return nil
}

// ballotOf is the index of someone's vote, or -1.
func (e *evening) ballotOf(id SeatID) int {
	return slices.IndexFunc(e.Poll.Votes, func(b wire.Ballot) bool { return b.ID == id })
}

func (r *Room) withdrawVote(s *seat) {
	if i := r.evening.ballotOf(s.id); i >= 0 {
		r.evening.Poll.Votes, r.news.poll = slices.Delete(r.evening.Poll.Votes, i, i+1), true
	}
}

// closePoll ends any vote, and returns the match that has won it unless that is a rematch. A tie is drawn by lot.
func (r *Room) closePoll() (chosen wire.Entry, ok bool) {
	poll := r.evening.Poll
	r.evening.Poll, r.evening.closesAt = wire.Poll{}, 0
	if len(poll.Choices) == 0 {
		return chosen, false
	}
	r.news.poll = true
	counts := make([]int, len(poll.Choices))
	for _, ballot := range poll.Votes {
		counts[ballot.Choice]++
	}
	winner, most, tied := 0, slices.Max(counts), uint64(0)
	for choice, count := range counts {
		if most > 0 && count == most {
			if tied++; r.random.Next()%tied == 0 {
				winner = choice
			}
		}
	}
	return poll.Choices[winner], winner > 0 || !poll.Again
}
