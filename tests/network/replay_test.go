package network_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/games/skirmish"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// recorded is a match in which one person has played among bots, with what its bodies were at each tick.
type recorded struct {
	*netsim.World
	game   *opened
	viewer *netsim.Player
	you    game.Player
	bodies map[game.Tick][]game.Entity
}

func recordMatch(t *testing.T, g game.Game, link netsim.Conditions) *recorded {
	t.Helper()
	f := &recorded{game: &opened{Game: g}, bodies: map[game.Tick][]game.Entity{}}
	f.World = netsim.New(t, room.Config{Games: game.Catalog{f.game}, Seed: 2, Bots: new(8)})
	entities := make([]game.Entity, g.Info().Slots)
	f.Around = func(tick func()) {
		tick()
		f.game.match.Entities(entities)
		f.bodies[f.game.match.Now()] = slices.Clone(entities[:9])
	}
	f.viewer = joinFighter(f.World, f.game, link)
	settle(f.World)
	f.you = f.viewer.Frame.You
	return f
}

// finish ends the match, keeps its result up, and returns the offer of its replay.
func (f *recorded) finish() *wire.Replay {
	offers := len(netsim.Received[*wire.Replay](f.viewer))
	f.viewer.Client.Request(wire.Request{Verb: wire.End})
	f.viewer.Client.Request(wire.Request{Verb: wire.Hold})
	f.Until(3*time.Second, "a replay is offered", func() bool { return len(netsim.Received[*wire.Replay](f.viewer)) > offers })
	return netsim.Received[*wire.Replay](f.viewer)[offers]
}

// seek returns how long it takes to draw a tick.
func (f *recorded) seek(to game.Tick) time.Duration {
	asked, shown := f.Now, f.viewer.Client.Playback()
	f.viewer.Client.Seek(game.Moment(to))
	f.Until(2*time.Second, "the seek", func() bool { return shown.View == client.Replay && shown.Cut && shown.At == game.Moment(to) })
	return f.Now - asked
}

// assertAsLive checks each body of a frame that the host had at a tick, where that was on time and not carried by anything.
func (f *recorded) assertAsLive(t *testing.T, frame *game.Frame, tick game.Tick) (checked int) {
	t.Helper()
	layout := &f.game.Info().Kinds[game.Body]
	for _, pose := range bodies(frame) {
		live := f.bodies[tick][pose.Slot]
		want := game.Pose{Values: layout.Unpack(&live.Values)}
		carried := slices.ContainsFunc(layout.Fields, func(field game.Field) bool {
			return field.Name == "carrier" && live.Values[layout.Index("carrier")] != 0
		})
		if live.Age > 0 || carried || live.Generation >= 128 {
			continue
		}
		require.Equal(t, live.Generation, pose.Generation)
		require.Less(t, want.Point().Distance(pose.Point()), f.tolerance(pose.Slot == int(frame.You)), "slot %d at tick %d", pose.Slot, tick)
		checked++
	}
	return checked
}

// tolerance is none, but that glide's watchers get every second state, and a player's own view has more digits.
func (f *recorded) tolerance(own bool) float64 {
	if info := f.game.Info(); own || info.Name == "glide" {
		return 3 * info.Kinds[game.Body].Fields[0].Step
	}
	return 1e-9
}

func TestReplayHasTheLivePosesInEveryGame(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) {
			t.Parallel()
			f := recordMatch(t, g, rough)
			f.Run(40 * time.Second)
			offer, c := f.finish(), f.viewer.Client
			t.Logf("%.1f KB a second", float64(f.Room.Recorded())/(offer.To-offer.From).Seconds()/1000)

			require.True(t, c.Play(client.WholeMatch))
			c.SetSpeed(0)
			var checked, own int
			for tick := offer.To - offer.To%2 - 2; tick > offer.From+game.Second; tick -= 46 {
				c.Follow(game.Nobody, false)
				f.seek(tick)
				assert.Equal(t, game.Nobody, f.viewer.Frame.You)
				checked += f.assertAsLive(t, f.viewer.Frame, tick)

				c.Follow(3, true)
				f.seek(tick + 1)
				if frame := f.viewer.Frame; frame.You == 3 && f.bodies[tick+1][3].Generation == f.bodies[tick-6][3].Generation {
					own += f.assertAsLive(t, &game.Frame{You: 3, Poses: frame.Poses[:1]}, tick+1)
				}
			}
			assert.Greater(t, checked, 200)
			assert.Equal(t, offer.OwnViews, own > 30)
			assert.Equal(t, g.Info().Name != "sums", offer.OwnViews, "a pupil's mistakes are their own")
		})
	}
}

