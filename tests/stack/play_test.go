package stack

import (
	"math"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// watcher is a player who stands still, and notes what the other one does.
type watcher struct {
	*headless.Player
	// covered is how far the other has been seen to go, in centimetres.
	covered atomic.Int64
	sawShot atomic.Bool
	heard   chan string
}

// watch must be the first to join, which makes the next player's slot 1.
func (s server) watch(t *testing.T, code string, transport headless.Transport) *watcher {
	t.Helper()
	w := &watcher{heard: make(chan string, 16)}
	var last game.Pose
	w.Player = s.join(t, headless.Config{
		Room: code, Transport: transport,
		Controls: func(info *game.Info, frame *game.Frame) game.Controls {
			for _, pose := range frame.Poses {
				if pose.Slot != 1 || info.Kinds[pose.Kind].Name != "Player" {
					continue
				}
				if last.Kind == pose.Kind && last.Generation == pose.Generation {
					w.covered.Add(int64(100 * math.Hypot(pose.Values[0]-last.Values[0], pose.Values[2]-last.Values[2])))
					if shots := info.Kinds[pose.Kind].Index("shots"); pose.Values[shots] != last.Values[shots] {
						w.sawShot.Store(true)
					}
				}
				last = pose
			}
			return game.Controls{}
		},
		Notify: func(m wire.Message) {
			if line, ok := m.(*wire.Line); ok && line.Kind == wire.Said {
				w.heard <- line.Name + ": " + line.Text
			}
		},
	})
	return w
}

// seesAndHears checks both channels of both players, up and down.
func (w *watcher) seesAndHears(t *testing.T, ana *headless.Player) {
	t.Helper()
	testkit.PlaysOn(t, ana)
	before := w.covered.Load()
	testkit.Until(t, "the other is seen to run", func() bool { return w.covered.Load() > before+300 })
	ana.Request(wire.Request{Verb: wire.Say, Text: "hello"})
	assert.Equal(t, "Ana: hello", testkit.Await(t, w.heard))
}

func (s server) pair(t *testing.T, transport headless.Transport) (*watcher, *headless.Player) {
	t.Helper()
	code := s.Create(t, calm)
	w := s.watch(t, code, transport)
	return w, s.join(t, headless.Config{Room: strings.ToLower(code), Name: "Ana", Transport: transport, Controls: headless.Roam(1)})
}

func TestPlayersSeeAndHearEachOtherByEveryPath(t *testing.T) {
	s := serve(t)
	for _, transport := range transports() {
		t.Run(string(transport), func(t *testing.T) {
			w, ana := s.pair(t, transport)
			w.seesAndHears(t, ana)
			assert.Equal(t, transport, ana.Path())
		})
	}
}

func TestTokenGetsTheSeatBack(t *testing.T) {
	s := serve(t)
	code := s.Create(t, calm)
	first := s.join(t, headless.Config{Room: code, Name: "Ana"})
	before := testkit.Self(t, first)
	first.Drop()
	s.UntilPresent(t, code, 0)

	back := s.join(t, headless.Config{Room: code, Name: "Other", Token: first.Token(), Transport: headless.WebSocket})
	after := testkit.Self(t, back)
	assert.Equal(t, []any{before.ID, before.Player, "Ana"}, []any{after.ID, after.Player, after.Name})

	back.Leave()
	assert.Equal(t, headless.ClosedError{Reason: wire.CloseLeft}, back.Err())
	anew := s.join(t, headless.Config{Room: code, Token: first.Token()})
	assert.NotEqual(t, before.ID, testkit.Self(t, anew).ID, "leaving frees the seat")
}

func TestRefusedPlayersAreToldWhyAndTheRoomPlaysOn(t *testing.T) {
	s := serve(t)
	code := s.Create(t, `{"bots":0,"password":"plum"}`)
	inside := s.join(t, headless.Config{Room: code, Password: "plum"})
	for range int(s.Room(t, code)["capacity"].(float64)) - 1 {
		socket, join := s.Dial(t, code), testkit.Join()
		join.Password = "plum"
		socket.Send(join)
		socket.Expect(t, signalling.Seated)
	}
	for want, config := range map[signalling.Code]headless.Config{
		signalling.UnknownRoom:   {Room: "AAAAA"},
		signalling.WrongPassword: {Room: code, Password: "pear"},
		signalling.Full:          {Room: code, Password: "plum"},
		signalling.Invalid:       {Room: code, Password: "plum", Token: "short"},
	} {
		_, err := s.try(t, config)
		var refusal *signalling.Refusal
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, want, refusal.Code)
	}
	testkit.PlaysOn(t, inside)
}

func TestManyRoomsShareOnePort(t *testing.T) {
	s := serve(t)
	port := s.await(t, `udp (\d+) \(game\)`)
	var players []*headless.Player
	for range 8 {
		players = append(players, s.join(t, headless.Config{Room: s.Create(t, calm)}))
	}
	for _, player := range players {
		testkit.PlaysOn(t, player)
		testkit.Self(t, player)
		assert.Len(t, player.Members(), 1)
		testkit.Until(t, "the player is on the host's one port", func() bool { return player.HostAddress() == "127.0.0.1:"+port })
	}
}
