package directory

import (
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// id is what an operator knows the player's seat by.
func (p *Player) id() string { return signalling.KickMark(p.SeatToken) }

// describe has the name that the player came with. Only the host knows of a later one.
func (p *Player) describe() admin.Player {
	return admin.Player{ID: p.id(), Name: admin.Plain(p.Join.Name), Address: admin.FormatAddress(p.Client)}
}

// logPresence leaves out the names of a class, whose pupils are children.
func (d *Directory) logPresence(event string, r *room, p admin.Player) {
	attributes := []any{"room", r.Spec.Code, "player", p.ID, "address", p.Address}
	if !r.Spec.Settings.Class {
		attributes = append(attributes, "name", p.Name)
	}
	d.Log.Info(event, attributes...)
}

// SeatTabPlayer notes who has the tab that [Directory.AddTab] has just added.
func (d *Directory) SeatTabPlayer(h *Host, name string, client ipclass.Client) {
	d.mu.Lock()
	defer d.mu.Unlock()
	own := &Player{Client: client, Pass: *h.pass, Join: JoinRequest{Name: name}}
	h.client, h.player = client, own.describe()
	h.player.Hosting = true
	for _, r := range h.rooms {
		h.tabRoom = r
		d.logPresence("player joined", r, h.player)
		d.tellOfRestart(h.socket)
		if d.checkWelcome(r, own) != nil {
			d.takeFromTab(r)
		}
	}
}
