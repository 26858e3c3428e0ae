package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestAGamepadAlonePlaysAndWorksTheMenus(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.Resize(rig.Window{Width: 800, Height: 500})
	b.Open(server.Link(server.CreateRoom(emptyRoom())))
	b.Await(rig.ID("play"))
	b.PlugInGamepad()
	b.PadPress("Down")
	require.True(t, b.Focused(rig.ID("play")))
	b.PadPress("A")
	b.You()
	b.AwaitText(rig.ID("tip"), "MoveLeft stick")
	assert.False(t, b.Has(rig.ID("play")), "there is no prompt to click")

	sticksMoveAndLookOutsideTheirDeadZones(t, b)
	b.PadHold("View", true)
	b.Await(rig.ID("scoreboard"))
	b.PadHold("View", false)
	thePadChangesAnOptionAndABinding(t, b)
	leavingTheWindowLetsEveryKeyGo(t, b)
	aHiddenTabIgnoresTheGamepad(t, b)

	b.Sticks(1, 0, 0, 0)
	awaitWalk(t, b)
	b.UnplugGamepad()
	assertStandsStill(t, b)
}

func TestAGamepadWithNoStandardMappingRestsAndCanBeMapped(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.Resize(rig.Window{Width: 667, Height: 331})
	b.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana"))
	b.You()
	b.PlugInOddGamepad()
	b.PadPress("X")
	b.PadAxis(2, 1, -1)
	assertStandsStill(t, b)

	b.OpenMenu("controls")
	b.Await(rig.ID("map-pad"))
	b.Click(rig.ID("map-pad"))
	b.AwaitText(rig.ID("pad-questions"), "1 of 20")
	assert.Empty(t, b.Barriers())
	// The first press is A, and each one after it skips.
	for range 18 {
		b.PadPress("Y")
	}
	b.AwaitText(rig.ID("pad-questions"), "right stick right")
	b.PadAxis(4, -0.3, -1, 0)
	b.PadPress("Y")
	b.AwaitText(rig.ID("pad-mapping"), "You have mapped Odd pad")
	assert.Empty(t, b.Barriers())

	b.Reload()
	before := b.You().Yaw
	b.PlugInOddGamepad()
	b.PadAxis(4, -0.4)
	awaitYou(t, b, "turns right", func(you rig.Player) bool { return rig.Turn(before, you.Yaw) < -0.1 })
}

func sticksMoveAndLookOutsideTheirDeadZones(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.Sticks(0.1, -0.1, -0.1, 0.1)
	assertStandsStill(t, b)
	b.Sticks(0, -1, 0, 0)
	awaitWalk(t, b)
	before := b.You().Yaw
	b.Sticks(0, 0, 0.4, 0)
	awaitYou(t, b, "turns right", func(you rig.Player) bool { return rig.Turn(before, you.Yaw) < -0.1 })
	b.Sticks(0, 0, 0, 0)
}

// padTo presses a direction until a control has the focus.
func padTo(t *testing.T, b *rig.Browser, direction, selector string) {
	t.Helper()
	for presses := 0; !b.Focused(selector); presses++ {
		require.Less(t, presses, 30, "%s never reaches %s", direction, selector)
		b.PadPress(direction)
	}
}

func thePadChangesAnOptionAndABinding(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.PadPress("Menu")
	b.Await(rig.ID("menu"))
	padTo(t, b, "Down", rig.ID("tab-controls"))
	b.PadPress("A")
	b.Await(field("Stick sensitivity"))
	b.PadPress("Right")
	padTo(t, b, "Up", field("Stick sensitivity"))
	b.PadPress("Right", "Right")
	assert.Equal(t, "1.1", b.Text(field("Stick sensitivity")))

	padTo(t, b, "Down", rig.ID("binding-jump")+" button")
	padTo(t, b, "Right", slot("jump", "pad"))
	b.PadPress("A")
	b.Await(rig.ID("capture"))
	b.PadPress("Y")
	b.AwaitText(slot("jump", "pad"), "Y")
	b.PadPress("B")
	require.False(t, b.Has(rig.ID("menu")))

	ground := b.You().Feet().Y
	awaitYou(t, b, "jumps", func(you rig.Player) bool {
		b.PadPress("Y")
		return you.Feet().Y > ground+0.2
	})
	awaitYou(t, b, "lands", func(you rig.Player) bool { return you.Feet().Y < ground+0.01 })
}
