package signal

import (
	"time"

	"github.com/volley-game/volley/internal/broker"
)

// enter puts a player in a room, where it waits a while if there is no host to go to.
func (d *directory) enter(p *player, c *charter) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[c.Code]
	switch {
	case r == nil || !r.alive() || r.Charter.ID != c.ID:
		return unknownRoom()
	case r.host != nil && r.host.socket.Crowded():
		return hostBusy()
	}
	d.makeWayInSeat(r, p.seat)
	if len(r.players) >= d.limits.roomSockets || r.Host.Tab && len(r.players) >= d.limits.tabRoomSockets {
		return overLimit("room_sockets", "Too many people are connecting to this room. Try again in a moment.")
	}
	p.room, p.roomID, p.came, r.players[p] = r, c.ID, d.now(), struct{}{}
	d.direct(p)
	d.findHost(r)
	return nil
}

// makeWayInSeat closes the oldest socket of a seat that has all that it may, so that
// one ticket cannot fill a room. It sends no error, for its session may live on by another path.
func (d *directory) makeWayInSeat(r *room, seat string) {
	var oldest *player
	held := 0
	for p := range r.players {
		if p.seat != seat {
			continue
		}
		if held++; oldest == nil || p.came.Before(oldest.came) {
			oldest = p
		}
	}
	if held >= seatSockets {
		d.metrics.refused("seat_sockets")
		oldest.socket.Finish()
		d.forget(oldest)
	}
}

func (d *directory) leave(p *player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.forget(p)
}

func (d *directory) forget(p *player) {
	if c := p.call; c != nil {
		d.toHost(c, broker.Message{Type: broker.Hangup})
		d.endCall(c)
	}
	p.stopWaiting()
	delete(p.room.players, p)
}

// dismissPlayer sends a player's last message.
func (d *directory) dismissPlayer(p *player, last broker.Message) {
	p.socket.Send(last)
	p.socket.Finish()
	d.forget(p)
}

// settle follows a change of a room's host, or of the way to it.
func (d *directory) settle(r *room) {
	for c := range r.calls {
		if c.link != r.Link || c.host != r.host || !r.Phase.hosted() || c.far.server != "" && d.peers[c.far.server] == nil {
			if c.host != nil && c.host == r.host {
				d.toHost(c, broker.Message{Type: broker.Hangup})
			}
			d.endCall(c)
		}
	}
	for p := range r.players {
		d.direct(p)
	}
}

// direct passes a player who has no call on to the room's host, or tells it why not. Its
// socket outlasts each host: the server joins the next on its behalf.
func (d *directory) direct(p *player) {
	switch r := p.room; {
	case r.Charter.ID != p.roomID:
		d.dismissPlayer(p, roomEnded().Message())
	case r.Phase == ended:
		d.dismissPlayer(p, r.refusal().Message())
	case r.Phase == opening && r.Link == 0 && p.mayHost() && r.Host.Heir == p.relayID():
		// Each of its sockets hears this, for it may have left the first as its host went.
		d.dismissPlayer(p, broker.Message{Type: broker.Hosting, Epoch: r.Epoch, Secret: d.issuer.key.Seal(forTab, r.grant)})
	case p.call != nil:
	case d.ready(r):
		d.join(p)
	case p.epoch != 0 && (p.epoch < r.Epoch || r.Phase == released):
		p.epoch = 0
		p.socket.Send(broker.Message{Type: broker.Moved})
		d.wait(p)
	case p.epoch == 0:
		d.wait(p)
	}
}

func (d *directory) join(p *player) {
	r := p.room
	p.stopWaiting()
	p.call = &call{room: r, player: p}
	d.startCall(p.call)
	join := broker.Message{
		Type: broker.Join, Room: r.Charter.Code, Epoch: r.Epoch, Token: p.seat,
		Protocol: p.greeting.Protocol, Name: p.greeting.Name, Secret: p.greeting.Secret, Dial: p.greeting.Dial,
	}
	if !r.Host.Tab {
		join.Visitor = d.issuer.visitor(p.client)
	}
	d.toHost(p.call, join)
}

func (d *directory) wait(p *player) {
	if p.patience != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(d.limits.joinWait, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if p.patience == timer {
			d.metrics.refused(string(broker.NoHost))
			d.dismissPlayer(p, hostAway().Message())
		}
	})
	p.patience = timer
}

func (p *player) stopWaiting() {
	if p.patience != nil {
		p.patience.Stop()
		p.patience = nil
	}
}
