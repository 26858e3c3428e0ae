package bridge

import (
	"encoding/binary"
	"time"

	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/wire"
)

// Link is a player's session, as the page sees it. Its other side is web/src/wasm/session.ts.
// Each method of [session.Driver] becomes a parcel whose tag is its order. The parcel
// holds two little-endian 32-bit numbers, and then any bytes.
type Link struct {
	player *session.Player
	output Parcels
}

// The orders, which LinkOrders names.
const (
	orderDial byte = iota
	orderCancelDial
	orderTunnel
	orderReport
	orderOpenPeer
	orderClosePeer
	orderSend
	orderBegin
	orderDeliver
	orderChanged
	orderFail
)

// LinkOrders names the tags of a link's parcels, in order.
func LinkOrders() []string {
	return []string{"dial", "cancelDial", "tunnel", "report", "openPeer", "closePeer", "send", "begin", "deliver", "changed", "fail"}
}

// The events, which LinkEvents names.
const (
	eventStart uint32 = iota
	eventTick
	eventSend
	eventReceive
	eventSocketOpened
	eventDialFailed
	eventSocketClosed
	eventSeated
	eventMoved
	eventAsked
	eventNoted
	eventPeerOpened
	eventPeerClosed
	eventNetworkChanged
	eventClose
)

// LinkEvents names what the page can tell a link, in order.
func LinkEvents() []string {
	return []string{
		"start", "tick", "send", "receive", "socketOpened", "dialFailed", "socketClosed", "seated", "moved", "asked", "noted",
		"peerOpened", "peerClosed", "networkChanged", "close",
	}
}

// Tell calls the method of [session.Player] that an event names, with the arguments in that
// method's order. It returns the parcels that come of it, valid until the next call.
func (l *Link) Tell(event, a, b uint32, bytes []byte, now time.Duration) []byte {
	switch p := l.player; event {
	case eventStart:
		l.player = session.NewPlayer(l, session.Routes(a), now)
	case eventTick:
		p.Tick(now)
	case eventSend:
		p.Send(wire.Channel(a), bytes, now)
	case eventReceive:
		p.Receive(int(a), wire.Channel(b), bytes, now)
	case eventSocketOpened:
		p.SocketOpened(now)
	case eventDialFailed:
		p.DialFailed(now)
	case eventSocketClosed:
		p.SocketClosed(string(bytes), now)
	case eventSeated:
		p.Seated(session.ID(a), session.Routes(b), now)
	case eventMoved:
		p.Moved(now)
	case eventAsked:
		p.Asked(now)
	case eventNoted:
		p.Noted()
	case eventPeerOpened:
		p.PeerOpened(int(a), session.Routes(b), now)
	case eventPeerClosed:
		p.PeerClosed(int(a), now)
	case eventNetworkChanged:
		p.NetworkChanged(now)
	case eventClose:
		p.Close()
	}
	return l.output.Take()
}

func (l *Link) order(order byte, a, b uint32, bytes []byte) {
	l.output.Begin(order, 8+len(bytes))
	l.output = binary.LittleEndian.AppendUint32(l.output, a)
	l.output = append(binary.LittleEndian.AppendUint32(l.output, b), bytes...)
}

// Dial implements session.Driver.
func (l *Link) Dial() { l.order(orderDial, 0, 0, nil) }

// CancelDial implements session.Driver.
func (l *Link) CancelDial() { l.order(orderCancelDial, 0, 0, nil) }

// Tunnel implements session.Driver.
func (l *Link) Tunnel(id session.ID) { l.order(orderTunnel, uint32(id), 0, nil) }

// Report implements session.Driver.
func (l *Link) Report(hearing bool) { l.order(orderReport, bit(hearing), 0, nil) }

// OpenPeer implements session.Driver.
func (l *Link) OpenPeer(path int, routes session.Routes) {
	l.order(orderOpenPeer, uint32(path), uint32(routes), nil)
}

// ClosePeer implements session.Driver.
func (l *Link) ClosePeer(path int) { l.order(orderClosePeer, uint32(path), 0, nil) }

// Send implements session.Driver.
func (l *Link) Send(path int, channel wire.Channel, frame []byte) {
	l.order(orderSend, uint32(path), uint32(channel), frame)
}

// Begin implements session.Driver.
func (l *Link) Begin() { l.order(orderBegin, 0, 0, nil) }

// Deliver implements session.Driver.
func (l *Link) Deliver(channel wire.Channel, message []byte) {
	l.order(orderDeliver, uint32(channel), 0, message)
}

// Changed implements session.Driver. The second number has a bit for Stuck, and one for Moving.
func (l *Link) Changed(s session.State) {
	l.order(orderChanged, uint32(s.Route), bit(s.Stuck)|bit(s.Moving)<<1, nil)
}

// Fail implements session.Driver.
func (l *Link) Fail(code string) { l.order(orderFail, 0, 0, []byte(code)) }

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}
