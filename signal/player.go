package signal

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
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
		Player:   &directory.Player{Socket: socket, Client: v.Client},
		messages: s.limits.messages.Limiter(), packets: s.limits.packets.Limiter(),
	}
	if err := s.admit(request.Context(), p.Player, codeIn(request), v); err != nil {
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
func (s *Server) admit(ctx context.Context, p *directory.Player, code string, v visitor.Visitor) error {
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
	// A banned address must not wake a room, or try passwords.
	if err := s.directory.CheckBan(p.Client); err != nil {
		return err
	}
	p.Join = directory.JoinRequest{
		Name: first.Name, Secret: first.Secret, Protocol: first.Protocol, Dial: first.Dial, CanHost: first.CanHost, Knock: first.Knock,
		Watch: first.Watch,
	}
	f := s.lookUp(ctx, code)
	p.Pass = s.passOf(&first, cmp.Or(f.Spec.Code, code), v)
	if p.WasSeated = s.issuer.WasSeated(first.Ticket, p.SeatToken); p.WasSeated {
		p.Epoch = first.Epoch
		if err := s.awaitAnnouncement(ctx, code, &f); err != nil {
			return err
		}
	}
	if err := s.checkEntry(ctx, &f, p, &first); err != nil {
		return err
	}
	err = s.directory.AddPlayer(p, &f.Spec)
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

// passOf hashes a player's tokens with the room's code, so that its host learns nothing of use in another room.
func (s *Server) passOf(first *signalling.Message, code string, v visitor.Visitor) directory.Pass {
	pass := directory.Pass{
		SeatToken: signalling.SeatToken(code, first.Token), OwnerKey: first.OwnerKey,
		Invite: func(code string) string { return v.Invite(s.url.Load(), code) },
	}
	if first.Browser != "" {
		pass.Browser = signalling.SeatToken(code, "browser:"+first.Browser)
	}
	return pass
}

// checkEntry lets in the owner, the holder of a ticket that still counts, and whoever has the invitation and any password.
func (s *Server) checkEntry(ctx context.Context, f *found, p *directory.Player, join *signalling.Message) (err error) {
	switch {
	case f.Alive() && (f.isOwner(p.OwnerKey) || s.issuer.Admits(join.Ticket, &f.Spec, p.SeatToken)):
		return nil
	case !p.WasSeated:
		err = s.checkCode(ctx, f, p.Client)
	case !f.invited:
		err = f.notFound()
	}
	if err != nil {
		return err
	}
	return s.checkRoomPassword(ctx, &f.Spec, join.Password, p.Client)
}

// awaitAnnouncement is for a player whose ticket shows that there has been such a room. A server that has just
// started waits a while for the room's host to announce it.
func (s *Server) awaitAnnouncement(ctx context.Context, code string, f *found) error {
	if f.Phase != "" || f.deleted || !s.justStarted() {
		return nil
	}
	known := cmp.Or(f.Spec.Code, code)
	s.directory.Await(ctx, s.limits.JoinWait, func() bool { return s.directory.Find(known).Phase != "" })
	if *f = s.lookUp(ctx, code); f.Phase == "" {
		return directory.HostAway()
	}
	return nil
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
