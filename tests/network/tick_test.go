package network_test

import (
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// sentUp is one message of a client's.
type sentUp struct {
	from    int
	channel wire.Channel
	data    []byte
}

// script is what the clients of a full room sent after each tick.
type script struct {
	info  *game.Info
	ticks [][]sentUp
}

// linkFunc is a [room.Link] that is only a function.
type linkFunc func(channel wire.Channel, message []byte)

func (f linkFunc) Send(channel wire.Channel, message []byte) { f(channel, message) }
func (linkFunc) Close(wire.CloseReason)                      {}

func (s *script) open(b *testing.B, linkOf func(n int) linkFunc) (r *room.Room, peers []*room.Peer) {
	b.Helper()
	r, err := room.New(room.Config{Games: catalog.Games(), Game: s.info.Name, Seed: 7}, 0)
	require.NoError(b, err)
	for n := range s.info.MaxPlayers {
		id, err := r.Admit(room.Applicant{Token: room.Token{byte(n)}, Name: "Player"}, 0)
		require.NoError(b, err)
		peer, err := r.Connect(id, linkOf(n), 0)
		require.NoError(b, err)
		peers = append(peers, peer)
	}
	return r, peers
}

// writeScript has real clients roam. What each sends takes one to four ticks, so their baselines differ.
func writeScript(b *testing.B, info *game.Info, length game.Tick) *script {
	b.Helper()
	const slowest = 4
	var (
		tick    game.Tick
		clients []*client.Client
		plays   []func() game.Controls
	)
	s := &script{info: info, ticks: make([][]sentUp, length+slowest)}
	r, peers := s.open(b, func(n int) linkFunc {
		c := client.New(client.Config{Games: catalog.Games(), Send: func(channel wire.Channel, message []byte) {
			arrives := &s.ticks[tick+1+game.Tick(n%slowest)]
			*arrives = append(*arrives, sentUp{n, channel, slices.Clone(message)})
		}})
		clients, plays = append(clients, c), append(plays, netsim.Roam(uint64(n), 1, ^game.Buttons(0)))
		return func(channel wire.Channel, message []byte) { _ = c.Receive(channel, message, tick.Duration()) }
	})
	for ; tick < length; tick++ {
		s.play(r, peers, tick)
		for n, c := range clients {
			c.Advance(tick.Duration(), plays[n]())
		}
	}
	s.ticks = s.ticks[:length]
	return s
}

func (s *script) play(r *room.Room, peers []*room.Peer, tick game.Tick) {
	for _, m := range s.ticks[tick] {
		r.Receive(peers[m.from], m.channel, m.data, tick.Duration())
	}
	r.Advance(tick.Duration())
}

// BenchmarkFullRoom is all that a host asks of a room, checkpoints included. The clients are played from
// a script, so a profile is the room's alone. A change that keeps every byte sent keeps the checksum.
func BenchmarkFullRoom(b *testing.B) {
	const length = 20 * game.Second
	for _, g := range catalog.Games() {
		b.Run(g.Info().Name, func(b *testing.B) {
			s := writeScript(b, g.Info(), length)
			var (
				checksum   uint32
				checkpoint []byte
			)
			for b.Loop() {
				b.StopTimer()
				checksum = 0
				r, peers := s.open(b, func(int) linkFunc {
					return func(_ wire.Channel, message []byte) { checksum = crc32.Update(checksum, crc32.IEEETable, message) }
				})
				b.StartTimer()
				for tick := range length {
					s.play(r, peers, tick)
					if tick%game.Second == 0 {
						checkpoint = r.Checkpoint(checkpoint[:0])
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed()/time.Microsecond)/float64(b.N)/float64(length), "µs/tick")
			b.Logf("checksum %08x", crc32.Update(checksum, crc32.IEEETable, checkpoint))
		})
	}
}
