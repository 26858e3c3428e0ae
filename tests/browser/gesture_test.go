package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestNoGestureActsOnWhatItHasJustOpened(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BecomePhone(rig.Sideways())
	b.Open(server.Link(server.CreateRoom(rig.Room{Game: "skirmish", Seed: seed}), "name=Ana"))
	b.You()
	// Counts the clicks that get past the guard.
	rig.Eval[bool](b, `window.clicks = [], document.body.shadowRoot.addEventListener("click", e => clicks.push(e)), true`)
	takeClicks := func() int {
		b.AwaitFrame()
		return rig.Eval[int](b, "clicks.splice(0).length")
	}

	const loadouts = `localStorage.getItem("volley.skirmish.loadouts") ?? ""`
	saved := rig.Eval[string](b, loadouts)
	for _, phone := range []rig.Phone{{Window: rig.Window{Width: 844, Height: 390}}, {Window: rig.Window{Width: 390, Height: 664}}} {
		b.BecomePhone(phone)
		finger := b.TouchOn(0, `[data-action="loadouts"]`)
		b.Await(rig.ID("gun-lmg"))
		finger.Lift()
		b.AwaitFrame()
		assert.Equal(t, saved, rig.Eval[string](b, loadouts), "one tap on Loadouts, at %v", phone.Window)
		b.Tap(rig.ID("play"))
	}

	b.Tap(rig.ID("open-menu"))
	restart := rig.ID("restart") + " button"
	for _, gesture := range []struct {
		name          string
		single, twice func(string)
	}{{"double tap", b.Tap, b.DoubleTap}, {"double click", b.Click, b.DoubleClick}, {"held Enter", b.Click, b.HoldEnter}} {
		// Leaving the page disarms the button.
		gesture.single(rig.ID("tab-players"))
		gesture.single(rig.ID("tab-match"))
		b.Await(restart)
		takeClicks()
		gesture.twice(restart)
		assert.Equal(t, 1, takeClicks(), "a %s is one press", gesture.name)
	}

	// The page slides another control under the finger.
	rig.Eval[bool](b, `addEventListener("pointerup", () => `+rig.Query(restart)+`.closest("fieldset").style.translate = "0 54px"), true`)
	b.Tap(restart)
	assert.Zero(t, takeClicks())
}
