// Package room is the authority of one match: it owns the seats, runs each
// player's inputs in order, and tells every client what it may see.
//
// Bytes and time go in and bytes come out. The package does no I/O, starts no
// goroutine and reads no clock, so it runs alike in a host node, in a browser and
// under a simulated link. It knows no game by name and must not import client.
package room

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxCatchUp is how many overdue ticks a stalled host runs before it gives the
// rest of the time up.
const maxCatchUp = game.MaxLateness

// housekeepEvery is how often the room does what need not run in every tick: expiry, leadership,
// the scoreboard.
const housekeepEvery = 250 * time.Millisecond

// Room is one room. It is not safe for concurrent use. Every time that it is
// given comes from one monotonic clock, of any origin.
type Room struct {
	games game.Catalog
	// random deals seeds and teams. The match has a stream of its own.
	random geom.Random
	limits hostLimits
	// allowance is as in [Room.LimitRecording], or nil.
	allowance func() int

	now time.Duration
	// origin is when tick 0 was due. It moves only when time is given up.
	origin      time.Duration
	tick        game.Tick
	housekeepAt time.Duration
	lateness    lateness
	// stillAt is when a snapshot last went out with no tick behind it.
	stillAt time.Duration
	// watchedAloneAt is when watchers were first found alone since a player was last there, or 0.
	watchedAloneAt time.Duration

	// rebuild is nil unless the room is packed: see [Room.Pack].
	rebuild func()

	round *round
	// ending is nil unless watchers are still seeing a match that is over.
	ending   *ending
	rounds   bucket.Bucket
	settings wire.Settings
	board    board
	backlog  chatBacklog
	evening  evening
	news     news
	// class is nil in any other room. rude is as in [Room.FilterNames].
	class *class
	rude  func(name string) bool
	marks markbook
	// epoch is the Unix time at which the room's clock was 0, or 0 if that is not known.
	epoch int64
	// result is that of the last match to finish, or nil.
	result   *game.Result
	finished Finished
	awards   []wire.Award
	// nonce is [Config.Nonce].
	nonce uint64

	// seats are people and bots in order of arrival, or of their return to the queue.
	seats  []*seat
	peers  []*Peer
	leader *seat
	lastID wire.MemberID

	// absentees, kicked and knocks have the oldest first. Nobody is in two of them, or in one and seats.
	absentees []absentee
	kicked    []wire.SavedKick
	knocks    []knock
	newKnocks bucket.Bucket
	// lists are as the leaders were last sent them.
	lists [wire.Lists]wire.People
	// urgent is as in [Room.Urgent].
	urgent bool

	drops   Drops
	scratch scratch
}

// Status is what a room tells the world outside.
type Status struct {
	Game, Map string
	// People are connected. Seats also counts those who are expected or away, and no
	// watchers; a room with none is empty. Neither counts bots.
	People, Seats int
	// Teachers are those of People who teach a class, and Watchers those who only watch.
	Teachers int
	Watchers int
	Capacity int
	Locked   bool
	Tick     game.Tick
	Drops    Drops
}

// Drops counts, by reason, all that a room has thrown away.
type Drops struct {
	// Malformed packets could not be read.
	Malformed uint64
	// Flood is packets and requests beyond a connection's rate.
	Flood uint64
	// Early inputs were too far ahead of the match.
	Early uint64
	// Events found the match's log or a client's queue full.
	Events uint64
	// Ticks were given up after the host stalled.
	Ticks uint64
}

// Status reports on the room.
func (r *Room) Status() Status {
	return Status{
		Game:     r.round.info.Name,
		Map:      r.round.info.Maps[r.round.setup.Map],
		People:   len(r.peers),
		Seats:    r.people(),
		Teachers: r.count(func(s *seat) bool { return s.peer != nil && r.teaches(s) }),
		Watchers: r.count(func(s *seat) bool { return s.peer != nil && s.watcher }),
		Capacity: r.capacity(),
		Locked:   r.settings.Locked,
		Tick:     r.tick,
		Drops:    r.drops,
	}
}

// NextTick is when Advance next has work. Ask again after Connect: a room with
// nobody connected is paused, and needs only a rare call.
func (r *Room) NextTick() time.Duration {
	if len(r.peers) == 0 {
		return r.housekeepAt
	}
	if r.paused() {
		return r.stillAt + pausedEvery
	}
	return r.dueAt(r.tick + 1)
}

// Advance runs every tick that is due, and sends what comes of them.
func (r *Room) Advance(now time.Duration) {
	if r.rebuild != nil && r.stayPacked(now) {
		return
	}
	r.setTime(now)
	r.lateness.add(r.now-r.dueAt(r.tick+1), r.now)
	if late := r.now - r.dueAt(r.tick+maxCatchUp); late > 0 {
		r.origin += late
		r.drops.Ticks += uint64(late / game.Tick(1).Duration())
	}
	before := r.tick
	for len(r.peers) > 0 && r.dueAt(r.tick+1) <= r.now {
		r.step()
	}
	r.sendSnapshots()
	if r.tick > before {
		r.sendFootage()
	}
	if r.paused() && r.now >= r.stillAt+pausedEvery {
		r.showStill()
		r.sendFootage()
	}
	housekeeping := r.now >= r.housekeepAt
	if housekeeping {
		r.housekeepAt = r.now + housekeepEvery
		r.housekeep()
	}
	r.publishClass(housekeeping)
	r.publish()
	r.publishNews(housekeeping)
}

// Close ends every connection. The room is not used afterwards.
func (r *Room) Close(reason wire.CloseReason) {
	for len(r.peers) > 0 {
		r.hangUp(r.peers[0], reason)
	}
}

func (r *Room) step() {
	r.tick++
	r.deferVerdicts()
	r.round.match.Step()
	r.followRecording()
	r.movePlayers()
	r.followHighlights()
	r.takeMarks()
	r.shareEvents()
	r.followTallies()
	r.followCourse()
	r.followEvening()
}

func (r *Room) housekeep() {
	r.dropSilentPeers()
	r.endMigrations()
	r.expireSeats()
	r.fillPlaces()
	r.refitPlan()
	r.chooseLeader()
	r.expireKnocks()
	r.sendLists()
	r.scheduleScores()
	r.tendRecording()
	r.directWatchers()
	r.followLateScores()
	r.followEnding()
	r.noteWatchedAlone()
	r.followStore()
}

// setTime begins each call that is given a time. It moves the room's clock, and holds a paused match at its tick.
func (r *Room) setTime(now time.Duration) {
	r.unpack()
	r.now = max(r.now, now)
	if len(r.peers) == 0 || r.paused() {
		r.origin = r.now - r.tick.Duration()
	}
}

func (r *Room) dueAt(tick game.Tick) time.Duration { return r.origin + tick.Duration() }
