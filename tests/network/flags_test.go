package network_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/drill"
)

// flagsRunner is a player who can find their way.
type flagsRunner struct {
	*netsim.Player
	world *netsim.World
	hands *drill.Player
}

// flagsRoom has so many people and no bots. They are red and blue by turns.
func flagsRoom(t *testing.T, place, people int, link netsim.Conditions) (*netsim.World, []flagsRunner) {
	t.Helper()
	w := netsim.New(t, room.Config{Games: catalog.Games(), Game: "flags", Map: maps.Names()[place], Bots: new(0)})
	var runners []flagsRunner
	for n := range people {
		runners = append(runners, flagsRunner{w.Join("Runner "+strconv.Itoa(n), link), w, drill.New(place)})
	}
	settle(w)
	return w, runners
}

func (r flagsRunner) runTo(goal geom.Vec, route lane.Route) {
	arrived := false
	r.Play = func() (c game.Controls) {
		c, arrived = r.hands.RunTo(r.Frame, goal, route)
		return c
	}
	r.world.Until(90*time.Second, "the runner arrives", func() bool { return arrived })
	r.Play = nil
}

func (r flagsRunner) move() parkour.Move {
	return parkour.Move(drill.Find(r.Frame, "Player", int(r.Frame.You)).Get("move"))
}

// hears collects one field of each cue of a kind, from now on.
func (r flagsRunner) hears(kind, field string) *[]float64 {
	var values []float64
	before := r.OnFrame
	r.OnFrame = func(frame *game.Frame) {
		if before != nil {
			before(frame)
		}
		for _, cue := range drill.All(frame.Cues, kind) {
			values = append(values, cue.Get(field))
		}
	}
	return &values
}

func TestTenMinutesOfParkourHaveNoMisprediction(t *testing.T) {
	t.Parallel()
	w, runners := flagsRoom(t, maps.Skyline, 1, rough)
	r := runners[0]
	moves, own := r.hears("Moved", "move"), r.hears("Own", "what")
	r.runTo(r.hands.Map.Pickups[1].At, lane.AnyRoute)
	for n, end := 0, w.Now+10*time.Minute; w.Now < end; n++ {
		r.runTo(geom.V(8, 26, -105), lane.Route(1+n%3))
		r.Play = netsim.Roam(uint64(n), flags.Sprint, flags.Jump|flags.Crouch|flags.Dash|flags.Tackle|flags.Fire)
		r.Play = withKatana(r.Play)
		w.Run(15 * time.Second)
		r.runTo(geom.V(8, 26, 105), lane.Route(1+(n+1)%3))
	}
	assert.Zero(t, r.Stats().Mispredictions)
	for move := parkour.Run; move <= parkour.Vault; move++ {
		assert.Contains(t, *moves, float64(move), "every move is made")
	}
	assert.Contains(t, *own, flagsConstant("OwnFall"))
}

// withKatana keeps asking for that weapon. Its specials move the body, and it needs no pack,
// whose taking is the host's to decide.
func withKatana(play func() game.Controls) func() game.Controls {
	var press game.Buttons
	return func() game.Controls {
		c := play()
		press ^= flags.Katana
		c.Buttons |= press
		return c
	}
}

func flagsConstant(name string) float64 {
	return gametest.Constant(flags.Game{}, name)
}

func TestOneTakesTheFlagAndAnotherSeesItCarriedAndCaptured(t *testing.T) {
	t.Parallel()
	w, runners := flagsRoom(t, maps.Skyline, 2, rough)
	thief, watcher := runners[0], runners[1]
	news, bases := watcher.hears("News", "news"), thief.hands.Map.Bases
	thief.runTo(bases[1].Flag, maps.HighRoute)
	thief.runTo(geom.V(-31, 26, 0), maps.HighRoute)
	assert.Equal(t, watcher.Sees(thief.Player).Point(), drill.All(watcher.Frame.Poses, "Flag")[1].Point())
	assert.Equal(t, thief.Body().Point(), drill.All(thief.Frame.Poses, "Flag")[1].Point())

	thief.runTo(bases[0].Flag, maps.HighRoute)
	w.Run(time.Second)
	assert.Equal(t, []float64{flagsConstant("NewsTaken"), flagsConstant("NewsCaptured")}, *news)
	assert.InDelta(t, 1, drill.All(watcher.Frame.Poses, "Contest")[0].Get("red"), 0)
	assert.Zero(t, thief.Stats().Mispredictions)
}

