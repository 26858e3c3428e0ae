package directory

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// Player is one socket of a person in a room. Its exported fields are set before
// [Directory.AddPlayer], and from then on the directory's lock guards all of it.
type Player struct {
	Socket *signalling.Socket
	Client ipclass.Client
	// Pass and Join are repeated to each host that the room has.
	Pass
	Join JoinRequest
	// Epoch is the placement that it plays on, or 0 while it has no session.
	Epoch signalling.Epoch
	// WasSeated says that a host has seated it, on this socket or an earlier one.
	WasSeated bool

	// seated says that a host has answered this socket's join.
	seated  bool
	room    *room
	roomID  string
	addedAt time.Time
	call    *call
	// waitTimer runs while it waits for a host.
	waitTimer *time.Timer
}

// JoinRequest is what is kept of a player's join message.
type JoinRequest struct {
	Name, Secret          string
	Protocol, Dial        int
	CanHost, Knock, Watch bool
}

// ErrTooManySockets refuses a player whose room has all the sockets that it may.
var ErrTooManySockets = errors.New("the room has too many sockets")

// relayID stands for the seat in relay credentials, without giving its token away.
func (p *Player) relayID() string {
	sum := sha256.Sum256([]byte(p.SeatToken))
	return hex.EncodeToString(sum[:8])
}

// mayHost is false for a watcher, whose tab would then hold the match as it is, and every secret of it.
func (p *Player) mayHost() bool { return p.Join.CanHost && p.WasSeated && !p.Join.Watch }

// hasKicked reports whether a room has kicked a player, who then may not host it.
func (r *room) hasKicked(p *Player) bool {
	return r.HasKicked(p.SeatToken) && !r.Spec.IsOwner(p.OwnerKey) || slices.Contains(r.Barred, p.relayID())
}

// AddPlayer puts a player in a room, where it waits a while if there is no host to go to.
func (d *Directory) AddPlayer(p *Player, spec *record.Spec) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[spec.Code]
	switch {
	case r == nil || !r.Alive() || r.Spec.ID != spec.ID:
		return UnknownRoom()
	case r.host != nil && r.host.socket.Crowded():
		return hostBusy()
	}
	if refusal := d.checkWelcome(r, p); refusal != nil {
		return refusal
	}
	d.closeOldestSocket(r, p.SeatToken)
	full := len(r.players) >= d.Limits.RoomSockets || r.Host.Tab && len(r.players) >= d.Limits.TabRoomSockets
	if full && !d.closeSpareSocket(r) {
		return ErrTooManySockets
	}
	p.room, p.roomID, p.addedAt, r.players[p] = r, spec.ID, d.Now(), struct{}{}
	d.routePlayer(p)
	d.findHost(r)
	return nil
}

// closeOldestSocket makes room for a new socket of a seat that is at its limit, so that one ticket cannot fill a
// room. It sends no error, because the session may go on by another path.
func (d *Directory) closeOldestSocket(r *room, seatToken string) {
	var oldest *Player
	held := 0
	for p := range r.players {
		if p.SeatToken != seatToken {
			continue
		}
		held++
		if oldest == nil || p.addedAt.Before(oldest.addedAt) {
			oldest = p
		}
	}
	if held >= SocketsPerSeat {
		d.Refused("seat_sockets")
		oldest.Socket.Finish()
		d.dropPlayer(oldest)
	}
}

// closeSpareSocket makes room for a new socket, so that no guest can use up a room's. A room's seats account for
// fewer than it has, so it closes one that holds no seat: the oldest of the address that has most of those.
func (d *Directory) closeSpareSocket(r *room) bool {
	var spare []*Player
	held := map[ipclass.Client]int{}
	for p := range r.players {
		if p.call == nil || !p.call.seated || !p.WasSeated {
			spare = append(spare, p)
			held[p.Client]++
		}
	}
	if len(spare) == 0 {
		return false
	}
	p := slices.MinFunc(spare, func(a, b *Player) int {
		return cmp.Or(cmp.Compare(held[b.Client], held[a.Client]), a.addedAt.Compare(b.addedAt))
	})
	d.Refused("room_sockets")
	p.Socket.Finish()
	d.dropPlayer(p)
	return true
}

// RemovePlayer follows the end of a player's socket.
func (d *Directory) RemovePlayer(p *Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dropPlayer(p)
	if p.seated {
		d.logPresence("player left", p.room, p.describe())
	}
}

func (d *Directory) dropPlayer(p *Player) {
	if c := p.call; c != nil {
		d.toHost(c, signalling.Message{Type: signalling.Hangup})
		d.endCall(c)
	}
	p.stopWaiting()
	delete(p.room.players, p)
}

// dismissPlayer sends a player's last message.
func (d *Directory) dismissPlayer(p *Player, last signalling.Message) {
	p.Socket.Send(last)
	p.Socket.Finish()
	d.dropPlayer(p)
}

// reconcile ends the calls that no longer lead to the room's host, and routes their players again.
func (d *Directory) reconcile(r *room) {
	for c := range r.calls {
		if c.socketSeq != r.SocketSeq || c.host != r.host || !r.Phase.Hosted() || c.remote.server != "" && d.peers[c.remote.server] == nil {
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

// routePlayer joins a player who has no call to the room's host, or has it wait, or dismisses it. A player's
// socket outlasts each host, so the server repeats the join for it.
func (d *Directory) routePlayer(p *Player) {
	switch r := p.room; {
	case r.Spec.ID != p.roomID:
		d.dismissPlayer(p, RoomEnded().Message())
	case r.Phase == record.Ended:
		d.dismissPlayer(p, r.Refusal().Message())
	case r.Phase == record.Opening && r.SocketSeq == 0 && p.mayHost() && r.Host.OfferedTo == p.relayID():
		// The offer goes to each of the player's sockets, because it may have abandoned one when its host went.
		d.dismissPlayer(p, signalling.Message{Type: signalling.Hosting, Epoch: r.Epoch, Secret: d.Issuer.Key.Seal(issuer.ForTab, r.Grant)})
	case p.call != nil:
	case d.ready(r):
		d.joinHost(p)
	case p.Epoch != 0 && (p.Epoch < r.Epoch || r.Phase == record.Released || r.Phase == record.Asleep):
		p.Epoch = 0
		p.Socket.Send(signalling.Message{Type: signalling.Moved})
		d.waitForHost(p)
	case p.Epoch == 0:
		d.waitForHost(p)
	}
}

func (d *Directory) joinHost(p *Player) {
	r := p.room
	p.stopWaiting()
	p.call = &call{room: r, player: p, who: p.describe()}
	d.startCall(p.call)
	join := signalling.Message{
		Type: signalling.Join, Room: r.Spec.Code, Epoch: r.Epoch, Token: p.SeatToken, Browser: p.Browser, Owner: r.Spec.IsOwner(p.OwnerKey),
		Protocol: p.Join.Protocol, Name: p.Join.Name, Secret: p.Join.Secret, Dial: p.Join.Dial, Knock: p.Join.Knock, Watch: p.Join.Watch,
	}
	if !r.Host.Tab {
		join.Visitor = d.Issuer.VisitorID(p.Client)
	}
	d.toHost(p.call, join)
}

func (d *Directory) waitForHost(p *Player) {
	if p.waitTimer != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(d.Limits.JoinWait, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if p.waitTimer == timer {
			d.Refused(string(signalling.NoHost))
			d.dismissPlayer(p, HostAway().Message())
		}
	})
	p.waitTimer = timer
}

func (p *Player) stopWaiting() {
	if p.waitTimer != nil {
		p.waitTimer.Stop()
		p.waitTimer = nil
	}
}
