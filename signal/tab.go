package signal

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/ipclass"
)

// What a tab may say. It is a stranger's, and other people read it.
const (
	maxTabPeople = 8
	maxTabName   = 32
	maxTabText   = 200
	maxTabKicked = 1 << 10
)

// tab is what bounds the socket of a player who hosts. It belongs to the goroutine
// that reads the socket.
type tab struct{ frames, messages, bytes *rate.Limiter }

func (s *Server) tabSocket(w http.ResponseWriter, r *http.Request) error {
	return s.withSocket(w, r, broker.TabSocket, s.serveTab)
}

func (s *Server) serveTab(socket *broker.Socket, request *http.Request) error {
	v := s.visitor(request)
	release, err := s.takeSocket(v.client, "tab")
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
	s.directory.backplane.lookUp(request.Context(), g.Charter.Code)
	seat := broker.SeatToken(g.Charter.Code, hello.Token)
	welcome := broker.Message{Type: broker.Welcome, Token: seat, Ticket: s.directory.issuer.ticket(seat), Invite: invite(v.site, s.url, g.Charter.Code)}
	if slices.ContainsFunc(hello.Running, func(p broker.Placement) bool { return p.Room == g.Charter.Code && p.Epoch == g.Epoch }) {
		welcome.Rooms = []string{g.Charter.Code}
	}
	h := &host{
		socket: socket, rooms: map[string]*room{},
		tab: &tab{s.limits.tabFrames.Limiter(), s.limits.tabMessages.Limiter(), s.limits.tabBytes.Limiter()},
	}
	takePlace := func() (func(), error) { return s.takeRoom(&g.Charter, v.client) }
	if err := s.directory.admitTab(h, &g, &welcome, s.justStarted(), takePlace); err != nil {
		return err
	}
	return s.hearHost(h)
}

// checkTab returns the one placement that a tab's secret is good for.
func (s *Server) checkTab(hello *broker.Message, code string, client ipclass.Client) (g grant, err error) {
	if err := s.paceJoin(client); err != nil {
		return g, err
	}
	if !s.directory.issuer.key.Open(forTab, hello.Secret, &g) || g.Charter.Code != code {
		return g, broker.WrongPassword.Because("That secret does not let a tab host this room.")
	}
	return g, broker.CheckToken(hello.Token)
}

// admitTab gives a tab its room. One that this server does not know comes back only
// early in its run, for later it must have ended. It counts again against the tab's address.
func (d *directory) admitTab(h *host, g *grant, welcome *broker.Message, early bool, takePlace func() (release func(), _ error)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	r, runs := d.rooms[g.Charter.Code], len(welcome.Rooms) > 0
	forgotten := r == nil || !r.alive()
	switch {
	case d.outdated(g):
		return roomMoved()
	case !d.mayResume(g), forgotten && !runs, forgotten && r != nil && r.Charter.ID == g.Charter.ID:
		return roomEnded()
	case forgotten && !early && d.cutOff:
		// Another server may know the room.
		return hostAway()
	case forgotten && !early:
		return roomEnded()
	case !runs && r.Epoch == g.Epoch && r.Phase != opening:
		// The tab has lost the room's state, so its players need a new epoch.
		d.vacate(r, released, r.Failures, "lost")
		return roomMoved()
	case !runs:
		h.socket.Send(*welcome)
		next := r.record
		next.grant, next.Phase = *g, opening
		d.hold(h, r, next)
		d.open(r)
		return nil
	}
	var release func()
	if forgotten {
		var err error
		if release, err = takePlace(); err != nil {
			return err
		}
	}
	h.socket.Send(*welcome)
	d.resume(h, g)
	if forgotten {
		d.rooms[g.Charter.Code].release = release
	}
	return nil
}

func (t *tab) charge(frame *broker.Frame) error {
	now := time.Now()
	if !t.frames.AllowN(now, 1) || frame.IsText && !t.messages.AllowN(now, 1) || !t.bytes.AllowN(now, len(frame.Text)+len(frame.Packet.Data)) {
		return tooFast("tab_rate")
	}
	return nil
}

// confine holds a tab's message to what a small room needs.
func confine(m *broker.Message, length int) error {
	switch {
	case len(m.Data) > broker.MaxTabCheckpoint:
		return checkpointTooLong(broker.MaxTabCheckpoint)
	case m.Type != broker.Checkpoint && length > broker.MaxPlayerMessage:
		return broker.Invalid.Because("The message is too long.")
	}
	codes := []broker.Code{
		broker.Full, broker.Locked, broker.Kicked, broker.Left, broker.Replaced, broker.WrongVersion, broker.Busy, broker.Ended, broker.RoomMoved,
	}
	if !slices.Contains(codes, m.Code) || m.Type == broker.Close && m.Code == broker.RoomMoved {
		m.Code = broker.Invalid
	}
	m.Text = shorten(m.Text, maxTabText)
	if s := m.Status; s != nil {
		s.Game, s.Map, s.Kicked = shorten(s.Game, maxTabName), shorten(s.Map, maxTabName), shorten(s.Kicked, maxTabKicked)
		for _, people := range []*int{&s.Players, &s.Seats, &s.Capacity} {
			*people = min(max(*people, 0), maxTabPeople)
		}
	}
	return nil
}

// shorten copies, so that the rest of a long text is not kept.
func shorten(text string, bytes int) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), bytes)], ""))
}
