package signal

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// player is one socket of a person in a room. Its exported fields are set before
// [Directory.AddPlayer], and from then on the directory's lock guards all of it.
type player struct {
	socket *signalling.Socket
	client ipclass.Client
	invite string
	// Join is repeated to each host that the room has, with SeatToken for the player's own token.
	join      joinRequest
	seatToken string
	// Epoch is the placement that it plays on, or 0 while it has no session.
	epoch signalling.Epoch
	// WasSeated says that a host has seated it, on this socket or an earlier one.
	wasSeated bool

	// seated says that a host has answered this socket's join.
	seated  bool
	room    *room
	roomID  string
	addedAt time.Time
	call    *call
	// waitTimer runs while it waits for a host.
	waitTimer *time.Timer
}

// joinRequest is what is kept of a player's join message.
type joinRequest struct {
	Name, Secret   string
	Protocol, Dial int
	CanHost        bool
}

// ErrTooManySockets refuses a player whose room has all the sockets that it may.
var errTooManySockets = errors.New("the room has too many sockets")

// relayID stands for the seat in relay credentials, without giving its token away.
func (p *player) relayID() string {
	sum := sha256.Sum256([]byte(p.seatToken))
	return hex.EncodeToString(sum[:8])
}

func (p *player) mayHost() bool { return p.join.CanHost && p.wasSeated }

// hasKicked reports whether a room has kicked a player, who then may not host it.
func (r *room) hasKicked(p *player) bool {
	return r.Status != nil && strings.Contains(r.Status.Kicked, signalling.KickMark(p.seatToken)) || slices.Contains(r.Barred, p.relayID())
}

// addPlayer puts a player in a room, where it waits a while if there is no host to go to.
func (d *directory) addPlayer(p *player, c *spec) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[c.Code]
	switch {
	case r == nil || !r.alive() || r.Spec.ID != c.ID:
		return unknownRoom()
	case r.host != nil && r.host.socket.Crowded():
		return hostBusy()
	}
	d.closeOldestSocket(r, p.seatToken)
	if len(r.players) >= d.limits.roomSockets || r.Host.Tab && len(r.players) >= d.limits.tabRoomSockets {
		return errTooManySockets
	}
	p.room, p.roomID, p.addedAt, r.players[p] = r, c.ID, d.now(), struct{}{}
	d.routePlayer(p)
	d.findHost(r)
	return nil
}

// closeOldestSocket closes the oldest socket of a seat that has all that it may, so that
// one ticket cannot fill a room. It sends no error, for its session may live on by another path.
func (d *directory) closeOldestSocket(r *room, seatToken string) {
	var oldest *player
	held := 0
	for p := range r.players {
		if p.seatToken != seatToken {
			continue
		}
		held++
		if oldest == nil || p.addedAt.Before(oldest.addedAt) {
			oldest = p
		}
	}
	if held >= socketsPerSeat {
		d.refused("seat_sockets")
		oldest.socket.Finish()
		d.dropPlayer(oldest)
	}
}

func (d *directory) removePlayer(p *player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dropPlayer(p)
}

func (d *directory) dropPlayer(p *player) {
	if c := p.call; c != nil {
		d.toHost(c, signalling.Message{Type: signalling.Hangup})
		d.endCall(c)
	}
	p.stopWaiting()
	delete(p.room.players, p)
}

// dismissPlayer sends a player's last message.
func (d *directory) dismissPlayer(p *player, last signalling.Message) {
	p.socket.Send(last)
	p.socket.Finish()
	d.dropPlayer(p)
}

// reconcile follows a change of a room's host, or of the way to it.
func (d *directory) reconcile(r *room) {
	for c := range r.calls {
		if c.socketSeq != r.SocketSeq || c.host != r.host || !r.Phase.hosted() || c.remote.server != "" && d.peers[c.remote.server] == nil {
			if c.host != nil && c.host == r.host {
				d.toHost(c, signalling.Message{Type: signalling.Hangup})
			}
			d.endCall(c)
		}
	}
	for p := range r.players {
		d.routePlayer(p)
	}
}

// routePlayer passes a player who has no call on to the room's host, or tells it why not. Its
// socket outlasts each host: the server joins the next on its behalf.
func (d *directory) routePlayer(p *player) {
	switch r := p.room; {
	case r.Spec.ID != p.roomID:
		d.dismissPlayer(p, roomEnded().Message())
	case r.Phase == ended:
		d.dismissPlayer(p, r.refusal().Message())
	case r.Phase == opening && r.SocketSeq == 0 && p.mayHost() && r.Host.OfferedTo == p.relayID():
		// Each of its sockets hears this, for it may have left the first as its host went.
		d.dismissPlayer(p, signalling.Message{Type: signalling.Hosting, Epoch: r.Epoch, Secret: d.issuer.key.Seal(forTab, r.grant)})
	case p.call != nil:
	case d.ready(r):
		d.joinHost(p)
	case p.epoch != 0 && (p.epoch < r.Epoch || r.Phase == released):
		p.epoch = 0
		p.socket.Send(signalling.Message{Type: signalling.Moved})
		d.waitForHost(p)
	case p.epoch == 0:
		d.waitForHost(p)
	}
}

func (d *directory) joinHost(p *player) {
	r := p.room
	p.stopWaiting()
	p.call = &call{room: r, player: p}
	d.startCall(p.call)
	join := signalling.Message{
		Type: signalling.Join, Room: r.Spec.Code, Epoch: r.Epoch, Token: p.seatToken,
		Protocol: p.join.Protocol, Name: p.join.Name, Secret: p.join.Secret, Dial: p.join.Dial,
	}
	if !r.Host.Tab {
		join.Visitor = d.issuer.visitorID(p.client)
	}
	d.toHost(p.call, join)
}

func (d *directory) waitForHost(p *player) {
	if p.waitTimer != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(d.limits.joinWait, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if p.waitTimer == timer {
			d.refused(string(signalling.NoHost))
			d.dismissPlayer(p, hostAway().Message())
		}
	})
	p.waitTimer = timer
}

func (p *player) stopWaiting() {
	if p.waitTimer != nil {
		p.waitTimer.Stop()
		p.waitTimer = nil
	}
}
