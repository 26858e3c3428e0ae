package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

func leavingTheWindowLetsEveryKeyGo(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.KeyDown("KeyW")
	b.KeyDown("Tab")
	awaitWalk(t, b)
	// To a window, the focus going into a frame is the same as its going to another program.
	rig.Eval[bool](b, `document.documentElement.appendChild(document.createElement("iframe")).contentWindow.focus(), true`)
	assertStandsStill(t, b)
	assert.False(t, b.Has(rig.ID("scoreboard")))
	b.KeyUp("KeyW")
	b.KeyUp("Tab")
	rig.Eval[bool](b, `document.querySelector("iframe").remove(), window.focus(), true`)
}

func aHiddenTabIgnoresTheGamepad(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.Sticks(0, 0.7, 0, 0)
	awaitWalk(t, b)
	b.SetHidden(true)
	b.Sticks(0, 0.7, 0, 0)
	hidden := b.Stats().Tick
	left := b.You()
	rig.Until(t, "a second and a half passes", func() bool { return b.Stats().Tick > hidden+90 })
	rig.Eval[bool](b, "pad.axes = [0, 0, 0, 0], true")
	b.SetHidden(false)
	b.AwaitTicks(5)
	assert.Equal(t, left.ID, b.You().ID)
	assert.Less(t, b.You().Feet().Distance(left.Feet()), 1.5)
}

// twoMounts puts a text field and two games, side by side, in place of the page's own.
const twoMounts = `(async () => {
	volley.destroy();
	document.body.shadowRoot.append(document.createElement("slot"));
	const {mount} = await import("/embed.js");
	window.notes = document.body.appendChild(document.createElement("input"));
	notes.focus();
	window.games = ["Ana", "Ben"].map((name, at) => {
		const element = document.body.appendChild(document.createElement("div"));
		Object.assign(element.style, {position: "absolute", top: "40px", left: at * 240 + "px", width: "240px", height: "260px"});
		return mount(element, {room: %q, name, quality: "low"});
	});
	return true;
})()`

func TestTwoMountsTakeInputOnlyWhileFocused(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	code := server.CreateRoom(emptyRoom())
	b.Open(server.Link("22222", "name=Nobody"))
	b.Await(rig.ID("failure"))
	rig.Eval[bool](b, fmt.Sprintf(twoMounts, code))
	// The rig reads whichever game is window.volley.
	game := func(at int) *rig.Browser {
		rig.Eval[bool](b, fmt.Sprintf("window.volley = games[%d], true", at))
		return b
	}
	require.NotEqual(t, game(0).You().ID, game(1).You().ID)

	b.PlugInGamepad()
	b.Sticks(0, -1, 0, 0)
	b.Type("wasd")
	assert.Equal(t, "wasd", rig.Eval[string](b, "notes.value"), "neither game took the keyboard as it began")
	assertStandsStill(t, game(0))
	b.Sticks(0, 0, 0, 0)

	ana := game(0).You().Feet()
	b.TakeMouseAt(360, 200)
	b.KeyDown("KeyW")
	awaitWalk(t, game(1))
	b.KeyUp("KeyW")
	assertStandsStill(t, b)
	b.Sticks(0, 1, 0, 0)
	awaitWalk(t, game(1))
	assert.Less(t, game(0).You().Feet().Distance(ana), 0.01)

	b.KeyDown("KeyS")
	rig.Eval[bool](b, "notes.focus(), true")
	assertStandsStill(t, game(1))
}
