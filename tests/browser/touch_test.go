package browser

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	// likeSafari takes away what an iPhone lacks.
	likeSafari = `delete Element.prototype.requestPointerLock; delete Navigator.prototype.keyboard;`
	trigger    = `[data-action="fire"]`
	// yawPerPixel is the page's, for a thumb at the default sensitivity.
	yawPerPixel = 0.0056
)

func TestAPhoneJoinsMovesLooksAndHits(t *testing.T) {
	t.Parallel()
	room := emptyRoom()
	room.Options["wanderers"] = 24
	server, phone, arena := rig.Serve(t), launch(t), rig.NewArena(seed)
	phone.BecomePhone(rig.Sideways())
	phone.BeforeEachPage(likeSafari)
	phone.WatchMachine()
	phone.Open(server.Link(server.CreateRoom(room)))
	phone.Tap(rig.ID("play"))
	phone.You()
	phone.AwaitText(rig.ID("tip"), "Left thumb")

	twoThumbsMoveAndLookAtOnce(t, phone)
	pinchingZoomsNothing(t, phone)
	assistSlowsTheThumbUntilTheLeaderTurnsItOff(t, phone, arena)
	theTriggerAimsAndHits(t, phone, arena)
	assert.True(t, rig.Eval[bool](phone, `machine.audio[0].state === "running" && machine.sounds > 0`), "there is sound")
}

func twoThumbsMoveAndLookAtOnce(t *testing.T, b *rig.Browser) {
	t.Helper()
	assertStandsStill(t, b)
	start := b.You()
	b.Await(rig.ID("stick"))
	left := b.Touch(1, 120, 300)
	left.Slide(0, -80)
	right := b.Touch(2, 520, 130)
	right.Slide(100, 0)
	awaitYou(t, b, "has moved and turned right", func(you rig.Player) bool {
		return you.Feet().Distance(start.Feet()) > 1 && math.Abs(rig.Turn(start.Yaw, you.Yaw)+0.5) < 0.25
	})
	assert.True(t, b.Has("[data-rim]"), "the stick is past its rim, and still held")

	b.TouchOn(3, `[data-action="sights"]`).Lift()
	b.Await(`[data-action="sights"][aria-pressed="true"]`)
	b.TouchOn(3, rig.ID("open-scores")).Lift()
	b.Await(rig.ID("scoreboard"))
	assertStandsStill(t, b)
	left.Lift()
	right.Lift()
	b.Tap(rig.ID("close-scores"))
}

func pinchingZoomsNothing(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.Await(rig.ID("touch"))
	upper, lower := b.Touch(1, 480, 170), b.Touch(2, 480, 210)
	for _, way := range []float64{1, 1, -1, -1} {
		upper.Slide(0, -40*way)
		lower.Slide(0, 40*way)
		assert.Equal(t, []float64{1, 0}, rig.Eval[[]float64](b, "[visualViewport.scale, visualViewport.pageTop]"))
	}
	upper.Lift()
	lower.Lift()
}

// offWanderer is the least turn to the left that faces a wanderer who is near and in plain view.
func offWanderer(b *rig.Browser, arena *rig.Arena) (turn float64, found bool) {
	you := b.You()
	for _, wanderer := range arena.Only(b.Poses(), "Wanderer") {
		off := rig.Turn(you.Yaw, rig.YawTowards(you.Feet(), wanderer.At()))
		if you.Feet().Distance(wanderer.At()) < 30 && arena.InSight(you.Feet(), wanderer.At()) && (!found || math.Abs(off) < math.Abs(turn)) {
			turn, found = off, true
		}
	}
	return turn, found
}

// shareTurned faces a wanderer and drags across it. It gives the share of the drag that the view turned by.
func shareTurned(t *testing.T, b *rig.Browser, arena *rig.Arena) float64 {
	t.Helper()
	const pixels = 30
	thumb := b.Touch(1, 520, 130)
	thumb.Slide(pixels, 0)
	var from float64
	rig.Until(t, "the player faces a wanderer", func() bool {
		b.AwaitTicks(2)
		off, found := offWanderer(b, arena)
		from = b.You().Yaw
		if math.Abs(off) > 0.03 {
			thumb.Slide(-off/yawPerPixel, 0)
			return false
		}
		return found
	})
	thumb.Slide(-pixels, 0)
	thumb.Lift()
	b.AwaitTicks(3)
	return rig.Turn(from, b.You().Yaw) / (pixels * yawPerPixel)
}

func assistSlowsTheThumbUntilTheLeaderTurnsItOff(t *testing.T, b *rig.Browser, arena *rig.Arena) {
	t.Helper()
	rig.Until(t, "a drag over a wanderer is slowed", func() bool { return shareTurned(t, b, arena) < 0.8 })

	b.Tap(rig.ID("open-menu"))
	b.Tap(rig.ID("tab-match"))
	b.Tap(field("Aim assist"))
	b.Tap(rig.ID("tab-controls"))
	b.AwaitText(rig.ID("menu"), "The leader has turned it off")
	b.Tap(rig.ID("play"))
	b.Await(rig.ID("touch"))
	for range 3 {
		require.InDelta(t, 1, shareTurned(t, b, arena), 0.02)
	}
}

func theTriggerAimsAndHits(t *testing.T, b *rig.Browser, arena *rig.Arena) {
	t.Helper()
	thumb := b.TouchOn(1, trigger)
	thumb.Slide(-30, 0)
	rig.Until(t, "a wanderer is hit", func() bool {
		off, _ := offWanderer(b, arena)
		thumb.Slide(-off/yawPerPixel, 0)
		return b.You().Score > 0
	})
	thumb.Lift()
}
