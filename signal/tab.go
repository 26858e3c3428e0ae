package signal

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// What a tab may say. It is a stranger's, and other people read it.
const (
	maxTabPeople = 8
	maxTabName   = 32
	maxTabText   = 200
	maxTabKicked = 1 << 10
)

// tabLimiter is what bounds the socket of a player who hosts. It belongs to the goroutine
// that reads the socket.
type tabLimiter struct{ frames, messages, bytes *rate.Limiter }

func (s *Server) tabSocket(w http.ResponseWriter, r *http.Request) error {
	return s.withSocket(w, r, signalling.TabSocket, s.serveTab)
}

func (s *Server) serveTab(socket *signalling.Socket, request *http.Request) error {
	v := s.visitor(request)
	release, err := s.acquireSocket(v.client, "tab")
	if err != nil {
		return err
	}
	defer release()
	hello, err := s.readHello(socket)
	if err != nil {
		return err
	}
	g, err := s.checkTab(&hello, codeIn(request), v.client)
	if err != nil {
		return err
	}
	s.directory.backplane.lookUp(request.Context(), g.Spec.Code)
	seatToken := signalling.SeatToken(g.Spec.Code, hello.Token)
	welcome := signalling.Message{Type: signalling.Welcome, Token: seatToken, Ticket: s.directory.issuer.ticket(seatToken), Invite: invite(v.site, s.url, g.Spec.Code)}
	if slices.ContainsFunc(hello.Running, func(p signalling.Placement) bool { return p.Room == g.Spec.Code && p.Epoch == g.Epoch }) {
		welcome.Rooms = []string{g.Spec.Code}
	}
	h := &host{
		socket: socket, rooms: map[string]*room{},
		tabLimiter: &tabLimiter{s.limits.tabFrames.Limiter(), s.limits.tabMessages.Limiter(), s.limits.tabBytes.Limiter()},
	}
	acquireRoom := func() (func(), error) { return s.acquireRoom(&g.Spec, v.client) }
	if err := s.directory.addTab(h, &g, &welcome, s.justStarted(), acquireRoom); err != nil {
		return err
	}
	return s.readHost(h)
}

// checkTab returns the one placement that a tab's secret is good for.
func (s *Server) checkTab(hello *signalling.Message, code string, client ipclass.Client) (g grant, err error) {
	if err := s.checkJoinRate(client); err != nil {
		return g, err
	}
	if !s.directory.issuer.key.Open(forTab, hello.Secret, &g) || g.Spec.Code != code {
		return g, signalling.WrongPassword.Because("That secret does not let a tab host this room.")
	}
	return g, signalling.CheckToken(hello.Token)
}

// addTab gives a tab its room. One that this server does not know comes back only
// early in its run, for later it must have ended. It counts again against the tab's address.
func (d *directory) addTab(h *host, g *grant, welcome *signalling.Message, early bool, acquireRoom func() (release func(), _ error)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	r, runs := d.rooms[g.Spec.Code], len(welcome.Rooms) > 0
	forgotten := r == nil || !r.alive()
	switch {
	case d.outdated(g):
		return roomMoved()
	case !d.mayResume(g), forgotten && !runs, forgotten && r != nil && r.Spec.ID == g.Spec.ID:
		return roomEnded()
	case forgotten && !early && d.partitioned:
		// Another server may know the room.
		return hostAway()
	case forgotten && !early:
		return roomEnded()
	case !runs && r.Epoch == g.Epoch && r.Phase != opening:
		// The tab has lost the room's state, so its players need a new epoch.
		d.unassign(r, released, r.Failures, "lost")
		return roomMoved()
	case !runs:
		h.socket.Send(*welcome)
		next := r.record
		next.grant, next.Phase = *g, opening
		d.bind(h, r, next)
		d.open(r)
		return nil
	}
	var release func()
	if forgotten {
		var err error
		if release, err = acquireRoom(); err != nil {
			return err
		}
	}
	h.socket.Send(*welcome)
	d.resume(h, g)
	if forgotten {
		d.rooms[g.Spec.Code].release = release
	}
	return nil
}

func (t *tabLimiter) allow(frame *signalling.Frame) error {
	now := time.Now()
	if !t.frames.AllowN(now, 1) || frame.IsText && !t.messages.AllowN(now, 1) || !t.bytes.AllowN(now, len(frame.Text)+len(frame.Packet.Data)) {
		return tooFast("tab_rate")
	}
	return nil
}

// sanitizeTabMessage holds a tab's message to what a small room needs.
func sanitizeTabMessage(m *signalling.Message, length int) error {
	switch {
	case len(m.Data) > signalling.MaxTabCheckpoint:
		return checkpointTooLong(signalling.MaxTabCheckpoint)
	case m.Type != signalling.Checkpoint && length > signalling.MaxPlayerMessage:
		return signalling.Invalid.Because("The message is too long.")
	}
	codes := []signalling.Code{
		signalling.Full, signalling.Locked, signalling.Kicked, signalling.Left, signalling.Replaced, signalling.WrongVersion, signalling.Busy, signalling.Ended, signalling.RoomMoved,
	}
	if !slices.Contains(codes, m.Code) || m.Type == signalling.Close && m.Code == signalling.RoomMoved {
		m.Code = signalling.Invalid
	}
	m.Text = truncate(m.Text, maxTabText)
	if s := m.Status; s != nil {
		s.Game, s.Map, s.Kicked = truncate(s.Game, maxTabName), truncate(s.Map, maxTabName), truncate(s.Kicked, maxTabKicked)
		for _, people := range []*int{&s.Players, &s.Seats, &s.Capacity} {
			*people = min(max(*people, 0), maxTabPeople)
		}
	}
	return nil
}

// truncate copies, so that the rest of a long text is not kept.
func truncate(text string, bytes int) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), bytes)], ""))
}
