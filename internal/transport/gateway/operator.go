package gateway

import (
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
)

// Session describes one to whoever runs the server.
type Session struct {
	room.Condition
	// Token and Visitor are those of its last join.
	Token, Visitor string
	// Route is the path that carries the game, or nil.
	Route Conn
}

func (p *player) describe() Session {
	s := Session{Condition: p.peer.Condition(), Token: p.token, Visitor: p.visitor}
	if path := p.route(); path != nil {
		s.Route = path.conn
	}
	return s
}

// Sessions lists them, the oldest first.
func (g *Gateway) Sessions() (sessions []Session) {
	for _, p := range g.players {
		sessions = append(sessions, p.describe())
	}
	return sessions
}

// Expel ends the chosen sessions on every path, and frees their seats.
func (g *Gateway) Expel(chosen func(Session) bool, now time.Duration) {
	g.now = max(g.now, now)
	for _, p := range slices.Clone(g.players) {
		if chosen(p.describe()) {
			g.room.Expel(p.peer, g.now)
		}
	}
}
