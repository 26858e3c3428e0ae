package network_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/sums"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/pupil"
)

func sumsWorld(t *testing.T, seed uint64) *netsim.World {
	t.Helper()
	return netsim.New(t, room.Config{Games: game.Catalog{sums.Game{}}, Seed: seed, Bots: new(0), Options: map[string]int{"minutes": 0}})
}

func sumsConstant(name string) float64 {
	return gametest.Constant(sums.Game{}, name)
}

// class is so many pupils who have gathered on the plaza.
func class(t *testing.T, size int, link netsim.Conditions, frameEvery time.Duration) *netsim.World {
	t.Helper()
	w, pupils := sumsWorld(t, 1), make([]*pupil.Pupil, size)
	for n := range pupils {
		own, p := pupil.New(uint64(n), geom.Vec{}, 7), w.Join("Pupil", link)
		p.FrameEvery = frameEvery
		pupils[n], p.Play = own, func() game.Controls { return own.Play(p.Frame) }
	}
	w.Until(time.Minute, "all have gathered", func() bool {
		return !slices.ContainsFunc(pupils, func(p *pupil.Pupil) bool { return !p.Arrived() })
	})
	w.Run(2 * time.Second)
	return w
}

// walkTo takes a player along a clear line, and stops them.
func walkTo(w *netsim.World, p *netsim.Player, goal geom.Vec) {
	p.Play = func() (c game.Controls) {
		move.Steer(&c, goal.Sub(p.Body().Point()))
		return c
	}
	w.Until(20*time.Second, "a player has walked there", func() bool { return p.Body().Point().Distance(goal) < 0.3 })
	p.Play = nil
}

// pairOnTheAvenue is two players who have walked to the south avenue.
func pairOnTheAvenue(t *testing.T, seed uint64, link netsim.Conditions, at [2]geom.Vec) (w *netsim.World, a, b *netsim.Player) {
	t.Helper()
	w = sumsWorld(t, seed)
	for n := range at {
		p := w.Join("Walker", link)
		settle(w)
		walkTo(w, p, geom.V(0, 0, 16))
		walkTo(w, p, at[n])
	}
	w.Run(3 * time.Second)
	return w, w.Players[0], w.Players[1]
}

func TestTwentyMovingFiringPlayersInViewCostUnder6000BytesASecond(t *testing.T) {
	t.Parallel()
	const span = 10 * time.Second
	w := class(t, 22, clean, 16*ms)
	for _, p := range w.Players {
		p.Sent = 0
	}
	w.Run(span)
	for _, p := range w.Players {
		assert.GreaterOrEqual(t, pupil.InView(p.Frame), 20)
		assert.Less(t, float64(p.Sent)/span.Seconds(), 6000.0)
	}
}

func TestNobodyStarvesWithAHundredOnOneScreen(t *testing.T) {
	t.Parallel()
	// Drawing a hundred for each of a hundred is slow, so their frames are few.
	w := class(t, 99, rough, 100*ms)
	// A newcomer needs everyone whole, which is more than a packet.
	late := w.Join("Late", rough)
	own := pupil.New(99, geom.Vec{}, 6)
	late.Play = func() game.Controls { return own.Play(late.Frame) }
	w.Until(20*time.Second, "the newcomer is among them", own.Arrived)
	w.Run(time.Second)

	shares := map[int]int{}
	w.Around = func(tick func()) {
		sent := make([]int, len(w.Players))
		for n, p := range w.Players {
			sent[n] = p.Sent
		}
		tick()
		served := 0
		for n, p := range w.Players {
			served += min(1, p.Sent-sent[n])
		}
		shares[served]++
	}
	for range 3 {
		playASecondWithNobodyStarved(t, w)
	}
	for _, p := range w.Players {
		assert.GreaterOrEqual(t, pupil.InView(p.Frame), 95)
		assert.LessOrEqual(t, p.Largest, wire.MaxMessage)
	}
	assert.Greater(t, shares[50], 170, "of 180 ticks, all but those with a scoreboard send to half of the room")
	assert.Zero(t, w.Room.Status().Drops)
}

func playASecondWithNobodyStarved(t *testing.T, w *netsim.World) {
	t.Helper()
	var before [100][100]int
	for viewer, p := range w.Players {
		for other, q := range w.Players {
			if p != q && p.Sees(q) != nil {
				before[viewer][other] = p.Client.Refreshes(other)
			}
		}
	}
	w.Run(time.Second)
	for viewer, p := range w.Players {
		for other, q := range w.Players {
			if refreshes := p.Client.Refreshes(other) - before[viewer][other]; before[viewer][other] > 0 && p.Sees(q) != nil && refreshes < 10 {
				t.Fatalf("player %d had %d states of player %d in a second", viewer, refreshes, other)
			}
		}
	}
}

