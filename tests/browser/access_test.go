package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// tabTo presses Tab until a control has the focus.
func tabTo(t *testing.T, b *rig.Browser, selector string) {
	t.Helper()
	for presses := 0; !b.Focused(selector); presses++ {
		require.Less(t, presses, 30, "Tab never reaches %s", selector)
		b.Strike("Tab")
	}
}

func TestEveryScreenWorksByKeyboardAndPassesAxe(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	check := func(screen string) {
		t.Helper()
		assert.Empty(t, b.Barriers(), screen)
		assert.Empty(t, b.Misfits(), screen)
	}
	b.Resize(rig.Window{Width: 1280, Height: 720})
	server.CreateOccupiedRoom(rig.Room{Seed: seed, Public: true})
	b.Open(server.URL + "/?quality=low")
	b.Await(rig.ID("public-rooms"))
	assert.Empty(t, b.Barriers(), "the front page")

	b.Open(server.Link(server.CreateRoom(emptyRoom())))
	b.Await(rig.ID("invitation"))
	assert.Empty(t, b.Barriers(), "an invitation")
	tabTo(t, b, rig.ID("play"))
	b.Press("Enter")
	b.You()
	check("the first spawn")
	b.Press("KeyN")
	b.Press("Enter")
	b.Await(rig.ID("chat-input"))
	check("chat and the net lab")
	b.Type("hello")
	b.EndCompositionAsSafari()
	assert.Equal(t, "hello", b.Text(rig.ID("chat-input")), "the Enter that accepts a word sends nothing")
	b.Type("\r")
	b.KeyDown("Tab")
	b.Await(rig.ID("scoreboard"))
	check("the scoreboard")
	b.KeyUp("Tab")

	b.Press("Escape")
	for _, page := range b.MenuPages() {
		tabTo(t, b, rig.ID("tab-"+page))
		b.Press("Enter")
		b.Await(rig.ID("tab-"+page) + `[aria-current="true"]`)
		check("the menu's " + page)
	}
	optionsChangeByKeyboard(t, b)
}

// pressTwice confirms by keyboard, and again if the machine was too slow for the second press to count.
func pressTwice(t *testing.T, b *rig.Browser, button, outcome string) {
	t.Helper()
	tabTo(t, b, button)
	rig.Until(t, "the second press is taken", func() bool {
		if b.Focused(button) {
			b.Press("Enter")
		}
		return b.Has(outcome)
	})
}

func TestAnEveningIsRunByKeyboardAndPassesAxe(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	press := func(selector string) {
		t.Helper()
		b.Await(selector)
		tabTo(t, b, selector)
		b.Press("Enter")
	}
	b.Resize(rig.Window{Width: 800, Height: 500})
	b.Open(server.Link(server.CreateRoom(rig.Room{Game: "paintball", Seed: seed, Bots: 3, Wait: true}), "name=Ana"))
	b.Await(rig.ID("lobby"))
	assert.Empty(t, b.Barriers(), "the lobby")

	press(rig.ID("edit-playlist"))
	press(rig.ID("add-entry"))
	b.Await(".entry-form")
	assert.Empty(t, b.Barriers(), "the playlist")
	press(rig.ID("drop-entry"))
	press(rig.ID("menu") + " " + rig.ID("start"))
	rig.Until(t, "the menu has closed", func() bool { return !b.Has(rig.ID("menu")) })

	rig.Until(t, "the menu is open", func() bool {
		if !b.Has(rig.ID("menu")) {
			b.Press("Escape")
		}
		return b.Has(rig.ID("menu"))
	})
	press(rig.ID("tab-evening"))
	b.Await(rig.ID("end-match"))
	pressTwice(t, b, rig.ID("end-match")+" button", rig.ID("match-result")+":not([inert])")
	press(rig.ID("hold"))
	assert.Empty(t, b.Barriers(), "the result")
	pressTwice(t, b, rig.ID("crown")+" button", rig.ID("podium")+":not([inert])")
	assert.Empty(t, b.Barriers(), "the podium")
	press(rig.ID("all-time"))
	b.Await(rig.ID("all-time-table"))
	assert.Empty(t, b.Barriers(), "the all-time table")
}

func optionsChangeByKeyboard(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.OpenMenu("options")
	tabTo(t, b, field("Field of view"))
	b.Strike("ArrowRight")
	tabTo(t, b, field("Colour vision")+" input")
	b.Strike("ArrowRight")
	tabTo(t, b, field("Motion")+" input")
	b.Strike("ArrowRight")
	tabTo(t, b, field("Name tags"))
	b.Strike("Space")
	tabTo(t, b, field("Footsteps"))
	b.Strike("ArrowLeft")

	b.Await(`.volley[data-motion="reduced"]`)
	stored := rig.Eval[map[string]any](b, `JSON.parse(localStorage["volley.options"])`)
	assert.Subset(t, stored, map[string]any{"fieldOfView": 73.0, "palette": "redGreen", "nameTags": false, "footstepsVolume": 0.95})
}

func TestAPhoneSwitchesToTeamsAndItsScreensPassAxe(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	check := func(screen string) {
		t.Helper()
		assert.Empty(t, b.Barriers(), screen)
		assert.Empty(t, b.Misfits(), screen)
	}
	b.BecomePhone(rig.Upright())
	b.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Wolfgang Amadeus", "transport=websocket"))
	b.You()
	check("the touch controls")

	b.Tap(rig.ID("open-menu"))
	switchToTeamsByTouch(t, b)
	check("the teams")
	b.Tap(rig.ID("tab-loadouts"))
	check("the loadouts")
	b.Tap(rig.ID("play"))
	b.Await(rig.ID("touch"))
	check("a game with many buttons")
	b.Tap(rig.ID("open-scores"))
	b.Await(rig.ID("scoreboard") + " .side")
	check("the scoreboard of teams")
	b.Tap(rig.ID("close-scores"))
	b.Tap(`[data-action="loadouts"]`)
	b.Await(rig.ID("tab-loadouts") + `[aria-current="true"]`)
}

// tapTwice confirms, and again if the machine was too slow for the second tap to count.
func tapTwice(t *testing.T, b *rig.Browser, button string, done func() bool) {
	t.Helper()
	rig.Until(t, "the second tap is taken", func() bool {
		wasArmed := b.Has(button + ".armed")
		b.Tap(button)
		return wasArmed && rig.Within(30*time.Second, done)
	})
}

func switchToTeamsByTouch(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.Tap(rig.ID("tab-match"))
	b.Tap(field("Game") + " label:nth-child(2) input")
	b.AwaitText(field("Map"), "Harbour")
	tapTwice(t, b, rig.ID("switch")+" button:last-child", func() bool { return b.Has(field("Match type")) })

	b.Tap(field("Match type") + " label:nth-child(2) input")
	tapTwice(t, b, rig.ID("restart")+" button", func() bool { return rig.Eval[bool](b, "volley.players().some(p => p.you && p.team > 0)") })
	b.Tap(rig.ID("tab-players"))
	b.Await(field("Your team") + " :checked")
	other := b.Text(field("Your team") + " label:not(:has(:checked))")
	b.Tap(field("Your team") + " input:not(:checked)")
	b.AwaitText(rig.ID(fmt.Sprint("member-", b.You().ID)), other)
}
