package room_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// walk does one thing after another to a room, at random.
type walk struct {
	t      *testing.T
	random *rand.Rand
	w      *netsim.World
	// host is the room's owner, so leads whatever the guests do.
	host   *netsim.Player
	guests []*netsim.Player
}

func pick[T any](k *walk, from ...T) T { return from[k.random.IntN(len(from))] }

func (k *walk) seatHost(token room.Token) {
	var err error
	k.host, err = k.w.JoinAs(room.Applicant{Token: token, Name: "Host", Owner: true}, link)
	require.NoError(k.t, err)
}

// seatGuest brings a guest, or brings one back. The room may be full, or have kicked them.
func (k *walk) seatGuest(token room.Token) {
	if guest, err := k.w.JoinWith(token, "Guest", link); err == nil {
		k.guests = append(slices.DeleteFunc(k.guests, func(p *netsim.Player) bool { return p.Token == token }), guest)
	}
}

func (k *walk) reopen() {
	how := pick(k, room.Reopening{}, room.Reopening{NewMatch: true}, room.Reopening{SleptSeconds: 3600}, room.Reopening{SleptSeconds: 86400})
	restored, err := room.Restore(games(), k.w.Room.Checkpoint(nil), how, 0)
	require.NoError(k.t, err)
	k.w = netsim.New(k.t, room.Config{Games: games()})
	k.w.Room = restored
	k.seatHost(k.host.Token)
	guests := k.guests
	k.guests = nil
	for _, guest := range guests {
		k.seatGuest(guest.Token)
	}
}

func (k *walk) step() {
	name, value := pick(k, "four", "duel", "teams"), k.random.Int32N(3)
	switch n := k.random.IntN(20); {
	case n < 13:
		k.host.Client.Request(pick(k, begin, begin, begin, endMatch, endMatch, endMatch,
			wire.Request{Verb: wire.End, Value: value}, wire.Request{Verb: wire.Hold}, wire.Request{Verb: wire.Restart},
			wire.Request{Verb: wire.Switch, Text: name, Value: value}, wire.Request{Verb: wire.Plan, Value: 10 * value},
			wire.Request{Verb: wire.PutEntry, Text: name + "\n\n1", Value: value}, wire.Request{Verb: wire.DropEntry, Value: value},
			wire.Request{Verb: wire.RaiseEntry, Value: value}, wire.Request{Verb: wire.Vote, Value: value}))
	case n < 14:
		k.reopen()
	case n < 15:
		k.w.Run(4 * time.Second)
	case n < 16 || len(k.guests) == 0:
		k.seatGuest(room.Token{1, byte(k.random.IntN(5))})
	case n < 17:
		k.host.Client.Request(wire.Request{Verb: pick(k, wire.Kick, wire.Unkick), Value: int32(pick(k, k.guests...).ID)})
	default:
		pick(k, k.guests...).Client.Request(pick(k, leave, wire.Request{Verb: wire.Vote, Value: value}, wire.Request{Verb: wire.Enter}))
	}
	k.w.Run(700 * time.Millisecond)
}

// check holds what the host has been told against what is true of any evening.
func (k *walk) check() {
	const mostForAMatch = 10
	t, status := k.t, k.w.Room.Status()
	evening, poll := eveningOf(t, k.host), last[*wire.Poll](t, k.host)
	for _, row := range last[*wire.Table](t, k.host).Rows {
		require.LessOrEqual(t, int(row.Matches), evening.Played)
		require.LessOrEqual(t, int(row.Points), mostForAMatch*evening.Played)
		require.GreaterOrEqual(t, row.Points, row.Matches)
	}
	if len(poll.Choices) > 0 {
		require.Contains(t, []wire.Stage{wire.WarmUp, wire.ResultUp}, evening.Stage)
		require.Empty(t, evening.Queue)
	}
	require.LessOrEqual(t, len(poll.Votes), status.Seats)
	require.Equal(t, map[string]int{"four": 4, "duel": 2, "teams": 8}[status.Game], status.Capacity)
	if evening.Stage == wire.ResultUp {
		require.NotEmpty(t, netsim.Received[*wire.Result](k.host))
	}
}

func TestEveningHoldsTogetherWhateverHappensInWhateverOrder(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			cfg := room.Config{Games: games(), Wait: seed%2 == 0, Playlist: playlist("teams", "duel")[:seed%3]}
			k := &walk{t: t, random: rand.New(rand.NewPCG(seed, 0)), w: netsim.New(t, cfg)}
			k.seatHost(room.Token{})
			for range 200 {
				k.step()
				k.check()
			}
			// Start alone always leads back to play.
			for presses := 0; eveningOf(t, k.host).Stage != wire.Playing; presses++ {
				require.Less(t, presses, 5)
				k.host.Client.Request(begin)
				k.w.Run(4 * time.Second)
			}
		})
	}
}
