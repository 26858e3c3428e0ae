package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

// keptDownloads keeps the text of a file that the page offers, and saves none.
const keptDownloads = `HTMLAnchorElement.prototype.click = () => {};
	URL.createObjectURL = blob => (window.downloaded = blob.text(), "blob:kept"); true`

func endlessSums() rig.Room {
	return rig.Room{Game: "sums", Seed: seed, Options: map[string]int{"minutes": 0}}
}

func awaitFigure(t *testing.T, b *rig.Browser, id, figure string) {
	t.Helper()
	rig.Until(t, "the "+id+" is "+figure, func() bool { return b.Text(rig.ID(id)) == figure })
}

func TestARightAnswerScoresAndAWrongOneBounces(t *testing.T) {
	t.Parallel()
	server, ana, ben := rig.Serve(t), launch(t), launch(t)
	code := server.CreateRoom(endlessSums())
	ana.Resize(rig.Window{Width: 720, Height: 400})
	ana.Open(server.Link(code, "name=Ana"))
	ana.You()
	ben.Open(server.Link(code, "name=Ben"))
	ben.Sees("Ana")

	// Ben starts with Ana straight ahead. A shot at nobody ends her guard.
	ana.Click(`[data-key="digit7"]`)
	awaitFigure(t, ana, "answer", "7")
	ana.Press("Space")
	var answers []int
	rig.Until(t, "Ben sees Ana's problems", func() bool { answers = ben.Answers(); return len(answers) == 3 })

	ben.TypeNumber("Digit", answers[0])
	ben.Press("Space")
	// An AZERTY keyboard's 9, and the pad's with NumLock off, begin an answer that no problem has.
	ben.KeyDownPrinting("Digit9", "ç")
	ben.KeyUp("Digit9")
	ben.KeyDownPrinting("Numpad9", "PageUp")
	ben.KeyUp("Numpad9")
	ben.Press("Numpad9")
	awaitFigure(t, ben, "score", "10")
	awaitFigure(t, ben, "joy", "110")
	awaitFigure(t, ana, "joy", "90")
	assert.Equal(t, "999", ben.Text(rig.ID("answer")))

	ben.Press("NumpadEnter")
	ben.AwaitText(rig.ID("verdict"), "Wrong")
	awaitFigure(t, ben, "joy", "100")
	assert.Equal(t, "90", ana.Text(rig.ID("joy")))
	assert.Equal(t, "10", ben.Text(rig.ID("score")))
	ben.Press("ArrowLeft")
	awaitFigure(t, ben, "answer", "")

	ana.EndRound()
	ana.AwaitText(rig.ID("marks")+" tbody tr", "1Ben10")
	ana.Click(rig.ID("next"))
	awaitFigure(t, ben, "score", "0")
	rig.Eval[bool](ana, keptDownloads)
	ana.OpenMenu("results")
	ana.Click(rig.ID("download"))
	lines := strings.Split(rig.Eval[string](ana, "downloaded"), "\r\n")
	assert.Regexp(t, `^1,Ben,no,\w+,10,1,.*,1,1,50,[\d.]+$`, lines[1], "the results outlast their round")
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
	b.EndRound()
	b.Await(rig.ID("marks") + " tbody tr:nth-child(100)")
	assert.Equal(t, links, rig.Eval[int](b, "machine.links"), "no shader is compiled in play")

	// A hundred rows would keep axe busy for long, and are all alike.
	b.FillWithBots(3)
	rig.Until(t, "the bots have left", func() bool { return !b.Has(rig.ID("marks") + " tbody tr:nth-child(4)") })
	check("the results")

	b.OpenMenu("match")
	largest := field("Largest number")
	b.Await(largest + `[aria-valuetext="20"]`)
	rig.Until(t, "the slider has the focus", func() bool {
		rig.Eval[bool](b, "("+rig.Query(largest)+"?.focus(), true)")
		return b.Focused(largest)
	})
	b.Strike("ArrowLeft")
	b.Await(largest + `[aria-valuetext="15"]`)
}
