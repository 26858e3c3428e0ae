package room_test

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

type deaf struct{}

func (deaf) Send(wire.Channel, []byte) {}
func (deaf) Close(wire.CloseReason)    {}

// play connects one person, whose inputs depend only on the tick, and plays for a time.
func play(tb testing.TB, r *room.Room, peer *room.Peer, span game.Tick) *room.Peer {
	tb.Helper()
	first := r.Status().Tick
	if peer == nil {
		id, err := r.Admit(room.Applicant{Token: room.Token{1}, Name: "Ana"}, first.Duration())
		if err != nil {
			id = r.AdmitOnlooker("Ana", first.Duration())
		}
		peer, err = r.Connect(id, deaf{}, first.Duration())
		require.NoError(tb, err)
	}
	for tick := first + 1; tick <= first+span; tick++ {
		whim := geom.Random{State: uint64(tick / 20)}
		controls := game.Controls{Buttons: game.Buttons(whim.Next()), Forward: game.FullTilt, Yaw: whim.Angle()}
		packet := wire.InputPacket{Inputs: []game.Input{{Controls: controls, Tick: tick, Seen: game.Moment(tick)}}}
		r.Receive(peer, wire.Unreliable, packet.Append(nil), (tick - 1).Duration())
		r.Advance(tick.Duration())
	}
	return peer
}

func eachMap(visit func(info *game.Info, cfg room.Config)) {
	for _, g := range catalog.Games() {
		for _, name := range g.Info().Maps {
			visit(g.Info(), room.Config{Games: catalog.Games(), Game: g.Info().Name, Map: name, Seed: 7, Bots: new(min(8, g.Info().MaxPlayers))})
		}
	}
}

func TestRestoredRoomRunsOnToTheSameStateAsOneThatNeverStopped(t *testing.T) {
	eachMap(func(info *game.Info, cfg room.Config) {
		t.Run(cfg.Game+"/"+cfg.Map, func(t *testing.T) {
			unbroken, err := room.New(cfg, 0)
			require.NoError(t, err)
			peer := play(t, unbroken, nil, 10*game.Second)
			midway := unbroken.Checkpoint(nil)
			restored, err := room.Restore(cfg.Games, midway, room.Reopening{}, unbroken.Status().Tick.Duration())
			require.NoError(t, err)

			play(t, unbroken, peer, 20*game.Second)
			play(t, restored, nil, 20*game.Second)
			assert.Equal(t, 30*game.Second, restored.Status().Tick)
			assert.Equal(t, sha256.Sum256(unbroken.Checkpoint(nil)), sha256.Sum256(restored.Checkpoint(nil)))

			k, err := wire.DecodeCheckpoint(midway)
			require.NoError(t, err)
			assert.LessOrEqual(t, len(k.Match), wire.MaxSavedMatch)
			t.Logf("%s saves %d bytes, in a checkpoint of %d", info.Name, len(k.Match), len(midway))
		})
	})
}

// The sum is made afresh, as a forger would, so that the input reaches the decoder.
func FuzzRestoredRoomRunsWithoutAPanic(f *testing.F) {
	eachMap(func(_ *game.Info, cfg room.Config) {
		r, err := room.New(cfg, 0)
		require.NoError(f, err)
		play(f, r, nil, game.Second)
		checkpoint := r.Checkpoint(nil)
		k, err := wire.DecodeCheckpoint(checkpoint)
		require.NoError(f, err)
		k.Absentees = []wire.SavedMember{{Person: wire.Person{ID: k.LastID + 1, Name: "Bo"}, Token: wire.Fingerprint{1}, Helper: true}}
		k.Kicked = []wire.SavedKick{{Person: wire.Person{ID: k.LastID + 2, Name: "Cy"}, Token: wire.Fingerprint{2}, Browser: wire.Fingerprint{3}}}
		k.LastID += 2
		checkpoint = k.Append(nil)
		for _, how := range []room.Reopening{{}, {NewMatch: true, SleptSeconds: 60}, {SleptSeconds: week}} {
			f.Add(checkpoint[:len(checkpoint)-crc32.Size], how.NewMatch, how.SleptSeconds)
		}
	})
	f.Fuzz(func(t *testing.T, body []byte, newMatch bool, slept int64) {
		how := room.Reopening{NewMatch: newMatch, SleptSeconds: slept}
		r, err := room.Restore(catalog.Games(), binary.BigEndian.AppendUint32(slices.Clip(body), crc32.ChecksumIEEE(body)), how, 0)
		if err != nil {
			return
		}
		play(t, r, nil, game.Second/2)
		_, err = room.Restore(catalog.Games(), r.Checkpoint(nil), room.Reopening{}, 0)
		require.NoError(t, err, "a room that runs can move again")
	})
}