func TestReplayPlaysThroughEachEventOnceAndHoldsAtItsEnd(t *testing.T) {
	t.Parallel()
	f := recordMatch(t, skirmish.Game{}, rough)
	f.Run(time.Minute)
	offer, c := f.finish(), f.viewer.Client
	deaths := 0
	for p := range game.Player(9) {
		deaths += int(f.game.match.StateOf(p).Deaths)
	}
	require.Greater(t, deaths, 10)
	assert.Len(t, offer.Moments, deaths)
	assert.Len(t, offer.Roles, 8)

	for _, speed := range []float64{4, 0.5} {
		kills, shown := 0, c.Playback()
		f.viewer.OnFrame = func(frame *game.Frame) {
			for _, cue := range frame.Cues {
				kills += int(game.OneIf(shown.View == client.Replay && f.game.Info().Kinds[cue.Kind].Name == "Kill"))
			}
		}
		c.Play(client.WholeMatch)
		c.SetSpeed(speed)
		c.Follow(f.you, true)
		began := f.Now
		f.Run(20 * ms)
		f.Until(3*time.Minute, "the end", func() bool { return shown.View == client.Replay && shown.At == game.Moment(offer.To) })
		assert.InEpsilon(t, (offer.To-offer.From).Seconds()/speed, (f.Now - began).Seconds(), 0.05)
		assert.Equal(t, deaths, kills)
	}
	f.Run(time.Second)
	assert.Equal(t, client.Replay, c.Playback().View)
}

func TestSeekTakesUnder200msAndFetchingLeavesSnapshotsAlone(t *testing.T) {
	t.Parallel()
	f := recordMatch(t, paintball.Game{}, netsim.Conditions{Delay: 20 * ms, BitsPerSecond: 5_000_000})
	f.Run(3 * time.Minute)
	offer, c := f.finish(), f.viewer.Client
	var stalest time.Duration
	f.viewer.OnFrame = func(*game.Frame) { stalest = max(stalest, f.viewer.Stats().Staleness) }
	f.Run(time.Second)
	usual := stalest

	c.Play(client.WholeMatch)
	var slowest time.Duration
	for _, share := range []game.Tick{90, 30, 70, 10, 50, 99, 20} {
		slowest = max(slowest, f.seek(offer.From+(offer.To-offer.From)*share/100))
	}
	f.Run(15 * time.Second)
	fetched := f.seek(offer.From + game.Minute)
	t.Logf("a seek takes %v at worst, and %v once all has come; staleness goes from %v to %v", slowest, fetched, usual, stalest)
	assert.Less(t, slowest, 200*ms)
	assert.Less(t, fetched, 20*ms)
	assert.Less(t, stalest, usual+10*ms)
	assert.EqualValues(t, 1, f.viewer.Stats().Stride)
}

func TestPlayOfTheMatchIsAPersonsBestSecondsAndGoesWhenPlayBeginsAgain(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) {
			t.Parallel()
			f := recordMatch(t, g, clean)
			f.Run(100 * time.Second)
			scored := f.game.match.StateOf(f.you).Kills > 0
			offer, c := f.finish(), f.viewer.Client
			best := offer.Best
			assert.True(t, !scored || best.Player == f.you)
			assert.InDelta(t, 6, (best.To - best.From).Seconds(), 3.5)

			require.True(t, c.Play(client.BestPlay))
			shown := c.Playback()
			f.Until(time.Second, "it plays", func() bool { return shown.View == client.Replay })
			assert.Equal(t, best.Player, shown.Focus)
			assert.NotEmpty(t, bodies(f.viewer.Frame))

			c.Request(wire.Request{Verb: wire.Begin})
			f.Until(time.Second, "the live view", func() bool { return shown.View == client.Live })
			assert.False(t, c.Play(client.WholeMatch))
			assert.Zero(t, f.Room.Recorded())
		})
	}
}

func TestNothingCanBeFetchedDuringPlay(t *testing.T) {
	t.Parallel()
	f := recordMatch(t, skirmish.Game{}, clean)
	f.viewer.Client.WantReplays(false)
	f.Run(10 * time.Second)
	f.viewer.Client.Request(wire.Request{Verb: wire.Fetch, Segment: wire.SegmentStart(f.game.match.Now()) - wire.SegmentTicks, Owner: game.Nobody})
	f.Run(time.Second)
	assert.Empty(t, netsim.Received[*wire.Footage](f.viewer))
}

func TestRecordingKeepsItsNewestWithinItsAllowanceAndGoesWithTheLastSeat(t *testing.T) {
	t.Parallel()
	const allowance = 100_000
	f := recordMatch(t, paintball.Game{}, clean)
	f.Room.LimitRecording(func() int { return allowance })
	f.viewer.OnFrame = func(*game.Frame) { require.LessOrEqual(t, f.Room.Recorded(), allowance) }
	f.Run(time.Minute)
	offer := f.finish()
	assert.Greater(t, f.Room.Recorded(), allowance*3/4)
	assert.Greater(t, offer.From, 30*game.Second)
	f.viewer.Client.Play(client.WholeMatch)
	f.seek(offer.From + 2)
	assert.Positive(t, f.assertAsLive(t, f.viewer.Frame, offer.From+2))

	f.viewer.Client.Request(wire.Request{Verb: wire.Leave})
	f.Run(time.Second)
	assert.Zero(t, f.Room.Recorded())
}
