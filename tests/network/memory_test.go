package network_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// emptyRoomKB is half of the 0.2 MB that an empty room may cost its host, whose heap grows to twice what is live.
const emptyRoomKB = 100

// tenancy is a room that is packed whenever it is empty, as on a host node.
type tenancy struct {
	*room.Room
	t   *testing.T
	now time.Duration
}

func (r *tenancy) pass(span, step time.Duration) {
	for end := r.now + span; r.now < end; {
		r.now += step
		r.Advance(r.now)
		r.Pack(func(build func()) time.Duration { build(); return r.now })
	}
}

// visit has somebody come, start a map, watch its bots for three seconds and drop.
func (r *tenancy) visit(name, mapName string) {
	id, err := r.Admit(room.Applicant{Name: "Ana"}, r.now)
	require.NoError(r.t, err)
	peer, err := r.Connect(id, linkFunc(func(wire.Channel, []byte) {}), r.now)
	require.NoError(r.t, err)
	r.Receive(peer, wire.Reliable, (&wire.Request{Verb: wire.Switch, Text: name, Map: mapName}).Append(nil), r.now)
	r.pass(3*time.Second, game.Tick(1).Duration())
	require.Equal(r.t, mapName, r.Status().Map)
	r.Disconnect(peer, r.now)
	r.pass(time.Second, time.Second)
}

// kilobytesOf is the heap that only a room keeps alive, which leaves out the maps that all rooms share.
func kilobytesOf(t *testing.T, cfg room.Config, live func(*tenancy)) float64 {
	t.Helper()
	heap := func() float64 {
		var stats runtime.MemStats
		// What a pool holds outlasts one collection.
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1000
	}
	cfg.Games = catalog.Games()
	made, err := room.New(cfg, 0)
	require.NoError(t, err)
	r := &tenancy{Room: made, t: t}
	r.pass(time.Second, time.Second)
	live(r)
	r.Checkpoint(nil)
	r.pass(time.Second, time.Second)
	with := heap()
	runtime.KeepAlive(r)
	return with - heap()
}

func TestRoomWithNobodyInItIsSmallInEveryGame(t *testing.T) {
	for _, g := range catalog.Games() {
		for _, name := range g.Info().Maps {
			cfg := room.Config{Game: g.Info().Name, Map: name}
			fresh := kilobytesOf(t, cfg, func(*tenancy) {})
			var recorded float64
			held := kilobytesOf(t, cfg, func(r *tenancy) {
				r.visit(cfg.Game, name)
				recorded = float64(r.Recorded()) / 1000
			})
			t.Logf("%s: %.0f KB new, %.0f KB with a seat held, of which %.0f are recorded", name, fresh, held, recorded)
			assert.Positive(t, recorded, "the recording waits with the seat")
			assert.Less(t, fresh, emptyRoomKB/4.0, name)
			assert.Less(t, held-recorded, float64(emptyRoomKB), name)
		}
	}
}

func TestEmptyRoomKeepsNothingOfItsEarlierGames(t *testing.T) {
	size := kilobytesOf(t, room.Config{}, func(r *tenancy) {
		for range 2 {
			for _, g := range catalog.Games() {
				r.visit(g.Info().Name, g.Info().Maps[0])
			}
		}
		r.pass(10*time.Minute, 5*time.Second)
		assert.Zero(t, r.Status().Seats)
		assert.Zero(t, r.Recorded(), "the recording goes with the last seat")
	})
	assert.Less(t, size, emptyRoomKB/4.0)
}

func TestPackedRoomPlaysOnAsIfItHadNotBeen(t *testing.T) {
	for _, g := range catalog.Games() {
		play := func(packs bool) []byte {
			w := netsim.New(t, room.Config{Games: game.Catalog{g}, Seed: 5})
			for range 2 {
				if packs {
					w.Room.Pack(func(build func()) time.Duration { build(); return w.Now })
				}
				w.Run(time.Second)
				p, err := w.JoinWith(room.Token{}, "Ana", clean)
				require.NoError(t, err)
				p.Play = netsim.Roam(1, 1, ^game.Buttons(0))
				w.Run(3 * time.Second)
				p.Drop()
			}
			return w.Room.Checkpoint(nil)
		}
		assert.Equal(t, play(false), play(true), g.Info().Name)
	}
}

func TestReplayRunsThroughTheTimeThatItsRoomWasPacked(t *testing.T) {
	f := recordMatch(t, paintball.Game{}, clean)
	f.Run(2500 * ms)
	f.viewer.Drop()
	packedAt := f.Room.Status().Tick
	f.Room.Pack(func(build func()) time.Duration { build(); return f.Now })
	back, err := f.JoinWith(f.viewer.Token, "", clean)
	require.NoError(t, err)
	f.viewer = back
	back.Client.WantReplays(true)
	f.Run(3 * time.Second)
	f.finish()

	require.True(t, f.viewer.Client.Play(client.WholeMatch))
	f.viewer.Client.SetSpeed(0)
	f.viewer.Client.Follow(game.Nobody, false)
	for tick := packedAt - 5; tick < packedAt+10; tick++ {
		f.seek(tick)
		assert.Positive(t, f.assertAsLive(t, f.viewer.Frame, tick))
	}
}
