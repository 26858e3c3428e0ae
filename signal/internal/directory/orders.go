package directory

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

const (
	// maxRemoved is how many seats and browsers a room keeps out.
	maxRemoved = 512
	// restartGrace is how long a restart's notice outlasts its time, as an operator may be late.
	restartGrace = 2 * time.Minute
)

// Verb says what an [Order] is.
type Verb string

// Verbs, and the fields of an order that each uses.
const (
	CloseRoom       Verb = "close"   // Room
	ClearRoom       Verb = "clear"   // Room, whose players are sent away before it is deleted
	RemovePlayer    Verb = "remove"  // Room, Player
	SetBans         Verb = "bans"    // Bans
	DrainHost       Verb = "drain"   // Host
	ResumeHost      Verb = "resume"  // Host
	AnnounceRestart Verb = "restart" // Restart, which is zero to cancel one
)

// Order is an operator's act. Every server gets it, and applies it to the sockets that it holds.
type Order struct {
	Verb    Verb          `json:"verb"`
	Room    string        `json:"room,omitempty"`
	Player  string        `json:"player,omitempty"`
	Host    string        `json:"host,omitempty"`
	Bans    []admin.Ban   `json:"bans,omitempty"`
	Restart admin.Restart `json:"restart,omitzero"`
}

// Issue carries an order out, here and on the other servers.
func (d *Directory) Issue(o *Order) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for server := range d.peers {
		d.sendToPeer(remoteEnd{server: server}, Envelope{Order: o})
	}
	d.obey(o, true)
}

// obey is told whether this server has issued the order.
func (d *Directory) obey(o *Order, issued bool) {
	switch r, h := d.rooms[o.Room], d.hosts[o.Host]; {
	case o.Verb == CloseRoom && r != nil:
		// Only one server changes the record: the one that has the room's checkpoints, if any does.
		d.closeRoom(r, r.Server == d.self || issued && d.peers[r.Server] == nil)
	case o.Verb == ClearRoom && r != nil:
		d.closeRoom(r, false)
	case o.Verb == RemovePlayer && r != nil:
		d.removeFrom(r, o.Player)
	case o.Verb == SetBans:
		d.setBans(o.Bans)
	case o.Verb == DrainHost && h != nil:
		h.socket.Send(signalling.Message{Type: signalling.Drain})
	case o.Verb == ResumeHost && h != nil:
		h.socket.Send(signalling.Message{Type: signalling.Resume})
	case o.Verb == AnnounceRestart:
		d.announceRestart(o.Restart)
	}
}

// closeRoom sends this server's players away. If it decides, it then ends the room, or puts a kept one to sleep.
func (d *Directory) closeRoom(r *room, decides bool) {
	why := signalling.Operator.Because("The room has been closed.")
	for p := range r.players {
		d.dismissPlayer(p, why.Message())
	}
	if r.host != nil && r.host.isTab {
		r.host.socket.Refuse(why)
	}
	switch {
	case !decides || !r.Awake():
	case r.Spec.Keep && r.Status != nil:
		d.sleep(r, r.Failures)
	default:
		d.end(r, why)
	}
}

func removed() *signalling.Refusal {
	return signalling.Operator.Because("You have been removed from this room.")
}

func (d *Directory) removeFrom(r *room, id string) {
	r.keepOut(id)
	for p := range r.players {
		if p.id() == id {
			r.keepOut(p.Browser)
			d.dismissPlayer(p, removed().Message())
		}
	}
	switch h := r.host; {
	case h == nil:
	case !h.isTab:
		h.socket.Send(signalling.Message{Type: signalling.Expel, Room: r.Spec.Code, Player: id})
	case h.player.ID == id:
		r.keepOut(h.pass.Browser)
		d.takeFromTab(r)
	}
}

func (r *room) keepOut(mark string) {
	if mark != "" {
		r.removed = append(r.removed[max(len(r.removed)+1-maxRemoved, 0):], mark)
	}
}

// checkWelcome refuses a player whom the operator has banned, or removed from the room.
func (d *Directory) checkWelcome(r *room, p *Player) *signalling.Refusal {
	if slices.Contains(r.removed, p.id()) || slices.Contains(r.removed, p.Browser) {
		return removed()
	}
	return d.banOf(p.Client)
}

// takeFromTab has another guest host the room. The tab then joins as a player, and hears why it may not.
func (d *Directory) takeFromTab(r *room) {
	d.unassign(r, record.Released, r.Failures, "removed")
}

func (d *Directory) announceRestart(restart admin.Restart) {
	d.restart = restart
	notice := d.notice()
	for _, r := range d.rooms {
		for p := range r.players {
			p.Socket.Send(notice)
		}
		if r.host != nil && r.host.isTab {
			r.host.socket.Send(notice)
		}
	}
}

// notice gives times from now, because a player's clock may be wrong.
func (d *Directory) notice() signalling.Message {
	if !d.restartIsDue() {
		return signalling.Message{Type: signalling.Notice}
	}
	left := d.restart.At.Sub(d.Now())
	return signalling.Message{Type: signalling.Notice, Restart: &signalling.Restart{
		InSeconds: int(math.Round(left.Seconds())), ShowSeconds: int((left + restartGrace).Seconds()), Text: d.restart.Text,
	}}
}

func (d *Directory) restartIsDue() bool { return d.Now().Before(d.restart.At.Add(restartGrace)) }

// tellOfRestart is for somebody who comes after the announcement.
func (d *Directory) tellOfRestart(socket *signalling.Socket) {
	if d.restartIsDue() {
		socket.Send(d.notice())
	}
}

// Restart is the one that players are being told of, or the zero value.
func (d *Directory) Restart() (restart admin.Restart) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if d.restartIsDue() {
		restart = d.restart
	}
	return restart
}
