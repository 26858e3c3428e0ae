package hosting

import (
	"errors"
	"time"

	"github.com/volley-game/volley/internal/room"
	"github.com/volley-game/volley/internal/wire"
)

// maxGuests bounds the connections, open or not yet. Everybody may be dialling again at once.
const maxGuests = 32

// GuestID numbers a connection, from 1. The page never reuses one.
type GuestID uint32

// guest is one connection, from its join to its end.
type guest struct {
	host *Host
	id   GuestID
	seat room.SeatID
	// peer is nil until packets can flow.
	peer    *room.Peer
	streams bool
}

// Send implements room.Link.
func (g *guest) Send(channel wire.Channel, message []byte) {
	g.host.output.packet(g.id, channel, message)
}

// Streams implements room.StreamLink.
func (g *guest) Streams() bool { return g.streams }

// Close implements room.Link. The Closed message that came before has the reason.
func (g *guest) Close(wire.CloseReason) { g.host.end(g.id, "lost") }

// Admit asks for the seat of a token. The answer is the notice seated or ended.
func (h *Host) Admit(id GuestID, token, name string, now time.Duration) {
	if len(h.guests) >= maxGuests {
		h.end(id, "busy")
		return
	}
	h.pass(now)
	g := &guest{host: h, id: id}
	parsed, err := room.ParseToken(token)
	if err == nil {
		g.seat, err = h.room.Admit(parsed, name, now)
	}
	if err != nil {
		h.end(id, refusalOf(err))
		return
	}
	h.guests[id] = g
	// Whoever hears of the seat next finds it counted.
	h.report()
	h.output.notice("seated", id.member())
}

// Connect starts a seated guest's packets, afresh if they have flowed by another way.
// A link that streams shows its loss as delay.
func (h *Host) Connect(id GuestID, streams bool, now time.Duration) {
	g := h.guests[id]
	if g == nil {
		return
	}
	h.disconnect(g, now)
	g.streams = streams
	var err error
	if g.peer, err = h.room.Connect(g.seat, g, now); err != nil {
		// The seat has gone meanwhile, and joining again finds out why.
		h.end(id, "lost")
	}
	h.report()
}

// Receive takes one message from a guest. It does not keep the bytes.
func (h *Host) Receive(id GuestID, channel wire.Channel, data []byte, now time.Duration) {
	if g := h.guests[id]; g != nil && g.peer != nil {
		h.pass(now)
		h.room.Receive(g.peer, channel, data, now)
	}
}

// Release forgets a guest whose link has gone. The room holds the seat.
func (h *Host) Release(id GuestID, now time.Duration) {
	if g := h.guests[id]; g != nil {
		h.disconnect(g, now)
		delete(h.guests, id)
		h.report()
	}
}

func (h *Host) disconnect(g *guest, now time.Duration) {
	if h.pass(now); g.peer != nil {
		h.room.Disconnect(g.peer, now)
	}
}

// end gives the last word on a guest, as a code of web/src/net/failure.ts.
func (h *Host) end(id GuestID, code string) {
	delete(h.guests, id)
	h.output.notice("ended", id.member()+`,"code":"`+code+`"`)
}

func refusalOf(err error) string {
	switch {
	case errors.Is(err, room.ErrFull):
		return "full"
	case errors.Is(err, room.ErrLocked):
		return "locked"
	case errors.Is(err, room.ErrKicked):
		return "kicked"
	}
	return "invalid"
}
