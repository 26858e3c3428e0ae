package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// picture resolves to a few of the pixels of the next frame, before the browser clears them.
const picture = `new Promise(done => machine.onFrame = () => {
	machine.onFrame = undefined;
	const pen = new OffscreenCanvas(16, 9).getContext("2d");
	pen.drawImage(document.body.shadowRoot.querySelector("canvas"), 0, 0, 16, 9);
	done([...pen.getImageData(0, 0, 16, 9).data]);
})`

func TestThePageCopesWithItsMachine(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launchPainting(t)
	ana.WatchMachine()
	ana.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana"))
	ana.TakeMouse()

	soundResumesByItself(t, ana)
	aLostContextComesBack(t, ana)
	theViewFollowsTheStoredOptions(t, ana)
}

func TestAPlayerWalksAsFastAndAsSmoothlyAtAnyFrameRate(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.WatchMachine()
	ana.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana"))
	ana.TakeMouse()
	for _, hertz := range []int{10, 30, 60, 144, 240} {
		walksAtTheSameSpeed(t, ana, hertz)
	}
}

// walksAtTheSameSpeed goes by the middle one of many frames, which a stall of the machine does not move.
func walksAtTheSameSpeed(t *testing.T, b *rig.Browser, hertz int) {
	t.Helper()
	type frame struct {
		Ms   float64
		Feet [3]float64
	}
	feet := func(f frame) geom.Vec { return geom.V(f.Feet[0], f.Feet[1], f.Feet[2]) }
	b.SetRefreshRate(hertz)
	var speeds []float64
	rig.Until(t, "enough frames are drawn", func() bool {
		for _, key := range []string{"KeyW", "KeyS"} {
			b.KeyDown(key)
			b.AwaitTicks(8)
			frames := rig.Eval[[]frame](b, `new Promise(done => {
				const frames = [];
				machine.onFrame = ms => {
					frames.push({ms, feet: volley.players()[0].position});
					if (ms - frames[0].ms < 250) return;
					machine.onFrame = undefined;
					done(frames);
				};
			})`)
			b.KeyUp(key)
			for n := 1; n < len(frames); n++ {
				speeds = append(speeds, 1000*feet(frames[n]).Distance(feet(frames[n-1]))/(frames[n].Ms-frames[n-1].Ms))
			}
		}
		return len(speeds) >= 10
	})
	slices.Sort(speeds)
	// A body that moved only once a tick would stand still in most frames at 144 Hz, and leap in the rest.
	assert.InEpsilon(t, rig.NewArena(seed).Constant("WalkSpeed"), speeds[len(speeds)/2], 0.15, "at %d Hz", hertz)
}

func soundResumesByItself(t *testing.T, b *rig.Browser) {
	t.Helper()
	running := func() bool { return rig.Eval[bool](b, `machine.audio[0]?.state === "running"`) }
	rig.Until(t, "there is sound", running)
	rig.Eval[bool](b, "machine.audio[0].suspend().then(() => true)")
	rig.Until(t, "the sound has resumed", running)
	before := rig.Eval[int](b, "machine.sounds")
	b.MouseDown()
	rig.Until(t, "a shot is heard", func() bool { return rig.Eval[int](b, "machine.sounds") > before })
	b.MouseUp()
}

func aLostContextComesBack(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.AwaitTicks(30)
	before := rig.Eval[[]int](b, picture)
	rig.Eval[bool](b, fmt.Sprintf(`new Promise(done => {
		const canvas = %s, driver = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
		canvas.addEventListener("webglcontextlost", () => setTimeout(() => driver.restoreContext(), 200));
		canvas.addEventListener("webglcontextrestored", () => done(true));
		driver.loseContext();
	})`, rig.Query("canvas")))
	rig.Until(t, "the same picture is back", func() bool { return unlikeness(before, rig.Eval[[]int](b, picture)) < 4 })
	assert.Greater(t, unlikeness(before, make([]int, len(before))), 100.0, "the picture is not blank")
}

// unlikeness is the mean difference between two pictures, from 0 to 255.
func unlikeness(a, b []int) float64 {
	sum := 0
	for i := range a {
		sum += max(a[i]-b[i], b[i]-a[i])
	}
	return float64(sum) / float64(len(a))
}

func TestAHiddenTabKeepsItsSeatAndResumesFromThePresent(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.WatchMachine()
	ana.Open(server.Link(server.CreateRoom(rig.Room{Seed: seed, Bots: 8}), "name=Ana"))
	ana.TakeMouse()
	rig.Until(t, "there is sound", func() bool { return rig.Eval[int](ana, "machine.sounds") > 0 })
	seat := ana.You().ID
	ana.KeyDown("KeyW")
	ana.SetHidden(true)
	wakeAt := ana.Stats().Tick + 150
	rig.Until(t, "the match goes on unseen", func() bool { return ana.Stats().Tick >= wakeAt })

	rig.Eval[bool](ana, `window.woken = new Promise(done => {
		const sounds = machine.sounds, frames = [];
		machine.onFrame = () => {
			const you = volley.players().find(player => player.you);
			if (frames.push({...you, sounds: machine.sounds - sounds}) === 5) done(frames);
		};
	}), true`)
	ana.SetHidden(false)
	frames := rig.Eval[[]struct {
		rig.Player
		Sounds int
	}](ana, "woken")

	first, last := frames[0], frames[len(frames)-1]
	assert.Equal(t, seat, last.ID)
	assert.False(t, last.Away)
	assert.LessOrEqual(t, first.Sounds, 2, "what happened meanwhile is not played")
	if first.Down == last.Down {
		assert.Less(t, first.Feet().Distance(last.Feet()), 0.3, "she stands where the host has her, though W never came up")
	}
}

func TestQualityFollowsFrameTimeAndCompilesNothingInPlay(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"paintball", "skirmish"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			qualityFollowsFrameTime(t, game)
		})
	}
}

func qualityFollowsFrameTime(t *testing.T, game string) {
	t.Helper()
	server, ana := rig.Serve(t), launch(t)
	ana.WatchMachine()
	ana.ClaimGraphicsCard()
	ana.Open(server.URL + "/r/" + server.CreateRoom(rig.Room{Game: game, Seed: seed, Bots: 6}) + "?name=Ana")
	ana.You()
	width := func() int { return rig.Eval[int](ana, rig.Query("canvas")+".width") }
	linked, full := rig.Eval[int](ana, "machine.links"), width()
	require.Positive(t, linked)

	ana.SetRefreshRate(10)
	ana.TakeMouse()
	ana.Press("KeyG")
	ana.MouseDown()
	rig.Until(t, "every tier has been given up, and then pixels", func() bool {
		ana.Nudge(0.5, 0)
		return width() < full
	})

	assert.Equal(t, linked, rig.Eval[int](ana, "machine.links"))
}

func theViewFollowsTheStoredOptions(t *testing.T, ana *rig.Browser) {
	t.Helper()
	look := func() (pixels []int, healthy string) {
		ana.You()
		ana.AwaitTicks(20)
		return rig.Eval[[]int](ana, picture), rig.Eval[string](ana, rig.Query(".hud-game")+`.style.getPropertyValue("--good")`)
	}
	usual, usualColor := look()

	rig.Eval[bool](ana, `localStorage["volley.options"] = JSON.stringify({
		...JSON.parse(localStorage["volley.options"]), fieldOfView: 100, palette: "redGreen"}), true`)
	ana.Reload()
	wide, color := look()

	assert.Greater(t, unlikeness(usual, wide), 4.0)
	assert.NotEqual(t, usualColor, color)
}
