package signal

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
	"github.com/volley-game/volley/signal/internal/visitor"
)

// Bounds on the texts in a tab's messages, which come from a stranger and are shown to other people.
const (
	maxTabName   = 32
	maxTabText   = 200
	maxTabKicked = 1 << 10
	maxTabNames  = 1 << 10
)

// tabLimiter holds the rate limits of a tab that hosts. It belongs to the goroutine that reads the socket.
type tabLimiter struct{ frames, messages, bytes, results, marks *rate.Limiter }

func (s *Server) serveTab(socket *signalling.Socket, request *http.Request, v visitor.Visitor) error {
	hello, err := s.readHello(socket)
	if err != nil {
		return err
	}
	g, err := s.checkTab(request.Context(), &hello, codeIn(request), v.Client)
	if err != nil {
		return err
	}
	runs := slices.ContainsFunc(hello.Running, func(p signalling.Placement) bool { return p.Room == g.Spec.Code && p.Epoch == g.Epoch })
	h, err := s.directory.AddTab(socket, &g, new(s.passOf(&hello, g.Spec.Code, v)), runs, s.justStarted())
	if err != nil {
		return err
	}
	s.directory.SeatTabPlayer(h, truncate(hello.Name, signalling.MaxName), v.Client)
	l := &s.limits
	return s.readHost(h, socket, &tabLimiter{l.tabFrames.Limiter(), l.tabMessages.Limiter(), l.tabBytes.Limiter(), l.tabResults.Limiter(), l.tabMarks.Limiter()})
}

// checkTab returns the one placement that a tab's secret is good for.
func (s *Server) checkTab(ctx context.Context, hello *signalling.Message, code string, client ipclass.Client) (g record.Grant, err error) {
	if err := s.checkJoinRate(client); err != nil {
		return g, err
	}
	wrong := signalling.WrongPassword.Because("That secret does not let a tab host this room.")
	if !s.issuer.Key.Open(issuer.ForTab, hello.Secret, &g) {
		return g, wrong
	}
	switch f := s.lookUp(ctx, code); {
	case f.deleted:
		return g, directory.RoomEnded()
	case code != g.Spec.Code && f.Spec.ID != g.Spec.ID:
		return g, wrong
	}
	return g, signalling.CheckToken(hello.Token)
}

func (t *tabLimiter) allow(frame *signalling.Frame) error {
	now := time.Now()
	if !t.frames.AllowN(now, 1) || frame.IsText && !t.messages.AllowN(now, 1) || !t.bytes.AllowN(now, len(frame.Text)+len(frame.Packet.Data)) {
		return tooFast("tab_rate")
	}
	return nil
}

// sanitizeTabMessage refuses or trims what goes beyond the needs of a small room.
func sanitizeTabMessage(m *signalling.Message, length int) error {
	switch {
	case len(m.Data) > signalling.MaxTabCheckpoint:
		return checkpointTooLong(signalling.MaxTabCheckpoint)
	case m.Type != signalling.Checkpoint && m.Type != signalling.Result && m.Type != signalling.Marks && length > signalling.MaxPlayerMessage:
		return signalling.Invalid.Because("The message is too long.")
	}
	codes := []signalling.Code{
		signalling.Full, signalling.Locked, signalling.Kicked, signalling.Declined, signalling.Left, signalling.Replaced, signalling.WrongVersion, signalling.Busy, signalling.Ended, signalling.RoomMoved,
	}
	if !slices.Contains(codes, m.Code) || m.Type == signalling.Close && m.Code == signalling.RoomMoved {
		m.Code = signalling.Invalid
	}
	m.Text, m.ResultID = truncate(m.Text, maxTabText), truncate(m.ResultID, maxTabText)
	if s := m.Status; s != nil {
		s.Game, s.Map, s.Kicked = truncate(s.Game, maxTabName), truncate(s.Map, maxTabName), truncate(s.Kicked, maxTabKicked)
		s.Names = truncate(s.Names, maxTabNames)
		for _, people := range []*int{&s.Seats, &s.Capacity, &s.Teachers, &s.Watchers} {
			*people = min(max(*people, 0), signalling.MaxTabPeople)
		}
		s.Players = min(max(s.Players, 0), signalling.MaxTabPeople+s.Watchers)
	}
	return nil
}

// truncate returns a copy, so that the rest of a long text can be freed.
func truncate(text string, bytes int) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), bytes)], ""))
}
