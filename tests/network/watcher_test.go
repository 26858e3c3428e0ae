package network_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/skirmish"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func TestWatcherOfSkirmishSeesItLateAndSeesItLiveOnTakingAPlace(t *testing.T) {
	t.Parallel()
	const duel = 2
	g := &opened{Game: skirmish.Game{}}
	w := netsim.New(t, room.Config{Games: game.Catalog{g}, Seed: 1, Options: map[string]int{"mode": duel}})
	first, _ := joinFighter(w, g, clean), joinFighter(w, g, clean)
	watcher := w.Join("Watcher", lossy)
	was, entities := map[game.Tick]game.Pose{}, make([]game.Entity, g.Info().Slots)
	w.Around = func(tick func()) {
		tick()
		g.match.Entities(entities)
		was[g.match.Now()] = game.Pose{Generation: entities[1].Generation, Values: g.Info().Kinds[game.Body].Unpack(&entities[1].Values)}
	}

	watcher.OnFrame = func(f *game.Frame) { require.Empty(t, f.Poses) }
	w.Run(game.WatchDelay.Duration())
	watcher.OnFrame = nil
	w.Run(2 * time.Second)

	var errors []float64
	followed := 0
	watcher.OnFrame = func(f *game.Frame) {
		require.True(t, watcher.Client.Playback().Late)
		require.GreaterOrEqual(t, game.Moment(g.match.Now())-f.Seen, game.Moment(game.WatchDelay))
		then := was[game.Tick(f.Seen)]
		errors = append(errors, f.Find(game.Body, 1).Point().Distance(then.Point()))
		followed += int(game.OneIf(watcher.Client.Playback().Focus != game.Nobody))
	}
	w.Run(20 * time.Second)
	assert.Less(t, percentile(errors, 99), 0.25, "a tick's run")
	assert.Equal(t, len(errors), followed)

	watcher.OnFrame = nil
	first.Client.Request(wire.Request{Verb: wire.Leave})
	w.Until(2*time.Second, "the watcher plays", func() bool { return watcher.Body() != nil })
	w.Run(time.Second)
	assert.False(t, watcher.Client.Playback().Late)
	assert.Zero(t, watcher.Stats().Malformed)
	assert.InDelta(t, float64(g.match.Now()), float64(watcher.Frame.Seen), float64(game.MaxRewind))
	if other := watcher.Frame.Find(game.Body, 1); other != nil {
		then := was[game.Tick(watcher.Frame.Seen)]
		assert.Less(t, other.Point().Distance(then.Point()), 0.25)
	}
}
