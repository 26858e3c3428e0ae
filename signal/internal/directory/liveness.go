package directory

import (
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// A host whose socket has closed or gone quiet may be dead, or may only have lost its way
// to this server. Its players know which, so the server asks them.

// reportLife is how long a player's report counts. A player who has lost the host repeats it sooner.
const reportLife = 3 * time.Second

// liveness is the evidence on whether a room's host is alive. [Directory.Tick] advances its times.
type liveness struct {
	// reports has each player's latest, by relay ID.
	reports map[string]lastReport
	// quiet is the time since the host last sent anything of this room.
	quiet atomic.Int64
	// away is how long this server has not reached the host. Within that, anyLost is how long some player has not
	// heard the host, and mostLost how long most have not.
	away, anyLost, mostLost time.Duration
	// allLost is how long no player has heard the host, whether or not this server reaches it.
	allLost time.Duration
}

type lastReport struct {
	hears bool
	age   time.Duration
}

// playerReport is whether one player hears the host of one placement. Every server gets it.
type playerReport struct {
	Room   string           `json:"room"`
	Epoch  signalling.Epoch `json:"epoch"`
	Player string           `json:"player"`
	Hears  bool             `json:"hears,omitempty"`
}

// heardHost needs only the directory's read lock.
func (v *liveness) heardHost() { v.quiet.Store(0) }

func (v *liveness) reset() {
	v.reports, v.away, v.anyLost, v.mostLost, v.allLost = nil, 0, 0, 0, 0
	v.heardHost()
}

func (v *liveness) count(hears bool) (players int) {
	for _, report := range v.reports {
		if report.hears == hears {
			players++
		}
	}
	return players
}

// HandleReport records whether a player hears its host. The answer tells the player that its socket is alive.
func (d *Directory) HandleReport(p *Player, hears bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	p.Socket.Send(signalling.Message{Type: signalling.Noted})
	if !p.room.isSessionCurrent(p) {
		return
	}
	report := &playerReport{Room: p.room.Spec.Code, Epoch: p.Epoch, Player: p.relayID(), Hears: hears}
	for server := range d.peers {
		d.sendToPeer(remoteEnd{server: server}, Envelope{Report: report})
	}
	d.recordReport(report)
}

func (d *Directory) recordReport(report *playerReport) {
	r := d.rooms[report.Room]
	if r == nil || r.Epoch != report.Epoch {
		return
	}
	if r.liveness.reports == nil {
		r.liveness.reports = map[string]lastReport{}
	}
	r.liveness.reports[report.Player] = lastReport{hears: report.Hears}
	d.findHost(r)
}

// isSessionCurrent reports whether a player has a session with the room's present host.
func (r *room) isSessionCurrent(p *Player) bool {
	return p.WasSeated && p.Epoch == r.Epoch && !r.hasKicked(p)
}

// askPlayers asks who hears the host. It skips those who have lost it, because they report unasked.
func (d *Directory) askPlayers(r *room) {
	ask := signalling.Message{Type: signalling.Ask}
	for p := range r.players {
		if last, known := r.liveness.reports[p.relayID()]; r.isSessionCurrent(p) && (!known || last.hears) {
			p.Socket.Send(ask)
		}
	}
	for c := range r.calls {
		if c.player == nil {
			d.toPlayer(c, &ask)
		}
	}
}

func (d *Directory) tickLiveness(r *room, step time.Duration) {
	v := &r.liveness
	for id, report := range v.reports {
		report.age += step
		v.reports[id] = report
		if report.age > reportLife {
			delete(v.reports, id)
		}
	}
	away := r.Phase == record.Lost || r.unclaimed > 0 || r.host != nil && r.host.Suspect
	lostHost := v.count(false)
	v.quiet.Add(int64(step))
	v.away = accumulate(v.away, step, away)
	v.anyLost = accumulate(v.anyLost, step, away && (lostHost > 0 || r.hasWaitingPlayer()))
	v.mostLost = accumulate(v.mostLost, step, away && r.lostByMost(lostHost))
	v.allLost = accumulate(v.allLost, step, r.lostByAll(lostHost))
	if away {
		d.askPlayers(r)
	}
}

// accumulate is how long something has held, after one more step.
func accumulate(before, step time.Duration, holds bool) time.Duration {
	if !holds {
		return 0
	}
	return before + step
}

func (r *room) hasWaitingPlayer() bool {
	for p := range r.players {
		if p.Epoch == 0 {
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

func (r *room) lostByMost(lostHost int) bool { return lostHost > 1 && 2*lostHost > r.playing() }

// lostByAll reports whether every player has lost the host. A tab's own player makes no report, so its guests
// alone never count as all.
func (r *room) lostByAll(lostHost int) bool {
	if lostHost == 0 || lostHost < r.playing() || lostHost < len(r.liveness.reports) {
		return false
	}
	for p := range r.players {
		if _, reported := r.liveness.reports[p.relayID()]; !reported && r.isSessionCurrent(p) {
			return false
		}
	}
	return true
}

// hostIsGone decides whether to move a room whose host this server cannot reach. A move loses the play since the
// last checkpoint, so the weaker the evidence, the longer the host has to come back.
func (d *Directory) hostIsGone(r *room) bool {
	v, l := &r.liveness, d.Limits
	switch hearing, lostHost := v.count(true), v.count(false); {
	case hearing > 0:
		// A minority that claims to hear the host must not keep the room from the rest for ever.
		return lostHost > hearing && v.mostLost >= l.LongestGrace
	case r.lostByAll(lostHost), r.lostByMost(lostHost) && v.mostLost >= l.MajorityGrace:
		return true
	case r.playing() == 0 && lostHost == 0:
		return v.away >= l.HostGrace || r.hasWaitingPlayer()
	case lostHost > 0 || r.hasWaitingPlayer():
		return v.anyLost >= l.HostGrace
	}
	return v.away >= l.LongestGrace
}

// hostIsFrozen decides whether to move a room whose host is still connected. Players who have only lost their data
// channels ask for the game through the socket, so a live host would not be quiet.
func (d *Directory) hostIsFrozen(r *room) bool {
	v := &r.liveness
	return r.Phase == record.Running && min(v.allLost, time.Duration(v.quiet.Load())) > d.Limits.FrozenAfter
}
