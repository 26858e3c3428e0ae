package signal

import (
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/broker"
)

// A host whose socket has closed or gone quiet may be dead, or may only have lost its way
// to this server. Its players know which, so the server asks them.

// reportLife is how long a player's report counts. One who has lost the host repeats it sooner.
const reportLife = 3 * time.Second

// inquiry is the evidence on a room's host. Its times are counted in the steps of tend.
type inquiry struct {
	// reports has the last of each player, by its id on the relay.
	reports map[string]heard
	// quiet is the time since the host last sent anything of this room.
	quiet atomic.Int64
	// away is how long the host has been out of touch. Within that, complaint is how long
	// anybody has gone without it, and majority how long most have.
	away, complaint, majority time.Duration
	// unanimous is how long all have, in touch or not.
	unanimous time.Duration
}

type heard struct {
	hears bool
	age   time.Duration
}

// playerReport is whether one player hears the host of one placement. Every server gets it.
type playerReport struct {
	Room   string       `json:"room"`
	Epoch  broker.Epoch `json:"epoch"`
	Player string       `json:"player"`
	Hears  bool         `json:"hears,omitempty"`
}

// heardHost needs only the directory's read lock.
func (q *inquiry) heardHost() { q.quiet.Store(0) }

func (q *inquiry) close() {
	q.reports, q.away, q.complaint, q.majority, q.unanimous = nil, 0, 0, 0, 0
	q.heardHost()
}

func (q *inquiry) count(hears bool) (players int) {
	for _, report := range q.reports {
		if report.hears == hears {
			players++
		}
	}
	return players
}

// takeReport always answers, which tells the player that its socket is alive.
func (d *directory) takeReport(p *player, hears bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	p.socket.Send(broker.Message{Type: broker.Noted})
	if !p.room.hasWitness(p) {
		return
	}
	report := &playerReport{Room: p.room.Charter.Code, Epoch: p.epoch, Player: p.relayID(), Hears: hears}
	for server := range d.peers {
		d.post(farEnd{server: server}, letter{Report: report})
	}
	d.weighReport(report)
}

func (d *directory) weighReport(report *playerReport) {
	r := d.rooms[report.Room]
	if r == nil || r.Epoch != report.Epoch {
		return
	}
	if r.inquiry.reports == nil {
		r.inquiry.reports = map[string]heard{}
	}
	r.inquiry.reports[report.Player] = heard{hears: report.Hears}
	d.findHost(r)
}

// hasWitness reports whether a player has a session with the room's present host.
func (r *room) hasWitness(p *player) bool { return p.known && p.epoch == r.Epoch && !r.bars(p) }

// askPlayers leaves out those who have lost the host, for they speak up by themselves.
func (d *directory) askPlayers(r *room) {
	ask := broker.Message{Type: broker.Ask}
	for p := range r.players {
		if last, known := r.inquiry.reports[p.relayID()]; r.hasWitness(p) && (!known || last.hears) {
			p.socket.Send(ask)
		}
	}
	for c := range r.calls {
		if c.player == nil {
			d.toPlayer(c, &ask)
		}
	}
}

func (d *directory) tendInquiry(r *room, step time.Duration) {
	q := &r.inquiry
	for id, report := range q.reports {
		report.age += step
		q.reports[id] = report
		if report.age > reportLife {
			delete(q.reports, id)
		}
	}
	away := r.Phase == lost || r.unclaimed > 0 || r.host != nil && r.host.Faint
	deaf := q.count(false)
	q.quiet.Add(int64(step))
	q.away = lasted(q.away, step, away)
	q.complaint = lasted(q.complaint, step, away && (deaf > 0 || r.keepsSomebodyWaiting()))
	q.majority = lasted(q.majority, step, away && r.lostByMost(deaf))
	q.unanimous = lasted(q.unanimous, step, r.lostByAll(deaf))
	if away {
		d.askPlayers(r)
	}
}

// lasted is how long something has held, after one more step.
func lasted(before, step time.Duration, holds bool) time.Duration {
	if !holds {
		return 0
	}
	return before + step
}

func (r *room) keepsSomebodyWaiting() bool {
	for p := range r.players {
		if p.epoch == 0 {
			return true
		}
	}
	return false
}

// playing is how many people the host last said were connected.
func (r *room) playing() int {
	if r.Status == nil {
		return 0
	}
	return r.Status.Players
}

func (r *room) lostByMost(deaf int) bool { return deaf > 1 && 2*deaf > r.playing() }

// lostByAll counts a tab's own player, who makes no report, as one who has not.
func (r *room) lostByAll(deaf int) bool {
	if deaf == 0 || deaf < r.playing() || deaf < len(r.inquiry.reports) {
		return false
	}
	for p := range r.players {
		if r.hasWitness(p) && !r.inquiry.hasReportOf(p) {
			return false
		}
	}
	return true
}

func (q *inquiry) hasReportOf(p *player) bool {
	_, has := q.reports[p.relayID()]
	return has
}

// hostIsGone decides for a room whose host is out of touch. A move costs the play since
// the last checkpoint, so the weaker the evidence, the longer the host has to come back.
func (d *directory) hostIsGone(r *room) bool {
	q, l := &r.inquiry, d.limits
	switch hearing, deaf := q.count(true), q.count(false); {
	case hearing > 0:
		// A few must not shut the rest out for good, whether or not they tell the truth.
		return deaf > hearing && q.majority >= l.longestGrace
	case r.lostByAll(deaf), r.lostByMost(deaf) && q.majority >= l.majorityGrace:
		return true
	case r.playing() == 0 && deaf == 0:
		return q.away >= l.hostGrace || r.keepsSomebodyWaiting()
	case deaf > 0 || r.keepsSomebodyWaiting():
		return q.complaint >= l.hostGrace
	}
	return q.away >= l.longestGrace
}

// hostIsFrozen decides for a room whose host is still connected. Players who have lost
// their own links ask for the game by the socket, so a host that is alive is not quiet.
func (d *directory) hostIsFrozen(r *room) bool {
	q := &r.inquiry
	return r.Phase == running && min(q.unanimous, time.Duration(q.quiet.Load())) > d.limits.frozenAfter
}
