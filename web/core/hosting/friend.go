package hosting

import (
	"strconv"
	"time"

	"github.com/volley-game/volley/internal/gateway"
	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/wire"
)

// conn is the socket or a peer connection of a friend, who comes through the signalling
// server. The gateway makes a session of them, as it does on a host node.
type conn struct {
	host *Host
	id   GuestID
}

// Send implements gateway.Conn.
func (c conn) Send(channel wire.Channel, frame []byte) { c.host.output.packet(c.id, channel, frame) }

// Close implements gateway.Conn.
func (c conn) Close(why *gateway.Refusal) { c.host.end(c.id, why) }

// Seated implements gateway.Socket.
func (c conn) Seated(id session.ID) {
	// Whoever hears of the seat next finds it counted.
	c.host.report()
	c.host.output.notice("seated", c.id.member()+`,"session":`+strconv.FormatUint(uint64(id), 10))
}

// Join takes a friend's socket. The answer is the notice seated or ended.
func (h *Host) Join(id GuestID, join *gateway.Join, now time.Duration) {
	h.pass(now)
	if path := h.gateway.Join(conn{h, id}, join, now); path != nil {
		h.paths[id] = path
	}
	h.report()
}

// Tunnel passes on that message of a friend's socket.
func (h *Host) Tunnel(socket GuestID, id session.ID) { h.paths[socket].Tunnel(id) }

// Offer asks whether to answer an offer on a friend's socket. If so the notice is seated,
// and otherwise ended.
func (h *Host) Offer(id, socket GuestID, number int, now time.Duration) {
	if path := h.paths[socket].Offer(number, conn{h, id}, now); path != nil {
		h.paths[id] = path
		h.output.notice("seated", id.member())
	}
}
