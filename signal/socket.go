package signal

import (
	"context"
	"net/http"

	"github.com/gorilla/websocket"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/visitor"
)

// socketBuffer holds a whole tunnelled packet, which then takes one write.
const socketBuffer = 2 << 10

// visitorSocket serves the socket of a player or a tab, which counts against its address and in a gauge.
func (s *Server) visitorSocket(kind signalling.Kind, label string, serve func(*signalling.Socket, *http.Request, visitor.Visitor) error) http.HandlerFunc {
	return s.handler(func(w http.ResponseWriter, r *http.Request) error {
		return s.withSocket(w, r, kind, func(socket *signalling.Socket) error {
			v := s.visitor(r)
			release, verdict := s.quotas.sockets.Acquire(v.Client)
			if err := quotaError(verdict, "sockets"); err != nil {
				return err
			}
			gauge := s.metrics.open.WithLabelValues(label)
			gauge.Inc()
			defer gauge.Dec()
			defer release()
			return serve(socket, r, v)
		})
	})
}

// withSocket upgrades a request and serves it until it ends or the server does. A refusal from serve is the
// socket's last message, because a browser does not show the page an HTTP status.
func (s *Server) withSocket(w http.ResponseWriter, r *http.Request, kind signalling.Kind, serve func(*signalling.Socket) error) error {
	s.handlers.RLock()
	defer s.handlers.RUnlock()
	defer s.connLimiter.releaseHijacked(r)
	socket, err := s.upgrade(w, r, kind)
	if socket == nil {
		return err
	}
	defer socket.Close()
	defer context.AfterFunc(r.Context(), socket.Finish)()

	err = serve(socket)
	if d := denialOf(err); d != nil {
		s.metrics.refused(d.reason)
		socket.Refuse(d.refusal)
	}
	s.metrics.dropped(socket.Drops())
	s.log.Debug("socket closed", "path", r.URL.Path, "reason", err)
	return nil
}

// upgrade returns neither a socket nor a refusal when the client has gone.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request, kind signalling.Kind) (socket *signalling.Socket, refusal error) {
	upgrader := websocket.Upgrader{
		ReadBufferSize: socketBuffer, WriteBufferSize: socketBuffer, HandshakeTimeout: s.limits.headerTimeout,
		// withOrigins has checked it.
		CheckOrigin: func(*http.Request) bool { return true },
		Error: func(_ http.ResponseWriter, _ *http.Request, _ int, _ error) {
			refusal = signalling.Invalid.Because("This address takes only a WebSocket.")
		},
	}
	socket, _ = signalling.Accept(&upgrader, w, r, kind)
	return socket, refusal
}
