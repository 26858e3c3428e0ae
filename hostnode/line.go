package hostnode

import (
	"sync/atomic"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/room"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/wire"
)

// backlogEvery is how many sends pass between looks at [maxBacklog], for each takes a lock.
const backlogEvery = 32

// line is one way between a room and a player: data channels, or the tunnel.
// It is the room's [room.Link].
type line struct {
	send      func(wire.Channel, []byte)
	tunnelled bool
	// closed tells the session why the line has been ended.
	closed chan wire.CloseReason
	// peer belongs to the room's goroutine, and is nil until the line is connected.
	peer *room.Peer
	// queued counts the line's packets in the inbox, by channel.
	queued [2]int
}

func (l *line) Send(channel wire.Channel, message []byte) { l.send(channel, message) }

func (l *line) Streams() bool { return l.tunnelled }

func (l *line) Close(reason wire.CloseReason) { nudge(l.closed, reason) }

func tunnelLine(socket *broker.Socket, id broker.Session, closed chan wire.CloseReason) *line {
	return &line{closed: closed, tunnelled: true, send: func(channel wire.Channel, message []byte) {
		socket.SendDown(broker.Packet{Session: id, Channel: channel, Data: message})
	}}
}

// channelLine sends no snapshot while ICE has no path, because SCTP would keep
// them all and deliver them, stale, ahead of the first fresh one.
func channelLine(peer *rtc.Peer, noPath *atomic.Bool, closed chan wire.CloseReason) *line {
	l := &line{closed: closed}
	var sent [2]uint
	l.send = func(channel wire.Channel, message []byte) {
		if channel == wire.Unreliable && noPath.Load() {
			return
		}
		peer.Send(channel, message)
		if sent[channel]++; sent[channel]%backlogEvery == 0 && peer.Backlog(channel) > maxBacklog {
			l.Close(wire.CloseSilent)
		}
	}
	return l
}
