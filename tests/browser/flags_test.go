package browser

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// flagKind is the kind of a flag's pose, whose fourth field is its team.
const flagKind = 3

func TestOneRunnerTakesTheFlagAndTheOtherSeesItCarriedAndCaptured(t *testing.T) {
	t.Parallel()
	p := seatPair(t, rig.Room{Game: "flags", Map: "skyline", Seed: seed, Options: map[string]int{"captures": 1}})
	ana, ben := p.ana, p.ben
	side, team, rivals := math.Copysign(1, ana.You().Feet().Z), ana.You().Team, ben.You().Team
	require.NotEqual(t, team, rivals)
	state := rig.ID([]string{1: "flag-1", 2: "flag-2"}[rivals])
	out, back := rig.LowRoute(side)
	const stairs = 4

	runsThereAndBack := func() bool {
		if !ana.RunRoute(out...) {
			return false
		}
		ben.AwaitText(state, "Taken")
		if !ana.RunRoute(back[:stairs]...) {
			return false
		}
		rig.Until(t, "Ben sees the flag on Ana's back, down the stairs", func() bool {
			for _, pose := range ben.Poses() {
				if pose.Kind == flagKind && int(pose.Values[3]) == rivals {
					return pose.At().X > 20 && pose.At().Distance(ben.Sees("Ana").Feet()) < 1
				}
			}
			return false
		})
		return ana.RunRoute(back[stairs:]...)
	}
	// A runner who falls is back at the spawns, and sets out again. One run can outlast the rig's patience.
	for falls := 1; !runsThereAndBack(); falls++ {
		t.Logf("fall %d", falls)
		require.Less(t, falls, 4, "the route cannot be run")
	}

	ben.Await(rig.ID("match-result"))
	result := ben.Text(rig.ID("match-result"))
	assert.Regexp(t, `(?i)^Defeat`, result)
	assert.Contains(t, result, []string{1: "Red 1", 2: "Blue 1"}[team])
}

func TestFlagsKeepsToItsDrawCallsAndItsShadersInAFullRoom(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BeforeEachPage(`{
		const gl = WebGL2RenderingContext.prototype, {linkProgram} = gl;
		window.linked = 0;
		gl.linkProgram = function (program) { linked++; linkProgram.call(this, program); };
	}`)
	code := server.CreateRoom(rig.Room{Game: "flags", Map: "skyline", Seed: seed, Bots: 16})
	b.Open(server.Link(code, "name=Ana", "quality=high"))
	b.TakeMouse()
	linked := rig.Eval[int](b, "linked")
	rig.Eval[int](b, `(function watch() {
		window.peak = Math.max(window.peak ?? 0, volley.stats().drawCalls);
		return requestAnimationFrame(watch);
	})()`)

	// Along the racks, past the team's bots, and then each weapon is fired.
	z := math.Copysign(108.5, b.You().Feet().Z)
	rig.Until(t, "Ana has been to the racks", func() bool {
		return b.RunRoute(rig.Leg{X: -9, Z: z * 1.05}, rig.Leg{X: -8, Z: z}, rig.Leg{X: 7, Z: z})
	})
	for _, key := range []string{"Digit1", "Digit2", "Digit3", "Digit4"} {
		b.Press(key)
		b.AwaitTicks(45)
		b.MouseDown()
		b.AwaitTicks(15)
		b.MouseUp()
	}

	peak := rig.Eval[int](b, "peak")
	t.Logf("at most %d draw calls", peak)
	assert.Greater(t, peak, 20, "the frame is drawn")
	assert.LessOrEqual(t, peak, 100)
	assert.Equal(t, linked, rig.Eval[int](b, "linked"), "shaders compiled in play")

	b.Press("KeyM")
	b.Await(".fl-muted:not(.hud-absent)")
}
