package hosting

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
)

// GuestID numbers a connection, from 1. The page never reuses one.
type GuestID uint32

// guest is a tab of this browser. Nothing comes between it and the room, so it needs no session.
type guest struct {
	host *Host
	id   GuestID
	seat room.SeatID
	peer *room.Peer
}

// Send implements room.Link.
func (g *guest) Send(channel wire.Channel, message []byte) {
	g.host.output.packet(g.id, channel, message)
}

// Streams implements room.StreamLink.
func (g *guest) Streams() bool { return true }

// Close implements room.Link. The Closed message that came before has the reason.
func (g *guest) Close(wire.CloseReason) { g.host.end(g.id, nil) }

// Admit connects a tab of this browser to the seat of a token. The answer is the notice
// seated or ended.
func (h *Host) Admit(id GuestID, who *gateway.Applicant, now time.Duration) {
	h.pass(now)
	seat, refusal := h.gateway.Admit(who, now)
	if refusal != nil {
		h.end(id, refusal)
		return
	}
	h.output.notice("seated", id.member())
	g := &guest{host: h, id: id, seat: seat}
	// Admit has just vouched for the seat.
	g.peer, _ = h.room.Connect(seat, g, now)
	h.guests[id] = g
	h.report()
}

// SetOwner says afresh whether a tab of this browser holds the owner's key.
func (h *Host) SetOwner(id GuestID, owner bool, now time.Duration) {
	h.pass(now)
	if g := h.guests[id]; g != nil {
		h.gateway.SetOwner(g.seat, owner, now)
	}
}

// Receive takes one message from a connection of either kind. It does not keep the bytes.
func (h *Host) Receive(id GuestID, channel wire.Channel, data []byte, now time.Duration) {
	h.pass(now)
	if g := h.guests[id]; g != nil {
		h.room.Receive(g.peer, channel, data, now)
	}
	h.paths[id].Receive(channel, data, now)
}

// Release forgets a connection that has gone. The room holds the seat.
func (h *Host) Release(id GuestID, now time.Duration) {
	h.pass(now)
	if g := h.guests[id]; g != nil {
		h.room.Disconnect(g.peer, now)
	}
	h.paths[id].Lost()
	delete(h.guests, id)
	delete(h.paths, id)
	h.report()
}

// end gives the last word on a connection, with a code of web/src/net/failure.ts. A refusal's
// text is the gateway's own, and has nothing to escape.
func (h *Host) end(id GuestID, why *gateway.Refusal) {
	delete(h.guests, id)
	delete(h.paths, id)
	if why == nil {
		why = &gateway.Refusal{Code: "lost"}
	}
	h.output.notice("ended", id.member()+`,"code":"`+why.Code+`","message":"`+why.Text+`"`)
}
