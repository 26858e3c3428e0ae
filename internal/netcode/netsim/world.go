package netsim

import (
	"encoding/binary"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/room"
)

// grain is the step of the simulated clock.
const grain = time.Millisecond

// T is what a world needs of a test.
type T interface {
	require.TestingT
	Helper()
}

// World is one room and the players who are connected to it.
type World struct {
	Room    *room.Room
	Players []*Player
	Now     time.Duration
	// Frozen stops the host, as a closed laptop would. Packets wait for it.
	Frozen bool
	// Streams has the links tell the room that they are TCP. It may change at any time.
	Streams bool
	// Around, if set, must call the function that runs the room's tick, which it may time.
	Around func(tick func())

	t      T
	games  game.Catalog
	tokens uint64
}

// New starts a room.
func New(tb T, cfg room.Config) *World {
	tb.Helper()
	r, err := room.New(cfg, 0)
	require.NoError(tb, err)
	return &World{Room: r, t: tb, games: cfg.Games}
}

// NewToken is a token that nobody has used.
func (w *World) NewToken() room.Token {
	var token room.Token
	w.tokens++
	binary.BigEndian.PutUint64(token[:], w.tokens)
	return token
}

// Join connects a newcomer over a link that is the same both ways.
func (w *World) Join(name string, link Conditions) *Player {
	w.t.Helper()
	p, err := w.JoinWith(w.NewToken(), name, link)
	require.NoError(w.t, err)
	return p
}

// JoinWith connects the holder of a token, or says why the room refuses.
func (w *World) JoinWith(token room.Token, name string, link Conditions) (*Player, error) {
	return w.JoinAs(room.Applicant{Token: token, Name: name}, link)
}

// JoinAs is JoinWith for someone who says more of themselves.
func (w *World) JoinAs(who room.Applicant, link Conditions) (*Player, error) {
	id, err := w.Room.Admit(who, w.Now)
	if err != nil {
		return nil, err
	}
	seed := 2 * uint64(len(w.Players))
	p := &Player{
		ID: id, Token: who.Token, Up: NewPipe(link, seed), Down: NewPipe(link, seed+1),
		ClockRate: 1, FrameEvery: game.Tick(1).Duration(), world: w,
		// Clocks share no origin, and frames no phase.
		clock: time.Duration(id) * 12_345_678_901, nextFrame: w.Now + time.Duration(id)*5*grain,
	}
	p.Client = client.New(client.Config{Games: w.games, Send: p.sendUp, Notify: p.note})
	w.Players = append(w.Players, p)
	p.peer, err = w.Room.Connect(id, downlink{p}, w.Now)
	return p, err
}

// Run plays for a time.
func (w *World) Run(span time.Duration) {
	for end := w.Now + span; w.Now < end; {
		w.step()
	}
}

// Until plays until something is true, and fails the test if it is not within a time.
func (w *World) Until(within time.Duration, what string, done func() bool) {
	w.t.Helper()
	for end := w.Now + within; !done(); w.step() {
		if w.Now >= end {
			require.FailNow(w.t, "not within "+within.String()+": "+what)
		}
	}
}

func (w *World) step() {
	w.Now += grain
	if !w.Frozen {
		for _, p := range w.Players {
			p.deliverUp()
		}
		if w.Now >= w.Room.NextTick() {
			w.advance()
		}
	}
	for _, p := range w.Players {
		p.step()
	}
}

func (w *World) advance() {
	if w.Around == nil {
		w.Room.Advance(w.Now)
	} else {
		w.Around(func() { w.Room.Advance(w.Now) })
	}
}
