package signal

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// player is one socket of a person in a room.
type player struct {
	socket *signalling.Socket
	// join is its join, and seat the token that hosts get.
	join      joinRequest
	seatToken string
	invite    string
	client    ipclass.Client

	// The directory's lock guards these.
	room    *room
	roomID  string
	addedAt time.Time
	call    *call
	// epoch is the one that it plays on, or 0 while it has no session.
	epoch signalling.Epoch
	// wasSeated says that it has had a seat, and seated that a host has answered this socket.
	wasSeated, seated bool
	// waitTimer runs while it waits for a host.
	waitTimer *time.Timer

	// These belong to the goroutine that reads the socket.
	messages, packets *rate.Limiter
	tunnelled         bool
}

// joinRequest is what is kept of a join, to repeat to each host that the room has.
type joinRequest struct {
	Name, Secret   string
	Protocol, Dial int
	CanHost        bool
}

// relayID stands for the seat in relay credentials, without giving its token away.
func (p *player) relayID() string {
	sum := sha256.Sum256([]byte(p.seatToken))
	return hex.EncodeToString(sum[:8])
}

func (p *player) mayHost() bool { return p.join.CanHost && p.wasSeated }

func (s *Server) playerSocket(w http.ResponseWriter, r *http.Request) error {
	return s.withSocket(w, r, signalling.PlayerSocket, s.servePlayer)
}

// acquireSocket holds a place among the sockets of strangers.
func (s *Server) acquireSocket(client ipclass.Client, kind string) (release func(), _ error) {
	free, verdict := s.quotas.sockets.Acquire(client)
	if err := quotaError(verdict, "sockets"); err != nil {
		return nil, err
	}
	gauge := s.metrics.open.WithLabelValues(kind)
	gauge.Inc()
	return func() { free(); gauge.Dec() }, nil
}

func (s *Server) servePlayer(socket *signalling.Socket, request *http.Request) error {
	v := s.visitor(request)
	release, err := s.acquireSocket(v.client, "player")
	if err != nil {
		return err
	}
	defer release()
	p := &player{
		socket: socket, invite: invite(v.site, s.url, codeIn(request)), client: v.client,
		messages: s.limits.messages.Limiter(), packets: s.limits.packets.Limiter(),
	}
	if err := s.admit(request.Context(), p, codeIn(request)); err != nil {
		return err
	}
	defer s.directory.removePlayer(p)
	for err == nil {
		err = s.readPlayerFrame(p)
	}
	return err
}

// admit reads a player's first message, and lets it into its room.
func (s *Server) admit(ctx context.Context, p *player, code string) error {
	first, err := p.socket.ReadMessage(s.limits.firstMessageTimeout, signalling.DecodeFromPlayer)
	if err != nil {
		return err
	}
	if first.Type != signalling.Join {
		return signalling.Invalid.Because("The first message must be join.")
	}
	if err := s.checkJoinRate(p.client); err != nil {
		return err
	}
	p.join = joinRequest{Name: first.Name, Secret: first.Secret, Protocol: first.Protocol, Dial: first.Dial, CanHost: first.CanHost}
	p.seatToken, p.wasSeated = signalling.SeatToken(code, first.Token), s.directory.issuer.hasTicket(code, &first)
	var r record
	if p.wasSeated {
		p.epoch = first.Epoch
		r, err = s.findForRejoin(ctx, code)
	} else {
		r, err = s.findRoom(ctx, code, p.client)
	}
	if err == nil {
		err = s.checkRoomPassword(&r.Spec, first.Password, p.client)
	}
	if err != nil {
		return err
	}
	return s.directory.addPlayer(p, &r.Spec)
}

func (s *Server) checkJoinRate(client ipclass.Client) error {
	if !s.quotas.joins.Allow(client, s.now()) {
		return overLimit("join_rate", "Your network is joining too often. Try again in a moment.")
	}
	return nil
}

// findForRejoin is for a player who has been in the room, and so is not guessing. A
// server that has just started may not have heard of it from its host yet.
func (s *Server) findForRejoin(ctx context.Context, code string) (r record, _ error) {
	s.directory.backplane.lookUp(ctx, code)
	early := s.justStarted()
	if early {
		s.directory.await(ctx, s.limits.joinWait, func() bool { return s.directory.find(code).Phase != "" })
	}
	r = s.directory.find(code)
	switch {
	case r.alive():
		return r, nil
	case r.Phase == "" && early:
		return r, hostAway()
	}
	return r, notFoundError(&r)
}

// justStarted reports whether there may be rooms that this server has yet to hear of.
func (s *Server) justStarted() bool { return s.now().Sub(s.started) < endedLife }

// readPlayerFrame passes one frame on to the host.
func (s *Server) readPlayerFrame(p *player) error {
	frame, err := p.socket.Read()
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
	return s.directory.sendUp(p, nil, frame.Packet)
}

func (s *Server) handlePlayerMessage(p *player, text []byte) error {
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
		s.directory.handleReport(p, m.Type == signalling.Hearing)
		return nil
	}
	p.tunnelled = p.tunnelled || m.Type == signalling.Tunnel
	return s.directory.sendUp(p, &m, signalling.Packet{})
}

func tooFast(reason string) error {
	return overLimit(reason, "This connection sent too much, too fast.")
}
