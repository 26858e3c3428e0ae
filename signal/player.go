package signal

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/ipclass"
	"github.com/volley-game/volley/internal/wire"
)

// player is one socket of a person in a room.
type player struct {
	socket *broker.Socket
	// id stands for the seat in relay credentials, without giving its token away.
	id     string
	invite string
	client ipclass.Client
	seated atomic.Bool

	// These are set on entering a room, and then do not change.
	session broker.Session
	room    *room
	host    *host

	// These belong to the goroutine that reads the socket.
	messages, packets *rate.Limiter
	tunnelled         bool
}

func (s *Server) playerSocket(w http.ResponseWriter, r *http.Request) error {
	return s.withSocket(w, r, broker.PlayerSocket, s.servePlayer)
}

func (s *Server) servePlayer(socket *broker.Socket, request *http.Request) error {
	v := s.visitor(request)
	release, verdict := s.quotas.sockets.Take(v.client)
	if err := noPlace(verdict, "sockets"); err != nil {
		return err
	}
	gauge := s.metrics.open.WithLabelValues("player")
	gauge.Inc()
	defer gauge.Dec()
	defer release()

	r, err := s.findRoom(request)
	if err != nil {
		return err
	}
	join, err := s.readJoin(socket, r, v.client)
	if err != nil {
		return err
	}
	id := sha256.Sum256([]byte(strings.ToLower(join.Token)))
	p := &player{
		socket:   socket,
		id:       hex.EncodeToString(id[:8]),
		invite:   invite(v.site, s.url, r.code),
		client:   v.client,
		messages: s.limits.messages.Limiter(),
		packets:  s.limits.packets.Limiter(),
	}
	if err := s.directory.enter(p, r, s.limits.roomSockets); err != nil {
		return err
	}
	defer s.directory.leave(p)
	p.tellHost(join)
	defer p.tellHost(broker.Message{Type: broker.Hangup})
	for err == nil {
		err = p.hear()
	}
	return err
}

// readJoin returns a join as the host is to get it, without the password.
func (s *Server) readJoin(socket *broker.Socket, r *room, client ipclass.Client) (broker.Message, error) {
	join, err := socket.ReadMessage(s.limits.greetingTimeout, broker.DecodeFromPlayer)
	if err != nil {
		return broker.Message{}, err
	}
	if join.Type != broker.Join {
		return broker.Message{}, broker.Invalid.Because("The first message must be join.")
	}
	if err := s.checkRoomPassword(r, join.Password, client); err != nil {
		return broker.Message{}, err
	}
	if !s.quotas.joins.Allow(client, s.now()) {
		return broker.Message{}, overLimit("join_rate", "Your network is joining too often. Try again in a moment.")
	}
	join.Password, join.Room = "", r.code
	return join, nil
}

// hear passes one frame on to the host.
func (p *player) hear() error {
	frame, err := p.socket.Read()
	switch {
	case err != nil:
		return err
	case (frame.IsText || frame.Packet.Channel == wire.Reliable) && p.host.socket.Crowded():
		// Everyone shares the host's socket, so its overflow must cost only the sender.
		return hostBusy()
	case frame.IsText:
		return p.hearMessage(frame.Text)
	case !p.tunnelled:
		return broker.Invalid.Because("Binary frames may only follow tunnel.")
	case !p.packets.Allow():
		return tooFast("packet_rate")
	}
	frame.Packet.Session = p.session
	p.host.socket.SendUp(frame.Packet)
	return nil
}

func (p *player) hearMessage(text []byte) error {
	if !p.messages.Allow() {
		return tooFast("message_rate")
	}
	m, err := broker.DecodeFromPlayer(text)
	switch {
	case err != nil:
		return err
	case m.Type == broker.Join:
		return broker.Invalid.Because("A socket joins only once.")
	case !p.seated.Load():
		return broker.Invalid.Because("Nothing may follow join until seated has come.")
	case p.tunnelled:
		// The peer connection is gone, but its last candidates may still be on their way.
		return nil
	}
	p.tunnelled = m.Type == broker.Tunnel
	p.tellHost(m)
	return nil
}

func hostBusy() *broker.Refusal {
	return broker.Busy.Because("The room's host cannot keep up. Try again in a moment.")
}

func tooFast(reason string) error {
	return overLimit(reason, "This connection sent too much, too fast.")
}

func (p *player) tellHost(m broker.Message) {
	m.Session = p.session
	p.host.socket.Send(m)
}

// tellPlayer passes on a host's message.
func (s *Server) tellPlayer(p *player, m *broker.Message) {
	switch m.Type {
	case broker.Seated:
		p.seated.Store(true)
		p.socket.Send(broker.Message{Type: broker.Seated, ICEServers: s.relaysFor(p), Invite: p.invite, TunnelOnly: s.config.TunnelOnly})
	case broker.Error:
		p.socket.Refuse(m.Refusal())
	case broker.Hangup:
		p.socket.Finish()
	default:
		p.socket.Send(broker.Message{Type: m.Type, SDP: m.SDP, Candidate: m.Candidate})
	}
}

func (s *Server) relaysFor(p *player) []broker.ICEServer {
	if len(s.config.TURNURLs) == 0 {
		return []broker.ICEServer{}
	}
	claim := credential.Claim{Expires: s.now().Add(credentialLife), Room: p.room.code, Player: p.id, Host: p.host.Address}
	username := claim.Username()
	return []broker.ICEServer{{URLs: s.config.TURNURLs, Username: username, Credential: credential.Password(s.config.TURNSecret, username)}}
}

// enter gives a player a session with the room's host.
func (d *directory) enter(p *player, r *room, maxSockets int) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.rooms[r.code] != r:
		return unknownRoom()
	case r.host.lost():
		return hostAway()
	case r.host.socket.Crowded():
		return hostBusy()
	case len(r.players) >= maxSockets:
		return overLimit("room_sockets", "Too many people are connecting to this room. Try again in a moment.")
	}
	for p.session == 0 || d.players[p.session] != nil {
		d.lastSession++
		p.session = d.lastSession
	}
	p.room, p.host = r, r.host
	d.players[p.session] = p
	r.players[p] = struct{}{}
	return nil
}

func (d *directory) leave(p *player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.players, p.session)
	delete(p.room.players, p)
}

// playerOf returns nil for a session that has ended, or is another host's.
func (d *directory) playerOf(h *host, session broker.Session) *player {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if p := d.players[session]; p != nil && p.host == h {
		return p
	}
	return nil
}
