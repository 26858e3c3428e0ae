package signal

import (
	"context"
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
	"github.com/volley-game/volley/signal/internal/visitor"
)

// playerConn is a player as the goroutine that reads its socket sees it.
type playerConn struct {
	*directory.Player
	messages, packets *rate.Limiter
	// tunnelled says that it has asked to send packets through the socket.
	tunnelled bool
}

func (s *Server) servePlayer(socket *signalling.Socket, request *http.Request, v visitor.Visitor) error {
	p := &playerConn{
		Player:   &directory.Player{Socket: socket, Invite: v.Invite(s.url, codeIn(request)), Client: v.Client},
		messages: s.limits.messages.Limiter(), packets: s.limits.packets.Limiter(),
	}
	if err := s.admit(request.Context(), p.Player, codeIn(request)); err != nil {
		return err
	}
	defer s.directory.RemovePlayer(p.Player)
	for {
		if err := s.readPlayerFrame(p); err != nil {
			return err
		}
	}
}

// admit reads a player's first message, and lets it into its room.
func (s *Server) admit(ctx context.Context, p *directory.Player, code string) error {
	first, err := p.Socket.ReadMessage(s.limits.firstMessageTimeout, signalling.DecodeFromPlayer)
	if err != nil {
		return err
	}
	if first.Type != signalling.Join {
		return signalling.Invalid.Because("The first message must be join.")
	}
	if err := s.checkJoinRate(p.Client); err != nil {
		return err
	}
	p.Join = directory.JoinRequest{Name: first.Name, Secret: first.Secret, Protocol: first.Protocol, Dial: first.Dial, CanHost: first.CanHost}
	p.SeatToken, p.WasSeated = signalling.SeatToken(code, first.Token), s.issuer.HasTicket(code, &first)
	var r record.Record
	if p.WasSeated {
		p.Epoch = first.Epoch
		r, err = s.findForRejoin(ctx, code)
	} else {
		r, err = s.findRoom(ctx, code, p.Client)
	}
	if err == nil {
		err = s.checkRoomPassword(&r.Spec, first.Password, p.Client)
	}
	if err != nil {
		return err
	}
	err = s.directory.AddPlayer(p, &r.Spec)
	if errors.Is(err, directory.ErrTooManySockets) {
		return overLimit("room_sockets", "Too many people are connecting to this room. Try again in a moment.")
	}
	return err
}

func (s *Server) checkJoinRate(client ipclass.Client) error {
	if !s.quotas.joins.Allow(client, s.now()) {
		return overLimit("join_rate", "Your network is joining too often. Try again in a moment.")
	}
	return nil
}

// findForRejoin looks up the room of a player who has a ticket, and so is not guessing. A server that has just
// started waits a while for the room's host to announce it.
func (s *Server) findForRejoin(ctx context.Context, code string) (r record.Record, _ error) {
	s.directory.Backplane.LookUp(ctx, code)
	early := s.justStarted()
	if early {
		s.directory.Await(ctx, s.limits.JoinWait, func() bool { return s.directory.Find(code).Phase != "" })
	}
	r = s.directory.Find(code)
	switch {
	case r.Alive():
		return r, nil
	case r.Phase == "" && early:
		return r, directory.HostAway()
	}
	return r, notFoundError(&r)
}

// justStarted reports whether there may be rooms that this server has yet to hear of.
func (s *Server) justStarted() bool { return s.now().Sub(s.started) < directory.EndedLife }

// readPlayerFrame passes one frame on to the host.
func (s *Server) readPlayerFrame(p *playerConn) error {
	frame, err := p.Socket.Read()
	switch {
	case err != nil:
		return err
	case frame.IsText:
		return s.handlePlayerMessage(p, frame.Text)
	case !p.tunnelled:
		return signalling.Invalid.Because("Binary frames may only follow tunnel.")
	case !p.packets.Allow():
		return tooFast("packet_rate")
	}
	return s.directory.SendUp(p.Player, nil, frame.Packet)
}

func (s *Server) handlePlayerMessage(p *playerConn, text []byte) error {
	if !p.messages.Allow() {
		return tooFast("message_rate")
	}
	m, err := signalling.DecodeFromPlayer(text)
	switch {
	case err != nil:
		return err
	case m.Type == signalling.Join:
		return signalling.Invalid.Because("A socket joins only once.")
	case m.Type == signalling.Hearing || m.Type == signalling.Silence:
		s.directory.HandleReport(p.Player, m.Type == signalling.Hearing)
		return nil
	}
	p.tunnelled = p.tunnelled || m.Type == signalling.Tunnel
	return s.directory.SendUp(p.Player, &m, signalling.Packet{})
}

func tooFast(reason string) error {
	return overLimit(reason, "This connection sent too much, too fast.")
}
