package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// endWatchedMatch has Ana score 3 in the last second of a match that a television sees late.
func endWatchedMatch(t *testing.T, cfg room.Config) (w *netsim.World, ana, tv *netsim.Player) {
	t.Helper()
	secret := toy.New("secret", 2, 0)
	secret.Info().Withholds = true
	cfg.Games = append(game.Catalog{secret}, games()...)
	w = netsim.New(t, cfg)
	ana, tv = w.Join("Ana", link), enter(t, w, television)
	tv.Client.WantReplays(false)
	w.Run(20 * time.Second)
	ring(w, ana, 3)
	require.Empty(t, ask(w, ana, endMatch))
	require.Equal(t, wire.ResultUp, eveningOf(t, ana).Stage)
	return w, ana, tv
}

func TestLateWatcherSeesAMatchToItsEndAndThenItsResultWhateverFollows(t *testing.T) {
	for follows, c := range map[string]struct {
		playlist []room.PlaylistEntry
		request  wire.Verb
		stage    wire.Stage
		game     string
	}{
		"a rematch":                   {stage: wire.Playing, game: "secret"},
		"a rematch, at once":          {request: wire.Begin, stage: wire.Playing, game: "secret"},
		"another game":                {playlist: playlist("secret", "teams"), stage: wire.Playing, game: "teams"},
		"another game, at once":       {playlist: playlist("secret", "teams"), request: wire.Begin, stage: wire.Playing, game: "teams"},
		"the podium":                  {playlist: playlist("secret"), stage: wire.Podium, game: "secret"},
		"a result that is kept there": {request: wire.Hold, stage: wire.ResultUp, game: "secret"},
	} {
		t.Run(follows, func(t *testing.T) {
			w, ana, tv := endWatchedMatch(t, room.Config{Playlist: c.playlist})
			ended, stoodAt := w.Room.LastResult().Ended, ana.Body().Point()
			if c.request != 0 {
				require.Empty(t, ask(w, ana, wire.Request{Verb: c.request}))
			}
			w.Run(10 * time.Second)
			assert.Zero(t, member(t, tv, ana.ID).Score.Score)

			w.Until(6*time.Second, "the picture reaches the end", func() bool { return game.Tick(tv.Frame.Seen) >= ended })
			require.True(t, tv.Client.Playback().Late)
			assert.InDelta(t, 0, tv.Sees(ana).Point().Distance(stoodAt), 0.1)
			assert.EqualValues(t, 3, member(t, tv, ana.ID).Score.Score)
			assert.Empty(t, netsim.Received[*wire.Result](tv))
			assert.Empty(t, netsim.Received[*wire.Replay](tv))
			assert.Equal(t, wire.Playing, eveningOf(t, tv).Stage)
			if c.stage == wire.Playing {
				assert.NotEqual(t, wire.ResultUp, eveningOf(t, ana).Stage, "no player waits for a watcher")
			}

			w.Run(2 * time.Second)
			assert.Equal(t, wire.ResultUp, eveningOf(t, tv).Stage)
			assert.Equal(t, last[*wire.Result](t, ana), last[*wire.Result](t, tv))
			assert.Equal(t, "secret", last[*wire.Start](t, tv).Game)
			assert.Greater(t, last[*wire.Replay](t, tv).To, ended, "the play of the match runs beside it")

			w.Run(10 * time.Second)
			assert.Equal(t, c.stage, eveningOf(t, tv).Stage)
			assert.Equal(t, eveningOf(t, ana), eveningOf(t, tv))
			assert.Equal(t, c.game, last[*wire.Start](t, tv).Game)
			assert.Equal(t, c.game == "secret" && c.stage == wire.Playing, tv.Client.Playback().Late)
			w.Run(10 * time.Second)
			assert.NotNil(t, tv.Sees(ana))
			assert.Equal(t, member(t, ana, ana.ID).Score.Score, member(t, tv, ana.ID).Score.Score)
			assert.Zero(t, tv.Stats().Malformed)
		})
	}
}

func TestLateWatcherIsGivenTheResultWhenThePlayersLeave(t *testing.T) {
	w, ana, tv := endWatchedMatch(t, room.Config{})
	ask(w, ana, wire.Request{Verb: wire.Leave})
	w.Run(time.Second)
	assert.Equal(t, wire.ResultUp, eveningOf(t, tv).Stage)
	assert.Len(t, last[*wire.Result](t, tv).Lines, 1)
}