func TestOwnShotAnswersAtOnceAndEveryoneSeesEachShotOnce(t *testing.T) {
	t.Parallel()
	w, runners := flagsRoom(t, maps.Skyline, 2, rough)
	shooter, watcher := runners[0], runners[1]
	shooter.runTo(shooter.hands.Map.Pickups[0].At, lane.AnyRoute)
	w.Run(time.Second)
	own, seen, burst := shooter.hears("Shot", "weapon"), watcher.hears("Shot", "weapon"), watcher.hears("Impact", "struck")
	for n := range 10 {
		shooter.Play = holding(game.Controls{Buttons: flags.Fire, Pitch: -2000})
		w.Until(35*ms, "the shot shows", func() bool { return len(*own) > n })
		assert.NotEmpty(t, drill.All(shooter.Frame.Poses, "Ball"))
		shooter.Play = nil
		w.Run(300 * ms)
	}
	w.Run(time.Second)
	assert.Len(t, *own, 10)
	assert.Equal(t, *own, *seen)
	assert.Equal(t, slices.Repeat([]float64{flagsConstant("StruckWall")}, 10), *burst)
}

func TestSixteenRunnersFiringCostEachUnder9400BytesASecond(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		w := netsim.New(t, room.Config{Games: catalog.Games(), Game: "flags", Seed: seed})
		var brawlers []*drill.Brawler
		firing := false
		for n := range uint64(16) {
			p, b := w.Join("Brawler", [...]netsim.Conditions{clean, lossy}[n/2%2]), drill.NewBrawler(16*seed+n)
			p.Play, brawlers = func() game.Controls { return b.Play(p.Frame, firing) }, append(brawlers, b)
		}
		w.Until(time.Minute, "all are on the plaza", func() bool {
			return !slices.ContainsFunc(brawlers, func(b *drill.Brawler) bool { return !b.Gathered })
		})
		firing = true
		shots, snapshots := flagsRunner{Player: w.Players[0]}.hears("Shot", "player"), w.Players[0].Stats().Snapshots
		var rates []float64
		for _, p := range w.Players {
			p.Sent = 0
		}
		w.Run(drill.BrawlSpan)
		for _, p := range w.Players {
			rates = append(rates, float64(p.Sent)/drill.BrawlSpan.Seconds())
		}
		t.Logf("seed %d: median %.0f, most %.0f bytes a second; %d shots", seed, percentile(rates, 50), percentile(rates, 100), len(*shots))
		assert.LessOrEqual(t, percentile(rates, 100), 9400.0)
		assert.Greater(t, len(*shots), 16*150, "everyone fires")
		assert.InDelta(t, 60, float64(w.Players[0].Stats().Snapshots-snapshots)/drill.BrawlSpan.Seconds(), 0.5)
	}
}

func TestLeadersMapComesWithTheNextMatchAndEveryoneKeepsIdAndTeam(t *testing.T) {
	t.Parallel()
	w := netsim.New(t, room.Config{Games: catalog.Games(), Game: "flags", Bots: new(0), Options: map[string]int{"minutes": 1}})
	leader, other := w.Join("Leader", clean), w.Join("Other", clean)
	settle(w)
	teams := func() map[wire.MemberID]uint8 {
		byID := map[wire.MemberID]uint8{}
		for _, m := range other.Client.Members() {
			byID[m.ID] = m.Team
		}
		return byID
	}
	// Teams that dealing them afresh would not give.
	leader.Client.Request(wire.Request{Verb: wire.JoinTeam, Value: 2})
	other.Client.Request(wire.Request{Verb: wire.JoinTeam, Value: 1})
	w.Run(time.Second)
	before := teams()
	require.Equal(t, map[wire.MemberID]uint8{leader.ID: 2, other.ID: 1}, before)

	leader.Client.Request(wire.Request{Verb: wire.Switch, Text: "flags", Map: "crater", Value: 1})
	w.Until(110*time.Second, "the next match, after sudden death", func() bool { return len(netsim.Received[*wire.Start](other)) == 2 })
	assert.Greater(t, w.Now, 100*time.Second, "not before the result has been shown")
	w.Run(time.Second)
	assert.Equal(t, maps.Crater, netsim.Received[*wire.Start](other)[1].Setup.Map)
	assert.NotNil(t, other.Sees(leader))
	assert.Equal(t, before, teams())
}
