package room

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// pace is how many pieces one client is sent in a tick, and may leave unacknowledged.
type pace struct{ perTick, window int }

// In play the window is all that can queue ahead of a snapshot on a slow link: 9 KB, and only while its player is down.
var (
	inPlayPace  = pace{perTick: 2, window: 2 * wire.PiecesPerAck}
	betweenPace = pace{perTick: 4, window: 8 * wire.PiecesPerAck}
)

const (
	// piecesPerTick holds a whole room to 1 MB a second.
	piecesPerTick = 16
	// maxFetches is how many of a client's may wait. An honest one keeps to two.
	maxFetches = 8
)

var fetchRate = bucket.Rate{Burst: 400, Every: 4 * time.Millisecond}

// courier carries footage to one client, no faster than it is acknowledged.
type courier struct {
	// wanted and killCams are what the client has asked for.
	wanted, killCams bool
	// offerDue, kill and fetches are what waits. Kill does if diedAt is set.
	offerDue bool
	kill     game.Highlight
	diedAt   game.Tick
	fetches  []wire.Request

	sender   wire.BulkSender
	inFlight int
	requests bucket.Bucket
}

// cancel drops all that is not yet sent.
func (c *courier) cancel() {
	c.offerDue, c.diedAt, c.fetches, c.sender = false, 0, nil, wire.BulkSender{}
}

// receiveFetch takes the requests about footage, which come too often to count as others do, and are no sign of life.
func (r *Room) receiveFetch(p *Peer, q wire.Request) {
	c := &p.courier
	switch {
	case !c.requests.Take(fetchRate, r.now), q.Verb == wire.Fetch && len(c.fetches) == maxFetches:
		r.fault(p, &r.drops.Flood)
	case q.Verb == wire.Got:
		c.inFlight = max(0, c.inFlight-wire.PiecesPerAck)
	case q.Verb == wire.Replays:
		known := c.wanted
		if c.wanted, c.killCams = true, q.Value != 0; !known {
			r.offerReplay(p)
		}
	case r.completeRecording(p) != nil:
		c.fetches = append(c.fetches, q)
	}
}

// sendFootage runs after a tick's snapshots. The clients take turns to go first.
func (r *Room) sendFootage() {
	budget := piecesPerTick
	for n := range r.peers {
		p := r.peers[(n+int(r.tick%game.Tick(len(r.peers))))%len(r.peers)]
		c, limit := &p.courier, betweenPace
		if r.completeRecording(p) == nil || r.isThinned(p) {
			limit = inPlayPace
		}
		if c.diedAt != 0 || !c.sender.Busy() && budget > 0 {
			r.loadCourier(p)
		}
		for sent := 0; sent < limit.perTick && budget > 0 && c.inFlight < limit.window && c.sender.Busy(); sent++ {
			r.tell(c.sender.Next(), p)
			c.inFlight, budget = c.inFlight+1, budget-1
		}
	}
}

// isThinned reports whether a client's link is too full for all its snapshots.
func (r *Room) isThinned(p *Peer) bool {
	return p.pacer.stride > r.limits.stride(r.round.info.SnapshotEvery)
}

func (r *Room) loadCourier(p *Peer) {
	c := &p.courier
	switch complete := r.completeRecording(p); {
	case c.diedAt != 0:
		if r.recorder() != nil {
			c.sender.Load(r.cutKillCam(r.round.recording, &c.kill, c.diedAt))
		}
		c.diedAt = 0
	case complete == nil:
	case c.offerDue:
		c.offerDue = false
		c.sender.Load(p.feed.round.describeReplay(complete))
	case len(c.fetches) > 0:
		q := c.fetches[0]
		c.fetches = c.fetches[1:]
		tape := complete.tapeAt(q.Segment).AppendChosen(nil, func(track wire.Track) bool { return track.Owner() == q.Owner })
		c.sender.Load(&wire.Footage{Start: q.Segment, Owner: q.Owner, Tape: tape})
	}
}
