package browser

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func endlessSums() rig.Room {
	return rig.Room{Game: "sums", Seed: seed, Options: map[string]int{"minutes": 0}}
}

func awaitFigure(t *testing.T, b *rig.Browser, id, figure string) {
	t.Helper()
	rig.Until(t, "the "+id+" is "+figure, func() bool { return b.Text(rig.ID(id)) == figure })
}

func TestARightAnswerScoresAndAWrongOneIsCorrected(t *testing.T) {
	t.Parallel()
	server, ana, ben := rig.Serve(t), launch(t), launch(t)
	code := server.CreateRoom(endlessSums())
	ana.Resize(rig.Window{Width: 720, Height: 400})
	ana.Open(server.Link(code, "name=Ana"))
	ana.You()
	// Her first right answer ends Ana's guard.
	for _, digit := range strconv.Itoa(ana.AwaitAnswer()) {
		ana.Click(`[data-key="digit` + string(digit) + `"]`)
	}
	ana.Click(`[data-key="shoot"]`)
	awaitFigure(t, ana, "score", "20")

	// Ben starts with Ana straight ahead.
	ben.Open(server.Link(code, "name=Ben"))
	ben.Sees("Ana")
	ben.TypeNumber("Digit", ben.AwaitAnswer())
	ben.Press("Space")
	awaitFigure(t, ben, "score", "30")
	awaitFigure(t, ben, "joy", "110")
	awaitFigure(t, ana, "joy", "90")

	// An AZERTY keyboard's 9, and the pad's with NumLock off, begin an answer that no problem has.
	answer := ben.AwaitAnswer()
	ben.KeyDownPrinting("Digit9", "ç")
	ben.KeyUp("Digit9")
	ben.KeyDownPrinting("Numpad9", "PageUp")
	ben.KeyUp("Numpad9")
	ben.Press("Numpad9")
	awaitFigure(t, ben, "answer", "999")
	ben.Press("NumpadEnter")
	ben.AwaitText(rig.ID("advice"), "Not 999")
	assert.Equal(t, strconv.Itoa(answer), ben.Text(rig.ID("answer")))
	awaitFigure(t, ben, "answer", "")
	assert.Equal(t, "30", ben.Text(rig.ID("score")))
}

func TestAFullRoomOfSumsFitsItsBudgetsAndEveryScreen(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	check := func(screen string) {
		t.Helper()
		assert.Empty(t, b.Misfits(), screen)
		assert.Empty(t, b.Barriers(), screen)
	}
	b.WatchMachine()
	b.Resize(rig.Window{Width: 1280, Height: 720})
	b.Open(server.Link(server.CreateRoom(endlessSums()), "name=Ana", "quality=high"))
	b.You()
	links := rig.Eval[int](b, "machine.links")
	check("the first spawn")

	b.AwaitAnswer()
	phones := []rig.Phone{rig.Sideways(), {Window: rig.Window{Width: 360, Height: 740}}}
	for _, phone := range phones {
		b.BecomePhone(phone)
		b.Touch(0, 180, 300).Lift()
		b.Tap(`[data-action="digit4"]`)
		assert.Empty(t, b.Misfits(), "play at %v", phone.Window)
	}
	awaitFigure(t, b, "answer", "44")
	from, thumb := b.You().Feet(), b.Touch(0, 80, 660)
	thumb.Slide(-70, 0)
	rig.Until(t, "a thumb walks and turns the player west", func() bool {
		you := b.You()
		return you.Feet().X < from.X-1 && you.Yaw > 1.5
	})
	thumb.Lift()

	b.BecomeDesktop(rig.Window{Width: 640, Height: 360})
	b.FillWithBots(100)
	rig.Until(t, "a crowd is in view", func() bool {
		return len(slices.DeleteFunc(b.Players(), func(p rig.Player) bool { return p.Position == nil })) > 20
	})
	assert.InDelta(t, 40, b.Stats().DrawCalls, 35, "at most 75, and something is drawn")
	assert.Equal(t, links, rig.Eval[int](b, "machine.links"), "no shader is compiled in play")
	b.FillWithBots(3)

	b.OpenMenu("match")
	largest := field("Largest number")
	b.Await(largest + `[aria-valuetext="20"]`)
	rig.Until(t, "the slider has the focus", func() bool {
		rig.Eval[bool](b, "("+rig.Query(largest)+"?.focus(), true)")
		return b.Focused(largest)
	})
	b.Strike("ArrowLeft")
	b.Await(largest + `[aria-valuetext="15"]`)
	b.AwaitText(rig.ID("lesson-words"), "from 1 to 15")
	b.Click(`[aria-label="Operations"] label:nth-child(4)`)
	b.AwaitText(rig.ID("samples"), "÷")
	check("the lesson")
}
