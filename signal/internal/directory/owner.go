package directory

import (
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Pass is what a player, or a tab that hosts, has shown of who they are.
type Pass struct {
	// SeatToken and Browser are as the room's hosts see them.
	SeatToken, Browser string
	OwnerKey           string
	// Invite makes the link to a code, as it works from where the player is.
	Invite func(code string) string
}

// renewal is what the holder of a pass needs in order to come back to a room, and to ask others in.
func (d *Directory) renewal(kind signalling.Type, p *Pass, spec *record.Spec) signalling.Message {
	return signalling.Message{
		Type: kind, Ticket: d.Issuer.Ticket(spec, p.SeatToken), Invite: p.Invite(spec.InviteCode()), Owner: spec.IsOwner(p.OwnerKey),
	}
}

// Revise brings a room up to date with its owner's changes, if it lacks any.
func (d *Directory) Revise(spec *record.Spec) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := d.rooms[spec.Code]; r != nil {
		r.lookedUp = d.Now()
		d.revise(r, spec)
	}
}

func (d *Directory) revise(r *room, spec *record.Spec) {
	if r.Spec.ID == spec.ID && r.Spec.Revision < spec.Revision {
		next := r.Record
		next.Spec = *spec
		d.commit(r, next)
	}
}

// renewPasses follows an owner's change. Those who are in the room stay, whatever its password or invitation now is.
func (d *Directory) renewPasses(r *room, last *record.Spec) {
	if r.Phase == record.Running {
		r.sendErasures(r.Status)
	}
	if r.host != nil && r.host.pass != nil {
		r.host.socket.Send(d.renewal(signalling.Renewed, r.host.pass, &r.Spec))
	}
	for p := range r.players {
		if p.WasSeated {
			p.Socket.Send(d.renewal(signalling.Renewed, &p.Pass, &r.Spec))
		}
		if last.IsOwner(p.OwnerKey) != r.Spec.IsOwner(p.OwnerKey) && p.call != nil {
			// The player's join is repeated, and tells the host who they now are.
			d.toHost(p.call, signalling.Message{Type: signalling.Hangup})
			d.endCall(p.call)
			d.routePlayer(p)
		}
	}
}

// owesErasures reports whether a room of some status still knows a pupil whom its owner has deleted.
func (r *room) owesErasures(status *signalling.Status) bool {
	return status != nil && status.Erased < r.Spec.Erasures.Count
}

func (r *room) sendErasures(status *signalling.Status) {
	if r.host != nil && r.owesErasures(status) {
		r.host.socket.Send(signalling.Message{Type: signalling.Erase, Room: r.Spec.Code, Erasures: r.Spec.Erasures})
	}
}

// Delete ends a room for good.
func (d *Directory) Delete(spec *record.Spec) {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[spec.Code]
	if r == nil || r.Spec.ID != spec.ID {
		return
	}
	r.deleted = true
	if r.Alive() {
		d.Log.Info("room deleted", "room", spec.Code)
		next := r.Record
		next.Spec.Title, next.Spec.Keep, next.Status = "", false, &signalling.Status{}
		next.Phase, next.EndReason = record.Ended, signalling.Problem{Code: signalling.Ended, Error: "This room's owner has deleted it."}
		d.commit(r, next)
	}
}
