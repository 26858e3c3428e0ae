package tour

import (
	"strings"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/tests/browser/rig"
)

// chatScoresAndMenu shows the screens that every game has.
func (t *Tour) chatScoresAndMenu() {
	t.Owner.Helper()
	b := t.Browser
	b.Tap(rig.ID("open-emotes"))
	t.show(Screen{Name: "emotes", When: rig.ID("emotes"), Shows: []string{rig.ID("emotes")}})
	b.Tap(rig.ID("open-chat"))
	b.Await(rig.ID("chat-input"))
	b.Type("a line that is long enough to take up three rows of the log, on a phone that is held upright")
	t.show(Screen{Name: "typing", When: rig.ID("chat-input"), Shows: []string{rig.ID("chat-input")}, Buttons: []string{}})
	b.Tap(rig.ID("chat-send"))

	b.Tap(rig.ID("open-scores"))
	t.show(Screen{Name: "scoreboard", When: rig.ID("scoreboard"), Shows: []string{".scoreboard .you"}, Buttons: []string{}})
	b.Tap(rig.ID("close-scores"))
	t.menuPages()
}

// menuPages shows the menu's pages of those ids, or with none all of them.
func (t *Tour) menuPages(ids ...string) {
	t.Owner.Helper()
	b := t.Browser
	b.Tap(rig.ID("open-menu"))
	if len(ids) == 0 {
		ids = b.MenuPages()
	}
	for _, id := range ids {
		tab := rig.ID("tab-" + id)
		b.Tap(tab)
		t.show(Screen{Name: "menu-" + id, When: `.menu:not(:has(.fetching)) ` + tab + `[aria-current="true"]`, Shows: []string{tab}})
	}
	b.Tap(rig.ID("play"))
}

// withoutTips turns the tips off, as a player does.
func (t *Tour) withoutTips() {
	t.Owner.Helper()
	b := t.Browser
	b.Tap(rig.ID("open-menu"))
	b.Tap(rig.ID("tab-options"))
	b.Tap(`[aria-label="Tips"]`)
	b.Tap(rig.ID("play"))
}

// hardenBots fixes their skill, as bots that adapt to an idle player take too long to put them down.
func (t *Tour) hardenBots() {
	t.Owner.Helper()
	b := t.Browser
	b.Tap(rig.ID("open-menu"))
	b.Tap(rig.ID("tab-match"))
	b.SetSlider("Bot skill", game.MaxSkill)
	b.Tap(rig.ID("play"))
}

// say puts a line in the chat log.
func (t *Tour) say() {
	t.Owner.Helper()
	const line = "meet at the door"
	b := t.Browser
	b.Tap(rig.ID("open-emotes"))
	b.Tap(rig.ID("open-chat"))
	b.Await(rig.ID("chat-input"))
	b.Type(line + "\r")
	b.AwaitText(rig.ID("chat-log"), line)
	t.backToTouch()
}

// tapUntilItSays taps a prompt, and again if the press was lost while a slow page found its connection.
func (t *Tour) tapUntilItSays(prompt, words string) {
	t.Owner.Helper()
	rig.Until(t.Owner, prompt+" says "+words, func() bool {
		t.Browser.Tap(prompt)
		return rig.Within(20*time.Second, func() bool { return strings.Contains(t.Browser.Text(prompt), words) })
	})
}

// withMouse does what the rig can do only on a desktop.
func (t *Tour) withMouse(do func()) {
	t.Owner.Helper()
	b := t.Browser
	b.BecomeDesktop(rig.Sideways().Window)
	b.ClickAt(1, 200)
	if b.Stats().Game != "sums" {
		b.TakeMouse()
	}
	do()
	b.BecomePhone(rig.Sideways())
	t.backToTouch()
}

func (t *Tour) backToTouch() {
	t.Owner.Helper()
	t.Browser.Touch(0, 1, 200).Lift()
	t.Browser.Await(rig.ID("open-menu"))
}