func TestWalkersSideBySideUnderJitterNeitherStopNorDoubleStep(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		w, a, b := pairOnTheAvenue(t, seed, netsim.Conditions{Delay: 50 * ms, Jitter: 30 * ms}, [2]geom.Vec{{X: -1, Z: 20}, {X: 1, Z: 20}})
		a.Play = holding(game.Controls{Yaw: geom.HalfTurn, Forward: game.FullTilt})
		b.Play = a.Play
		w.Run(time.Second)

		var paces []float64
		for _, pair := range [][2]*netsim.Player{{a, b}, {b, a}, {a, a}} {
			viewer, walker, earlier := pair[0], pair[1], pair[0].OnFrame
			var lastZ float64
			var lastAt time.Duration
			viewer.OnFrame = func(f *game.Frame) {
				z := viewer.Sees(walker).Values[2]
				if lastAt > 0 {
					paces = append(paces, (z-lastZ)/(w.Now-lastAt).Seconds()/sumsConstant("walkSpeed"))
				}
				lastZ, lastAt = z, w.Now
				if earlier != nil {
					earlier(f)
				}
			}
		}
		w.Run(15 * time.Second)
		require.Greater(t, len(paces), 2600)
		assert.InDelta(t, 1, slices.Min(paces), 0.25, "the shortest step, as a share of a true one")
		assert.InDelta(t, 1, slices.Max(paces), 0.25, "the longest")
	}
}

// rightAnswer waits for a player's problem, and works it out.
func rightAnswer(w *netsim.World, p *netsim.Player) int {
	var asked game.Question
	w.Until(10*time.Second, "a problem is asked", func() (ok bool) {
		asked, _, ok = pupil.Asked(p.Frame, nil)
		return ok
	})
	return int(asked.Answer)
}

// duel has one player shoot at another who dodges, a little off aim, and returns how many
// shots were drawn to hit and how many of those the host did not count.
func duel(t *testing.T, seed uint64, compensated bool) (drawn, denied int) {
	t.Helper()
	w, shooter, dodger := pairOnTheAvenue(t, seed, rough, [2]geom.Vec{{Z: 30}, {Z: 23}})

	shooter.Client.SetTechniques(client.Techniques{Prediction: true, Interpolation: true, LagCompensation: compensated})
	random := geom.Random{State: seed}
	dodger.Play = func() game.Controls {
		return game.Controls{Right: int8(game.FullTilt * math.Copysign(1, math.Sin(4*w.Now.Seconds())-dodger.Body().Values[0]/8))}
	}
	landed, judged := 0, 0
	shooter.OnFrame = func(f *game.Frame) {
		if cue := pupil.Find(f.Cues, "Landed"); cue != nil && judged == 0 && pupil.Find(f.Cues, "Judged") == nil && int(pupil.Field(cue, "target")) == dodger.Body().Slot {
			landed++
		}
		if pupil.Find(f.Cues, "Judged") != nil {
			judged++
		}
	}
	for range 60 {
		// The dodger answers nothing, and so stays guarded.
		landed, judged = 0, 0
		answer := rightAnswer(w, shooter)
		aim := shooter.Sees(dodger).Point().Sub(shooter.Body().Point()).Yaw() + geom.FromRadians(random.Scatter(0.3))
		shooter.Play = holding(game.Controls{Yaw: aim, Buttons: sums.Shoot, Choice: sums.Choice(answer, sums.Scientist)})
		w.Run(400 * ms)
		side := geom.V(math.Copysign(2, -shooter.Body().Values[0]), 0, 30)
		walkTo(w, shooter, side)
		w.Run(300 * ms)
		drawn += landed
		if landed > judged {
			denied++
		}
	}
	return drawn, denied
}

func TestHitThatWasSeenCounts(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		drawn, denied := duel(t, seed, true)
		assert.Greater(t, drawn, 10)
		assert.Zero(t, denied, "of %d", drawn)
	}
	_, denied := duel(t, 0, false)
	assert.Greater(t, denied, 2, "without the host's history the same hits are lost")
}

