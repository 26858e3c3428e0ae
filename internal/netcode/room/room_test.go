package room_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var link = netsim.Conditions{Delay: 10 * time.Millisecond}

func games() game.Catalog {
	return game.Catalog{toy.New("four", 4, 0), toy.New("duel", 2, 0), toy.New("teams", 8, 2)}
}

// gather makes a room and has people join it, in order.
func gather(t *testing.T, cfg room.Config, names ...string) (*netsim.World, []*netsim.Player) {
	t.Helper()
	cfg.Games = games()
	w := netsim.New(t, cfg)
	for _, name := range names {
		w.Join(name, link)
	}
	w.Run(time.Second)
	return w, slices.Clone(w.Players)
}

// ask sends a request and returns the host's refusal, if any.
func ask(w *netsim.World, p *netsim.Player, request wire.Request) string {
	before := len(netsim.Received[*wire.Refused](p))
	p.Client.Request(request)
	w.Run(400 * time.Millisecond)
	if refusals := netsim.Received[*wire.Refused](p); len(refusals) > before {
		return refusals[before].Text
	}
	return ""
}

// member is how a viewer's scoreboard shows someone.
func member(t *testing.T, viewer *netsim.Player, id room.SeatID) client.Member {
	t.Helper()
	i := slices.IndexFunc(viewer.Client.Members(), func(m client.Member) bool { return m.ID == id })
	require.GreaterOrEqual(t, i, 0, "member %d is not on the scoreboard", id)
	return viewer.Client.Members()[i]
}

func count(viewer *netsim.Player, counts func(client.Member) bool) int {
	return len(slices.DeleteFunc(slices.Clone(viewer.Client.Members()), func(m client.Member) bool { return !counts(m) }))
}

func isBot(m client.Member) bool { return m.Bot }

func last[M wire.Message](t *testing.T, p *netsim.Player) M {
	t.Helper()
	all := netsim.Received[M](p)
	require.NotEmpty(t, all)
	return all[len(all)-1]
}

func TestBadConfigSaysWhatToChooseFrom(t *testing.T) {
	for want, cfg := range map[string]room.Config{
		`there is no game "chess": choose from four, duel, teams`: {Game: "chess"},
		`there is no map "moon": choose from plane, plain`:        {Map: "moon"},
		`there is no option "fog": choose from motes, sight`:      {Options: map[string]int{"fog": 1}},
		"motes must be from 0 to 1000":                            {Options: map[string]int{"motes": 1 << 32}},
		"bots must be from 0 to 4":                                {Bots: new(5)},
	} {
		cfg.Games = games()
		_, err := room.New(cfg, 0)
		assert.EqualError(t, err, want)
	}
}

func TestRoomWithNobodyConnectedIsPaused(t *testing.T) {
	w, players := gather(t, room.Config{Bots: new(3)}, "Ana")
	players[0].Drop()
	paused := w.Room.Status().Tick
	w.Run(time.Minute)
	assert.Equal(t, paused, w.Room.Status().Tick)

	_, err := w.JoinWith(players[0].Token, "Ana", link)
	require.NoError(t, err)
	w.Run(time.Second)
	assert.InDelta(t, int64(paused+game.Second), int64(w.Room.Status().Tick), 1)
}

func TestFirstSnapshotShowsTheWorldWithoutWaitingForATick(t *testing.T) {
	w := netsim.New(t, room.Config{Games: games(), Options: map[string]int{"motes": 5}})
	w.Frozen = true
	p := w.Join("Ana", link)
	w.Run(100 * time.Millisecond)
	assert.Len(t, p.Frame.Poses, 5)
}

func TestClockDoesNotDrift(t *testing.T) {
	w, _ := gather(t, room.Config{}, "Ana")
	w.Run(5*time.Minute - w.Now)
	assert.Equal(t, 5*60*game.Second, w.Room.Status().Tick)
}

func TestUnreadableRequestEndsOnlyThatConnection(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	p[1].Inject(wire.Reliable, []byte{0xff, 0xff, 0xff})
	w.Run(time.Second)

	assert.Equal(t, wire.CloseInvalid, last[*wire.Closed](t, p[1]).Reason)
	assert.True(t, member(t, p[0], p[1].ID).Away)
	assert.InDelta(t, int64(w.Room.Status().Tick), int64(p[0].Stats().Tick), 2)
}

func TestFloodsAndStreamsOfRubbishEndThatConnection(t *testing.T) {
	for name, send := range map[string]func(*netsim.Player){
		"rubbish":  func(p *netsim.Player) { p.Inject(wire.Unreliable, []byte{1, 2, 3}) },
		"channel":  func(p *netsim.Player) { p.Inject(9, nil) },
		"packets":  func(p *netsim.Player) { p.Inject(wire.Unreliable, new(wire.InputPacket).Append(nil)) },
		"requests": func(p *netsim.Player) { p.Inject(wire.Reliable, (&wire.Request{Verb: wire.ReportFPS}).Append(nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			w, p := gather(t, room.Config{}, "Ana", "Bo")
			send(p[1])
			assert.Equal(t, 2, w.Room.Status().People, "one is forgiven")
			for range 2000 {
				send(p[1])
			}
			w.Run(time.Second)
			assert.Equal(t, wire.CloseInvalid, last[*wire.Closed](t, p[1]).Reason)
			assert.Equal(t, 1, w.Room.Status().People)
		})
	}
}

func FuzzRoomSurvivesAnyMessage(f *testing.F) {
	for _, verb := range wire.Verbs() {
		for _, value := range []int32{-1, 0, 1, 2, 3, 1 << 30} {
			f.Add(true, (&wire.Request{Verb: verb, Value: value, Text: "teams"}).Append(nil))
		}
	}
	f.Add(false, (&wire.InputPacket{Ack: 20, AckMask: 5, Inputs: []game.Input{{Tick: 40000}, {Tick: 40001}}}).Append(nil))
	f.Fuzz(func(t *testing.T, reliable bool, data []byte) {
		w := netsim.New(t, room.Config{Games: game.Catalog{toy.New("teams", 4, 2)}, Bots: new(3)})
		leader := w.Join("Ana", link)
		w.Run(100 * time.Millisecond)
		leader.Inject(wire.Channel(game.OneIf(reliable)), data)
		if other, err := w.JoinWith(w.NewToken(), "Bo", link); err == nil {
			w.Until(time.Second, "a newcomer plays", func() bool { return other.Body() != nil })
		}
	})
}
