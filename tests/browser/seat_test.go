package browser

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

// The page is on plain HTTP, where it has no Web Locks.
func TestASeatOutlivesItsTabAndPassesToNobodyElse(t *testing.T) {
	t.Parallel()
	server, browser := rig.Serve(t), launch(t, onLAN())
	room := emptyRoom()
	room.Password = "plum"
	link := lanURL(server.Link(server.CreateRoom(room)))
	first := openTab(browser, link+"&name=Ana")
	first.Await(failure("password"))
	first.Type(" plum \r")
	ana := first.You().ID
	assert.NotContains(t, rig.Eval[string](first, "JSON.stringify([localStorage, sessionStorage])"), "plum")

	second := openTab(browser, link)
	second.Click(rig.ID("play"))
	second.Await(failure("elsewhere"))
	assert.False(t, first.You().Away)
	second.Click(rig.ID("continue-here"))
	assert.Equal(t, ana, second.You().ID)
	first.Await(failure("replaced"))
	first.Click(rig.ID("someone-else"))
	guest := first.You().ID
	assert.NotEqual(t, ana, guest)
	first.Reload()
	assert.Equal(t, guest, first.You().ID)
	first.CloseTab()
	second.CloseTab()

	third := openTab(browser, link)
	third.AwaitText(rig.ID("not-me"), "I am not Ana")
	third.Click(rig.ID("not-me"))
	third.Click(rig.ID("play"))
	third.Await(failure("password"))
	third.CloseTab()

	last := openTab(browser, link)
	last.Click(rig.ID("other-seats") + " button")
	assert.Equal(t, ana, last.You().ID)
	assert.Equal(t, "Ana", last.You().Name)
}

func TestAKeptRoomIsListedAndOwnedByItsLinkAlone(t *testing.T) {
	t.Parallel()
	server, ana, other := rig.Serve(t), launch(t), launch(t)
	ana.Open(server.URL + "/?quality=low&name=Ana")
	ana.Click(rig.ID("access"))
	ana.Click(rig.ID("new-keep") + " input")
	ana.Click(rig.ID("new-title"))
	ana.Type("friday\r")
	ana.You()
	code := ana.Stats().Room
	key := rig.Eval[string](ana, "JSON.parse(localStorage['volley.rooms.' + document.baseURI]).rooms[0].ownerKey")

	other.Open(server.Link(code) + "#owner=WRONG")
	other.AwaitText(rig.ID("invitation"), "friday")
	other.Await(rig.ID("owner-link-refused"))
	other.Open(server.URL + "/check")
	other.Open(server.Link(code) + "#owner=" + key)
	other.AwaitText(rig.ID("invitation"), "friday")
	assert.NotContains(t, rig.Eval[string](other, "location.href"), key)
	other.Open(server.URL + "/?quality=low")
	other.AwaitText(rig.ID("your-rooms"), "Playing: Ana")
	other.Click(rig.ID("manage-room"))
	confirm(t, other, rig.ID("replace-invitation")+" button", func() bool { return ana.Stats().Room != code })
	renewed, seat := ana.Stats().Room, ana.You().ID
	other.AwaitText(rig.ID("owned-room"), renewed[:4]+"-"+renewed[4:])
	assert.True(t, strings.HasSuffix(rig.Eval[string](ana, "location.pathname"), renewed))
	ana.Reload()
	assert.Equal(t, seat, ana.You().ID)
}
