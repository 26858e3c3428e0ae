package signal

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/broker"
)

// host is one connection of a host node. A node that reconnects is a new host
// with the same ID.
type host struct {
	broker.Host
	socket *broker.Socket

	// The directory's lock guards the fields below.
	rooms  map[string]*room
	lostAt time.Time
}

func (h *host) lost() bool { return !h.lostAt.IsZero() }

func (s *Server) hostSocket(w http.ResponseWriter, r *http.Request) error {
	if !s.quotas.tokens.AllowGuess(s.visitor(r).client, s.hasHostToken(r), s.now()) {
		return tooManyGuesses("token_guesses", "host tokens")
	}
	return s.privateHostSocket(w, r)
}

func (s *Server) privateHostSocket(w http.ResponseWriter, r *http.Request) error {
	if !s.hasHostToken(r) {
		text := "The host token is wrong: give both programs the same --host-token."
		return &denial{"host_token", http.StatusUnauthorized, broker.WrongPassword.Because(text)}
	}
	return s.withSocket(w, r, broker.HostSocket, s.serveHost)
}

func (s *Server) hasHostToken(r *http.Request) bool {
	token, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return newSecret(s.config.HostToken).matches(token)
}

func (s *Server) serveHost(socket *broker.Socket, _ *http.Request) error {
	hello, err := socket.ReadMessage(s.limits.greetingTimeout, broker.Decode)
	if err != nil {
		return err
	}
	if refusal := checkHello(&hello); refusal != nil {
		s.log.Warn("host refused", "reason", refusal.Text)
		return refusal
	}
	h := &host{Host: *hello.Host, socket: socket, rooms: map[string]*room{}}
	s.directory.register(h, hello.Rooms, s.now())
	s.log.Info("host registered", "host", h.Name, "address", h.Address)
	for err == nil {
		err = s.hearHost(h)
	}
	s.directory.lose(h, s.now())
	s.log.Info("host gone", "host", h.Name)
	return err
}

func checkHello(hello *broker.Message) *broker.Refusal {
	switch {
	case hello.Type != broker.Hello:
		return broker.Invalid.Because("A host's first message must be hello.")
	case hello.Protocol != broker.Version:
		return broker.WrongVersion.Because(fmt.Sprintf(
			"The host speaks protocol %d and the signalling server %d: run the same release on both.", hello.Protocol, broker.Version))
	case hello.Host == nil || hello.Host.ID == "" || !hello.Host.Address.IsValid():
		return broker.Invalid.Because("A hello must give the host's id and address.")
	}
	return nil
}

// hearHost acts on one frame. A host has a say only in its own rooms and players.
func (s *Server) hearHost(h *host) error {
	frame, err := h.socket.Read()
	if err != nil {
		return err
	}
	if !frame.IsText {
		if p := s.directory.playerOf(h, frame.Packet.Session); p != nil {
			p.socket.SendDown(frame.Packet)
		}
		return nil
	}
	m, err := broker.Decode(frame.Text)
	if err != nil {
		return err
	}
	switch m.Type {
	case broker.Report:
		s.directory.report(h, m.Room, m.Status, s.now())
	case broker.Close:
		s.directory.ended(h, m.Room, m.Refusal())
	case broker.Seated, broker.Answer, broker.Candidate, broker.Error, broker.Hangup:
		if p := s.directory.playerOf(h, m.Session); p != nil {
			s.tellPlayer(p, &m)
		}
	default:
		return broker.Invalid.Because("A host does not send that type of message.")
	}
	return nil
}

// register adds a host, and gives it back those of its earlier rooms that it
// still runs.
func (d *directory) register(h *host, running []string, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	// A node can notice a dead connection before this server does.
	if old := d.hosts[h.ID]; old != nil {
		d.cutOff(old, now)
		old.socket.Finish()
	}
	var kept []string
	for _, code := range running {
		if r := d.rooms[code]; r != nil && r.host.ID == h.ID && r.host != h {
			delete(r.host.rooms, code)
			r.host, h.rooms[code] = h, r
			kept = append(kept, code)
		}
	}
	d.hosts[h.ID] = h
	h.socket.Send(broker.Message{Type: broker.Welcome, Rooms: kept})
	close(d.hostCame)
	d.hostCame = make(chan struct{})
}

func (d *directory) lose(h *host, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !h.lost() {
		d.cutOff(h, now)
	}
}

func (d *directory) cutOff(h *host, now time.Time) {
	delete(d.hosts, h.ID)
	h.lostAt = now
	for _, r := range h.rooms {
		if r.status == nil {
			d.remove(r, hostAway())
		}
		for p := range r.players {
			// An error would end the WebRTC connection of a player who may still have one.
			if p.seated.Load() {
				p.socket.Finish()
			} else {
				p.socket.Refuse(hostAway())
			}
		}
	}
}

func hostAway() *broker.Refusal {
	return broker.NoHost.Because("The room's host is not answering. Try again in a moment.")
}