func TestAnswerIsDrawnAtOnceForItsShooterAndOnceForABystander(t *testing.T) {
	t.Parallel()
	w, shooter, target := pairOnTheAvenue(t, 1, rough, [2]geom.Vec{{Z: 30}, {Z: 23}})
	outcomes, fired := map[*netsim.Player][]float64{}, map[*netsim.Player]time.Duration{}
	for _, p := range w.Players {
		p.OnFrame = func(f *game.Frame) {
			if cue := pupil.Find(f.Cues, "Landed"); cue != nil {
				outcomes[p] = append(outcomes[p], pupil.Field(cue, "outcome"))
			}
			if pupil.Find(f.Cues, "Fired") != nil {
				fired[p] = w.Now
			}
		}
	}
	mispredicted := [...]uint64{shooter.Stats().Mispredictions, target.Stats().Mispredictions}
	for _, off := range []int{1, 0} {
		typed := rightAnswer(w, shooter) + off
		pressed := w.Now
		shooter.Play = holding(game.Controls{Buttons: sums.Shoot, Choice: sums.Choice(typed, sums.Scientist)})
		w.Run(100 * ms)
		shooter.Play = nil
		w.Run(2 * time.Second)
		if off > 0 {
			assert.Empty(t, fired, "a wrong answer does not fly")
			continue
		}
		assert.InDelta(t, 25*ms, fired[shooter]-pressed, float64(30*ms))
		assert.Greater(t, fired[target]-pressed, 150*ms)
	}

	want := []float64{sumsConstant("struck")}
	for n, p := range w.Players {
		assert.Equal(t, want, outcomes[p])
		assert.InDelta(t, 110, pupil.Field(p.Sees(shooter), "joy"), 0)
		assert.InDelta(t, 100, pupil.Field(p.Sees(target), "joy"), 0)
		assert.Equal(t, mispredicted[n], p.Stats().Mispredictions)
	}
}

func TestAnswerIsNeverMarkedAgainstAProblemThatItsPupilWasNotShown(t *testing.T) {
	t.Parallel()
	w, child, _ := pairOnTheAvenue(t, 1, netsim.Conditions{Delay: 20 * ms}, [2]geom.Vec{{Z: 30}, {Z: 23}})
	answer := func() {
		child.Play = holding(game.Controls{Buttons: sums.Shoot, Choice: sums.Choice(rightAnswer(w, child), sums.Scientist)})
		w.Run(100 * ms)
		child.Play = nil
		w.Run(1500 * ms)
	}
	marked := func() float64 { return pupil.Field(pupil.Find(child.Frame.Poses, "Status"), "answered") }

	// The first answer is lost, so the page goes on to a problem that the host has not got to.
	child.Up.Loss, child.Down.Loss = 1, 1
	answer()
	child.Up.Loss = 0
	answer()
	child.Down.Loss = 0
	w.Run(time.Second)
	assert.Zero(t, marked())

	answer()
	assert.InDelta(t, 1, marked(), 0)
}

func TestThoseOutOfSightAreNotSent(t *testing.T) {
	t.Parallel()
	w, near, far := pairOnTheAvenue(t, 1, lossy, [2]geom.Vec{{Z: 20}, {Z: 41}})
	assert.NotNil(t, near.Sees(far))
	walkTo(w, far, geom.V(0, 0, 60))
	assert.Nil(t, near.Sees(far))
}

// overheard is sums with a copy of every mark that its match makes.
type overheard struct {
	sums.Game
	marks map[game.Player][]pupil.Answer
}

type overheardMatch struct {
	game.Match
	marks map[game.Player][]pupil.Answer
}

func (o overheard) NewMatch(setup game.Setup) game.Match {
	return overheardMatch{o.Game.NewMatch(setup), o.marks}
}

func (m overheardMatch) Move(p game.Player, in game.Input) {
	m.Match.Move(p, in)
	for _, k := range m.Match.(game.Quiz).TakeMarks() {
		m.marks[k.Player] = append(m.marks[k.Player], pupil.Answer{Asked: k.Asked, Topic: k.Topic, Given: k.Given, Right: k.Right})
	}
}

func TestMarksMatchWhatEachPupilSawAndTypedOnAPoorLink(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		g := overheard{marks: map[game.Player][]pupil.Answer{}}
		w := netsim.New(t, room.Config{Games: game.Catalog{g}, Seed: seed, Bots: new(10), Options: map[string]int{"operations": 9, "missing": 1}})
		rights, scripts := slices.Repeat([]bool{true, true, false, true, true}, 5), make([]*pupil.Script, 6)
		for n := range scripts {
			script, p := pupil.NewScript(uint64(n), rights...), w.Join("Pupil", rough)
			scripts[n], p.Play = script, func() game.Controls { return script.Play(p.Frame) }
		}
		w.Until(4*time.Minute, "every script is done", func() bool {
			return !slices.ContainsFunc(scripts, func(s *pupil.Script) bool { return !s.Done() })
		})
		w.Run(3 * time.Second)
		for n, script := range scripts {
			require.Len(t, script.Answers(), len(rights))
			assert.Equal(t, script.Answers(), g.marks[w.Players[n].Frame.You])
		}
	}
}

func TestFullLinkThinsSumsToNoLessThanFifteenSnapshotsASecond(t *testing.T) {
	t.Parallel()
	w := class(t, 22, clean, 16*ms)
	p := w.Players[0]
	p.Down.BitsPerSecond = 28_000
	w.Run(5 * time.Second)
	assert.EqualValues(t, 2, p.Stats().Stride)

	p.Down.BitsPerSecond = 10_000
	w.Run(5 * time.Second)
	assert.EqualValues(t, 2, p.Stats().Stride)
}
