package signal

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"github.com/volley-game/volley/internal/broker"
)

const (
	// maxSockets bounds players' sockets. Hosts need no place, so that a crowd
	// cannot keep one from reconnecting.
	maxSockets = 20_000
	// greetingTimeout is how long a socket has to send its join or hello.
	greetingTimeout = 20 * time.Second
	// socketBuffer holds a whole tunnelled packet, which then takes one write.
	socketBuffer = 2 << 10
)

// withSocket upgrades a request and serves it until it ends or the server does.
// A refusal from serve is the socket's last message, because a browser does not
// show the page an HTTP status.
func (s *Server) withSocket(w http.ResponseWriter, r *http.Request, kind broker.Kind, serve func(*broker.Socket, *http.Request) error) {
	s.handlers.RLock()
	defer s.handlers.RUnlock()
	// The upgrader refuses a page of another origin.
	upgrader := websocket.Upgrader{ReadBufferSize: socketBuffer, WriteBufferSize: socketBuffer, Error: refuseUpgrade}
	ws, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	socket := broker.NewSocket(ws, kind)
	defer socket.Close()
	defer context.AfterFunc(r.Context(), socket.Finish)()

	if kind == broker.PlayerSocket {
		select {
		case s.places <- struct{}{}:
			defer func() { <-s.places }()
		default:
			socket.Refuse(broker.Busy.Because("This server has too many connections. Try again in a moment."))
			return
		}
	}
	err = serve(socket, r)
	if refusal, ok := errors.AsType[*broker.Refusal](err); ok {
		socket.Refuse(refusal)
	}
	drops := socket.Drops()
	s.log.Debug("socket closed", "path", r.URL.Path, "reason", err, "dropped_replaced", drops.Replaced, "dropped_shed", drops.Shed)
}

func refuseUpgrade(w http.ResponseWriter, _ *http.Request, status int, _ error) {
	text := "This address takes only a WebSocket."
	if status == http.StatusForbidden {
		text = "A page of another origin may not connect. A proxy must pass the Host header on."
	}
	writeProblem(w, status, text)
}
