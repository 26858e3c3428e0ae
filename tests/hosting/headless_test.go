//go:build hosting

package hosting

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const answerTimeout = time.Minute

// headlessPlayer is the player of `volley load`.
type headlessPlayer struct {
	*headless.Player
	t         *testing.T
	code      string
	firstPath headless.Transport

	mu     sync.Mutex // guards the fields below
	yaw    geom.Angle
	lines  []string
	ticket string
	knocks []wire.Person
	// starts counts the room's Start messages, of which every new session brings one.
	starts int
}

func signalServer(t *testing.T) *url.URL {
	t.Helper()
	server, err := signalling.ParseServer(signalURL)
	require.NoError(t, err)
	return server
}

// joinHeadless returns at the player's first snapshot.
func joinHeadless(t *testing.T, code, name string) (*headlessPlayer, error) {
	t.Helper()
	return joinHeadlessAs(t, headless.Config{Room: code, Name: name})
}

// joinHeadlessAs takes a configuration that says only who joins which room.
func joinHeadlessAs(t *testing.T, config headless.Config) (*headlessPlayer, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), answerTimeout)
	defer cancel()
	p := &headlessPlayer{t: t, code: config.Room}
	config.Server, config.Games, config.Transport = signalServer(t), catalog.Games(), headless.Any
	config.Controls, config.Notify, config.Overhear = p.controls, p.notify, p.overhear
	joined, err := headless.Join(ctx, config)
	if err != nil {
		return nil, err
	}
	t.Cleanup(joined.Drop)
	p.Player, p.firstPath = joined, joined.Path()
	return p, nil
}

func (p *headlessPlayer) controls(*game.Info, *game.Frame) game.Controls {
	p.mu.Lock()
	defer p.mu.Unlock()
	return game.Controls{Yaw: p.yaw}
}

func (p *headlessPlayer) notify(message wire.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch m := message.(type) {
	case *wire.Start:
		p.starts++
	case *wire.People:
		if m.List == wire.KnockingList {
			p.knocks = slices.Clone(m.People)
		}
	case *wire.Line:
		if m.Kind == wire.Said {
			p.lines = append(p.lines, m.Text)
		}
	}
}

func (p *headlessPlayer) overhear(m signalling.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ticket = cmp.Or(m.Ticket, p.ticket)
}

func (p *headlessPlayer) status() status {
	s := status{Path: string(p.Path()), FirstPath: string(p.firstPath), Snapshots: int(p.Stats().Snapshots)}
	p.mu.Lock()
	defer p.mu.Unlock()
	s.Resets = max(0, p.starts-1)
	return s
}

func (p *headlessPlayer) turn() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.yaw += geom.FromRadians(0.3)
}

func (p *headlessPlayer) draft(line string) (send func()) {
	return func() { p.Request(wire.Request{Verb: wire.Say, Text: line}) }
}

func (p *headlessPlayer) heard() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.lines)
}

func (p *headlessPlayer) knocking() []wire.Person {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.knocks
}

func (p *headlessPlayer) leave() { p.Leave() }

func (p *headlessPlayer) ending() string {
	if closed, ok := errors.AsType[headless.ClosedError](p.Err()); ok {
		return closed.Reason.String()
	}
	if refusal, ok := errors.AsType[*signalling.Refusal](p.Err()); ok {
		return string(refusal.Code)
	}
	if p.Err() != nil {
		return p.Err().Error()
	}
	return ""
}

// comeBack joins on a socket of its own, for a headless player never offers to host.
func (p *headlessPlayer) comeBack() (answer string) {
	socket, err := signalling.DialPlayer(p.t.Context(), signalServer(p.t), p.code)
	require.NoError(p.t, err)
	defer socket.Close()
	p.mu.Lock()
	ticket := p.ticket
	p.mu.Unlock()
	require.NotEmpty(p.t, ticket)
	socket.Send(signalling.Message{
		Type: signalling.Join, Protocol: wire.Version, Token: p.Token(), Secret: headless.NewToken(), Dial: 1, Ticket: ticket, CanHost: true,
	})
	m, err := socket.ReadMessage(answerTimeout, signalling.Decode)
	require.NoError(p.t, err)
	return cmp.Or(string(m.Code), string(m.Type))
}
