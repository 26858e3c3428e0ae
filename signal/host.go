package signal

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

func (s *Server) hostSocket(w http.ResponseWriter, r *http.Request) error {
	if !s.awaitGuess(r.Context(), s.quotas.tokens, guesser{client: s.visitor(r).Client}, s.hasHostToken(r)) {
		return tooManyGuesses("token_guesses", "host tokens")
	}
	return s.nodeSocket(w, r, false)
}

func (s *Server) nodeSocket(w http.ResponseWriter, r *http.Request, builtIn bool) error {
	if !s.hasHostToken(r) {
		text := "The host token is wrong: give both programs the same --host-token."
		return &denial{"host_token", http.StatusUnauthorized, signalling.WrongPassword.Because(text)}
	}
	return s.withSocket(w, r, signalling.HostSocket, func(socket *signalling.Socket) error { return s.serveHost(r.Context(), socket, builtIn) })
}

func (s *Server) hasHostToken(r *http.Request) bool {
	return sameSecret(s.config.HostToken, bearer(r))
}

func (s *Server) serveHost(ctx context.Context, socket *signalling.Socket, builtIn bool) error {
	hello, err := s.readHello(socket)
	if err == nil && (hello.Host == nil || hello.Host.ID == "") {
		err = signalling.Invalid.Because("A hello must give the host's id.")
	}
	if err != nil {
		s.log.Warn("host refused", "reason", err)
		return err
	}
	grants := s.grantsOf(&hello)
	h := s.directory.AddNode(socket, *hello.Host, builtIn, s.withoutRetired(ctx, grants))
	s.log.Info("host registered", "host", hello.Host.Name, "address", hello.Host.Address, "rooms", len(hello.Running))
	defer s.log.Info("host gone", "host", hello.Host.Name)
	socket.Shortcut(func(p signalling.Packet) bool { return s.directory.TryHostPacket(h, p) })
	return s.readHost(h, socket, nil)
}

func (s *Server) readHello(socket *signalling.Socket) (signalling.Message, error) {
	hello, err := socket.ReadMessage(s.limits.firstMessageTimeout, signalling.Decode)
	switch {
	case err != nil:
		return hello, err
	case hello.Type != signalling.Hello:
		return hello, signalling.Invalid.Because("A host's first message must be hello.")
	case hello.Protocol != signalling.Version:
		return hello, signalling.WrongVersion.Because(fmt.Sprintf(
			"The host speaks protocol %d and the signalling server %d: run the same release on both.", hello.Protocol, signalling.Version))
	}
	return hello, nil
}

// grantsOf opens the grants that a node announces, and keeps those that this key sealed for that node.
func (s *Server) grantsOf(hello *signalling.Message) (grants []record.Grant) {
	for _, placement := range hello.Running {
		var g record.Grant
		if s.issuer.Key.Open(issuer.ForGrant, placement.Grant, &g) && g.Host.ID == hello.Host.ID && !g.Host.Tab {
			grants = append(grants, g)
		}
	}
	return grants
}

// withoutRetired leaves out the rooms that have been deleted while their host was away. Looking them up also tells
// the directory of those that have since moved and fallen asleep.
func (s *Server) withoutRetired(ctx context.Context, grants []record.Grant) []record.Grant {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	return slices.DeleteFunc(grants, func(g record.Grant) bool {
		known := s.directory.Find(g.Spec.Code)
		return !known.Awake() && s.lookUp(ctx, g.Spec.Code).deleted
	})
}

// readHost serves a node or a tab until its socket ends. For a node, tab is nil.
func (s *Server) readHost(h *directory.Host, socket *signalling.Socket, tab *tabLimiter) error {
	defer s.directory.RemoveHost(h)
	for {
		frame, err := socket.Read()
		if err == nil && tab != nil {
			err = tab.allow(&frame)
		}
		if err != nil {
			return err
		}
		if !frame.IsText {
			s.directory.HandleHostPacket(h, frame.Packet)
		} else if err := s.handleHostMessage(h, frame.Text, tab); err != nil {
			return err
		}
	}
}

// handleHostMessage checks a text frame, and passes it to the directory.
func (s *Server) handleHostMessage(h *directory.Host, text []byte, tab *tabLimiter) error {
	m, err := signalling.Decode(text)
	if err == nil && tab != nil {
		err = sanitizeTabMessage(&m, len(text))
	}
	if err == nil && tab != nil && (m.Type == signalling.Result && !tab.results.Allow() || m.Type == signalling.Marks && !tab.marks.Allow()) {
		err = tooFast("tab_rate")
	}
	if err != nil {
		return err
	}
	if len(m.Data) > signalling.MaxCheckpoint {
		return checkpointTooLong(signalling.MaxCheckpoint)
	}
	return s.directory.HandleHostMessage(h, &m)
}

func checkpointTooLong(limit int) error {
	return signalling.Invalid.Because(fmt.Sprintf("A checkpoint has at most %d bytes.", limit))
}
