package room

import (
	"errors"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// lastMinute is how long a match without an end runs on, once another waits to follow it.
	lastMinute = game.Minute
	// usualMinutes is the length of a playlist's match that neither the list nor the game gives one.
	usualMinutes = 5
)

var errNoResult = errors.New("no result is up")

// evening is a room's series of matches, from a warm-up or the first match to a podium.
type evening struct {
	wire.SavedEvening
	// plannedFor is the number of people whom the ready-made playlist or the first vote was fitted to.
	plannedFor int
	// closesAt ends a result early, once everyone has voted. It is 0 otherwise.
	closesAt game.Tick
}

func (r *Room) stage() wire.Stage {
	if r.evening.Crowned {
		return wire.Podium
	}
	return wire.Stage(r.round.match.Progress().Phase)
}

func (r *Room) inPlay() bool { return r.stage() == wire.Playing || r.stage() == wire.SuddenDeath }

// stageEnds is as wire.Evening.Until.
func (r *Room) stageEnds() game.Tick {
	stage, left := r.stage(), game.Tick(r.round.match.Progress().TimeLeft)
	switch {
	case left == 0 || stage != wire.Countdown && stage != wire.ResultUp:
		return 0
	case r.evening.closesAt != 0:
		return min(r.evening.closesAt, r.tick+left)
	}
	return r.tick + left
}

// followEvening runs after each tick. It gives an end to a match that needs one, and moves on from a result.
func (r *Room) followEvening() {
	e, match := &r.evening, r.round.match
	switch ends := r.stageEnds(); {
	case r.stage() == wire.ResultUp:
		// The match's own rematch would begin at the tick after.
		if ends != 0 && ends <= r.tick+1 {
			r.moveOn(false)
		}
	case !match.Endless():
	case e.Current:
		match.EndWithin(usualMinutes * game.Minute)
	case len(e.queue()) > 0:
		match.EndWithin(lastMinute)
	}
}

// finishEntry follows the end of a match.
func (r *Room) finishEntry() {
	r.evening.passEntry()
	r.openPoll()
	if r.class != nil {
		r.round.match.HoldResult()
	}
}

// start is the leader's Start: of the first match, of the next, or of another evening.
func (r *Room) start() error {
	switch r.stage() {
	case wire.WarmUp, wire.ResultUp:
		r.moveOn(true)
	case wire.Podium:
		r.resetEvening()
		r.evening.Gathering = true
		r.beginEvening(r.round.game, r.nextSetup())
	default:
		return errors.New("the match has started already")
	}
	return nil
}

// moveOn leaves a warm-up or a result for what follows: the playlist's next match, the podium,
// the winner of the vote, or else this match afresh. A rematch that nobody has asked for needs no
// countdown, as its result has had one.
func (r *Room) moveOn(asked bool) {
	e, match := &r.evening, r.round.match
	// However early a result ends, the loser of a duel makes way for whoever waits.
	match.CloseResult()
	r.fillPlaces()
	chosen, voted := r.closePoll()
	gathering := e.Gathering
	e.Gathering, e.Plan, r.urgent = false, 0, true
	switch {
	case len(e.queue()) > 0:
		e.Current = true
		if entry := &e.Playlist[e.At]; !gathering || e.Played > 0 || !r.isInPlay(entry) {
			r.startEntry(entry)
		}
	case e.Fixed && (!gathering || e.Played > 0):
		r.crown()
		return
	case voted:
		r.startEntry(&chosen)
	case !slices.Equal(r.settings.Options, r.round.setup.Options), !slices.Equal(r.nextSetup().Questions, r.round.setup.Questions):
		r.restart()
	case !asked:
		match.Restart()
		r.followCourse()
		return
	}
	r.setPractising(false)
	r.countDown()
}

// countDown begins play afresh, after a countdown.
func (r *Room) countDown() {
	r.setPaused(false)
	r.round.attended = true
	r.round.match.WarmUp()
	r.round.match.Start()
	r.followCourse()
}

// startEntry starts a match of a playlist or a vote, with teams that are even in points.
func (r *Room) startEntry(entry *wire.Entry) {
	// Every entry was checked when it was made or restored.
	g, setup, _ := setupOf(r.games, entry, r.random.Next())
	r.startRound(g, setup, r.dealByPoints)
}

func (r *Room) isInPlay(entry *wire.Entry) bool {
	current := entryOf(r.round.info, r.round.setup)
	return alike(entry, &current) && entry.Minutes == current.Minutes
}

// beginEvening starts the room's first match, or its first after a pause: that of the playlist, if there is one.
func (r *Room) beginEvening(g game.Game, setup game.Setup) {
	e := &r.evening
	if e.Current = false; len(e.queue()) > 0 {
		g, setup, _ = setupOf(r.games, &e.Playlist[e.At], setup.Seed)
		e.Current = !e.Gathering
	}
	r.startRound(g, setup, r.keepTeams)
	r.openPoll()
}

// end ends the match in play. With the evening, the podium comes next.
func (r *Room) end(withEvening bool) error {
	switch stage := r.stage(); {
	case r.inPlay():
		r.setPaused(false)
		r.round.match.Finish()
		r.followCourse()
	case !withEvening || stage == wire.Podium || r.evening.Played == 0:
		return errors.New("no match is in play")
	}
	if withEvening {
		r.crown()
	}
	return nil
}

// holdResult keeps the result up until the leader starts the next match.
func (r *Room) holdResult() error {
	if r.stage() != wire.ResultUp {
		return errNoResult
	}
	r.round.match.HoldResult()
	return nil
}

// crown ends the evening, and puts its podium up.
func (r *Room) crown() {
	r.closePoll()
	r.recordEvening()
	r.evening.Crowned, r.evening.Gathering, r.evening.Current, r.urgent = true, false, false, true
	if match := r.round.match; match.Progress().Over() {
		match.HoldResult()
	} else {
		match.WarmUp()
	}
}

// resetEvening clears the points, and goes back to the top of the playlist.
func (r *Room) resetEvening() {
	e := &r.evening
	r.clearPoints()
	e.At, e.Current, e.Crowned, r.urgent = 0, false, false, true
}

// enterPlay notes that a person has taken the controls. If only bots have played so far, the match starts afresh.
func (r *Room) enterPlay(s *seat) {
	round := r.round
	if round.attended || s.player == game.Nobody {
		return
	}
	round.attended = true
	scorers := func(bots bool) int {
		return r.count(func(s *seat) bool { return s.bot == bots && r.standing(s).Score > 0 })
	}
	if r.stage() == wire.Playing && scorers(true) > 0 && scorers(false) == 0 {
		round.match.Restart()
		r.followCourse()
		r.board.scoresChanged = true
	}
}
