package browser

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	radiansPerPixel = 0.0022
	// withoutKeyboardMap is Firefox, Safari, and every browser on plain HTTP.
	withoutKeyboardMap = `delete Navigator.prototype.keyboard;`
	// switchToBepo changes the layout in another window, in a browser that has the Keyboard Map API.
	switchToBepo = `navigator.keyboard = {getLayoutMap: async () => Object.entries({KeyW: "é", KeyA: "a", KeyS: "u", KeyD: "i"})};
		dispatchEvent(new Event("focus"))`
	// fussyLock refuses raw movement, as Linux does, and every lock while `refusing` is set.
	fussyLock = `{
		const {requestPointerLock} = Element.prototype;
		window.locksAsked = [];
		Element.prototype.requestPointerLock = function (options) {
			locksAsked.push(options?.unadjustedMovement ? "raw" : "plain");
			if (window.refusing) return Promise.reject(new DOMException("too soon", "SecurityError"));
			if (options?.unadjustedMovement) return Promise.reject(new DOMException("not here", "NotSupportedError"));
			return requestPointerLock.call(this);
		};
	}`
)

// field is the selector of the form control with a label.
func field(label string) string { return fmt.Sprintf("[aria-label=%q]", label) }

func slot(action, place string) string {
	return fmt.Sprintf("%s [data-place=%q]", rig.ID("binding-"+action), place)
}

func awaitYou(t *testing.T, b *rig.Browser, what string, holds func(rig.Player) bool) {
	t.Helper()
	rig.Until(t, "the player "+what, func() bool { return holds(b.You()) })
}

func awaitWalk(t *testing.T, b *rig.Browser) {
	t.Helper()
	start := b.You().Feet()
	awaitYou(t, b, "walks", func(you rig.Player) bool { return you.Feet().Distance(start) > 0.3 })
}

// assertStandsStill gives a body the time to stop, but not to reach a wall, and then watches it.
func assertStandsStill(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.AwaitTicks(15)
	before := b.You()
	b.AwaitTicks(10)
	assert.Less(t, b.You().Feet().Distance(before.Feet()), 0.02)
	assert.InDelta(t, before.Yaw, b.You().Yaw, 0.001)
}

// turnedBy moves the mouse to the left by each distance in turn, and gives the radians that the player turned by.
func turnedBy(b *rig.Browser, pixels ...float64) float64 {
	before := b.You().Yaw
	for _, left := range pixels {
		b.MoveMouse(-left, 0)
		b.AwaitFrame()
	}
	b.AwaitTicks(6)
	return rig.Turn(before, b.You().Yaw)
}

func TestAMouseAndAFrenchKeyboardPlayAndRebind(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BeforeEachPage(withoutKeyboardMap + fussyLock)
	b.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana"))

	theMouseTurnsByWhatTheHandDid(t, b)
	keysGoByPositionAndAreNamedAsPrinted(t, b)
	optionsApplyAfterARefusedLock(t, b)
	aClashIsReportedOnBothActions(t, b)
	b.Click(slot("jump", "1"))
	b.Await(rig.ID("capture"))
	b.TurnWheel(120)
	b.AwaitText(slot("jump", "1"), "Wheel down")
	assert.NotContains(t, b.Text(rig.ID("binding-back")), "also")

	b.Reload()
	b.TakeMouse()
	ground := b.You().Feet().Y
	awaitYou(t, b, "jumps with the wheel", func(you rig.Player) bool {
		b.TurnWheel(120)
		b.AwaitTicks(10)
		return you.Feet().Y > ground+0.2
	})

	b.OpenMenu("game")
	b.AwaitText(rig.ID("controls"), "MoveZQSD")
	rig.Eval[bool](b, switchToBepo)
	b.AwaitText(rig.ID("controls"), "MoveÉAUI")
}

func keysGoByPositionAndAreNamedAsPrinted(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.AwaitText(rig.ID("tip"), "MoveWASD")
	b.KeyDownPrinting("KeyQ", "a")
	b.KeyUp("KeyQ")
	b.AwaitText(rig.ID("tip"), "MoveZQSD")
	assertStandsStill(t, b)
	start := b.You()
	b.KeyDownPrinting("KeyW", "z")
	awaitWalk(t, b)
	b.KeyUp("KeyW")
	assert.InDelta(t, 0, rig.Turn(start.Yaw, rig.YawTowards(start.Feet(), b.You().Feet())), 0.1, "Z walks forwards")

	b.KeyDownPrinting("KeyZ", "w")
	assertStandsStill(t, b)
	b.KeyUp("KeyZ")
}

func aClashIsReportedOnBothActions(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.OpenMenu("controls")
	b.Click(slot("jump", "1"))
	b.Await(rig.ID("capture"))
	b.Press("Escape")
	require.True(t, b.Has(rig.ID("menu")), "Esc ends only the question")

	b.Click(slot("jump", "1"))
	b.Await(rig.ID("capture"))
	b.Press("KeyS")
	b.AwaitText(rig.ID("binding-jump"), "S is also Back")
	assert.Contains(t, b.Text(rig.ID("binding-back")), "S is also Jump")
}

func theMouseTurnsByWhatTheHandDid(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.You()
	b.Click(rig.ID("play"))
	rig.Until(t, "the pointer is locked", b.Locked)
	assertStandsStill(t, b)
	assert.Equal(t, []string{"raw", "plain"}, rig.Eval[[]string](b, "locksAsked"))

	assert.InDelta(t, 0, turnedBy(b, 200), 0.005, "the first sample is dropped")
	assert.InDelta(t, 105*radiansPerPixel, turnedBy(b, 100, 4000, 5), 0.005, "a spike is dropped")
	assert.InDelta(t, math.Remainder(5500*radiansPerPixel, 2*math.Pi), turnedBy(b, 4000, 1500), 0.005, "a flick is kept")
}

func optionsApplyAfterARefusedLock(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.OpenMenu("controls")
	b.Click(field("Mouse sensitivity"))
	sensitivity := rig.Eval[float64](b, rig.Query(field("Mouse sensitivity"))+".valueAsNumber")
	require.Greater(t, sensitivity, 1.5)
	b.Click(field("Sights") + " label:last-child input")
	b.Click(slot("sights", "1"))
	b.Await(rig.ID("capture"))
	b.Press("KeyF")

	rig.Eval[bool](b, "window.refusing = true")
	b.Click(rig.ID("play"))
	b.AwaitText(rig.ID("play"), "Click to play")
	assert.False(t, b.Locked())
	rig.Eval[bool](b, "window.refusing = false")
	b.TakeMouse()
	turnedBy(b, 1)

	fromTheHip := 100 * radiansPerPixel * sensitivity
	assert.InDelta(t, fromTheHip, turnedBy(b, 100), 0.005)
	b.Press("KeyF")
	b.AwaitTicks(30)
	assert.Less(t, turnedBy(b, 100), 0.8*fromTheHip, "a tap has toggled the sights on")
}
