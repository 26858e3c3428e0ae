package hostnode

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/broker"
)

const (
	firstRedial    = 100 * time.Millisecond
	longestRedial  = 5 * time.Second
	welcomeTimeout = 20 * time.Second
)

// stayConnected returns when the context ends, or with a refusal that trying
// again would not change.
func (n *Node) stayConnected(ctx context.Context) error {
	pause := firstRedial
	for {
		welcomed, err := n.connect(ctx)
		refusal, _ := errors.AsType[*broker.Refusal](err)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case refusal != nil && (refusal.Code == broker.WrongPassword || refusal.Code == broker.WrongVersion):
			return fmt.Errorf("%s refuses this host: %w", n.server.Redacted(), refusal)
		case welcomed:
			pause = firstRedial
		}
		if pause == firstRedial {
			n.log.Warn("no connection to the signalling server; redialling", "reason", err)
		}
		// The spread keeps many nodes from coming back at the same instant.
		select {
		case <-time.After(pause/2 + rand.N(pause/2)):
		case <-ctx.Done():
		}
		pause = min(2*pause, longestRedial)
	}
}

// connect serves one connection to the signalling server until it is lost.
func (n *Node) connect(ctx context.Context) (welcomed bool, err error) {
	socket, err := broker.DialHost(ctx, n.server, n.config.Token)
	if err != nil {
		return false, err
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, socket.Finish)()

	n.mu.Lock()
	running := slices.Collect(maps.Keys(n.rooms))
	n.mu.Unlock()
	socket.Send(broker.Message{Type: broker.Hello, Protocol: broker.Version, Host: &n.identity, Rooms: running})
	welcome, err := socket.ReadMessage(welcomeTimeout, broker.Decode)
	if err != nil {
		return false, err
	}
	if welcome.Type != broker.Welcome {
		return false, welcome.Refusal()
	}
	n.log.Info("ready for rooms", "signal", n.server.Redacted())

	u := &uplink{node: n, socket: socket, sessions: map[broker.Session]*session{}}
	n.resume(socket, welcome.Rooms)
	defer u.hangUpAll()
	for err == nil {
		err = u.hear()
	}
	return true, err
}

// resume brings a new connection up to date with the rooms that the signalling
// server still knows. The others play on until their last player has gone.
func (n *Node) resume(socket *broker.Socket, known []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.socket = socket
	for code, r := range n.rooms {
		r.resume(slices.Contains(known, code))
	}
	for _, code := range known {
		if n.rooms[code] == nil {
			socket.Send(closing(code, roomEnded()))
		}
	}
}

func closing(code string, why *broker.Refusal) broker.Message {
	return broker.Message{Type: broker.Close, Room: code, Code: why.Code, Text: why.Text}
}

// uplink is one connection to the signalling server. Its reader never waits for
// a room or a session.
type uplink struct {
	node   *Node
	socket *broker.Socket

	mu       sync.Mutex // guards sessions
	sessions map[broker.Session]*session
}

func (u *uplink) hear() error {
	frame, err := u.socket.Read()
	if err != nil {
		return err
	}
	if !frame.IsText {
		if s := u.session(frame.Packet.Session); s != nil {
			s.runner.inbox.deliver(s.tunnel, frame.Packet.Channel, frame.Packet.Data)
		}
		return nil
	}
	m, err := broker.Decode(frame.Text)
	if err != nil {
		return err
	}
	switch m.Type {
	case broker.Error:
		return m.Refusal()
	case broker.Open:
		if refusal := u.node.openRoom(m.Room, *m.Settings); refusal != nil {
			u.socket.Send(closing(m.Room, refusal))
		}
	case broker.Close:
		u.node.closeRoom(m.Room)
	case broker.Join:
		u.join(&m)
	default:
		if s := u.session(m.Session); s != nil {
			s.hear(m)
		}
	}
	return nil
}

func (u *uplink) join(join *broker.Message) {
	n := u.node
	// The lock keeps the room from starting to wait for its sessions meanwhile.
	n.mu.Lock()
	defer n.mu.Unlock()
	r := n.rooms[join.Room]
	if r == nil {
		refuse(u.socket, join.Session, roomEnded())
		return
	}
	if r.visitors.Load() >= n.limits.roomSessions {
		n.metrics.refused("room_sessions")
		refuse(u.socket, join.Session, broker.Busy.Because("Too many people are connected to this room."))
		return
	}
	s := newSession(join.Session, u.socket, r, n)
	u.mu.Lock()
	u.sessions[s.id] = s
	u.mu.Unlock()
	r.visitors.Add(1)
	r.sessions.Go(func() {
		s.run(join)
		r.visitors.Add(-1)
		u.mu.Lock()
		defer u.mu.Unlock()
		delete(u.sessions, s.id)
	})
}

func refuse(socket *broker.Socket, id broker.Session, why *broker.Refusal) {
	m := why.Message()
	m.Session = id
	socket.Send(m)
}

func (u *uplink) session(id broker.Session) *session {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.sessions[id]
}

func (u *uplink) hangUpAll() {
	u.node.mu.Lock()
	u.node.socket = nil
	u.node.mu.Unlock()
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, s := range u.sessions {
		s.hangUp()
	}
}
