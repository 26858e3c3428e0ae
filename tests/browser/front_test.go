package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestOnePressesPlayAndAnotherJoinsByTheCode(t *testing.T) {
	t.Parallel()
	// Plain HTTP under a name other than localhost is what a LAN gives: no secure context.
	server, ana, ben := rig.Serve(t), launch(t, onLAN()), launch(t)
	ana.Open(lanURL(server.URL) + "/?quality=low")
	require.False(t, rig.Eval[bool](ana, "isSecureContext"))
	name := ana.Text(rig.ID("name"))
	require.NotEmpty(t, name)
	ana.Await("canvas.showing")
	ana.Reload()
	assert.Equal(t, name, ana.Text(rig.ID("name")), "the name is remembered")

	ana.Click(rig.ID("play"))
	ana.Await(rig.ID("welcome"))
	assert.Equal(t, name, ana.You().Name)
	assert.True(t, ana.Locked(), "one click takes the mouse too")
	code := ana.Stats().Room
	assert.Equal(t, "/r/"+code, rig.Eval[string](ana, "location.pathname"))
	ana.OpenMenu("invite")
	assert.True(t, strings.HasSuffix(ana.Text(rig.ID("invite")), "/r/"+code))
	ana.Await(".qr path[d^=M]")
	ana.Click(rig.ID("copy"))
	ana.AwaitText(rig.ID("menu"), "Copied")

	ben.Open(server.URL + "/?quality=low&name=Ben")
	ben.Click(rig.ID("code"))
	ben.Type(strings.ToLower(code) + "\r")
	ben.Sees(name)
	ana.Sees("Ben")

	ben.OpenMenu("game")
	ben.Click(rig.ID("leave"))
	ben.Await(rig.ID("code"))
	ana.AwaitText(rig.ID("chat-log"), "Ben left")
}

func address(b *rig.Browser) string {
	return rig.Eval[string](b, "location.pathname + location.search")
}

func TestBackShowsTheFrontPageAndLeavingClearsTheAddress(t *testing.T) {
	t.Parallel()
	const front = "/?quality=low"
	server, ana := rig.Serve(t), launch(t)
	ana.Open(server.URL + "/?game=paintball&quality=low")
	seat, code := ana.You().ID, ana.Stats().Room
	ana.Reload()
	ana.You()

	rig.Eval[any](ana, "history.back()")
	ana.Await(rig.ID("code"))
	assert.Equal(t, front, address(ana))
	rig.Eval[any](ana, "history.forward()")
	assert.Equal(t, seat, ana.You().ID, "Back is easily pressed by mistake")
	assert.Equal(t, "/r/"+code+"?quality=low", address(ana))

	ana.OpenMenu("game")
	ana.Click(rig.ID("leave"))
	ana.Click(rig.ID("code"))
	assert.Equal(t, front, address(ana))
	ana.Type(server.URL + "/?room=" + code + "\r")
	assert.Equal(t, seat, ana.You().ID, "the room remembers someone who has left")
	assert.Equal(t, code, ana.Stats().Room)
}

func TestALinkToARoomWithAPasswordAsksForIt(t *testing.T) {
	t.Parallel()
	room := emptyRoom()
	room.Password = "open sesame"
	server, ana := rig.Serve(t), launch(t)
	ana.Open(server.Link(server.CreateRoom(room)))
	ana.AwaitText(rig.ID("invitation"), "password")
	ana.Click(rig.ID("play"))

	ana.Await(failure("password"))
	ana.Type("guess\r")
	ana.AwaitText(failure("password"), "not it")
	ana.Type(room.Password + "\r")
	seat := ana.You().ID

	ana.Reload()
	assert.Equal(t, seat, ana.You().ID, "a reload asks nothing")
}

func TestAnUnknownCodeSaysSoAndOffersTheFrontPage(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.Open(server.Link("22222", "name=Ana"))
	ana.AwaitText(failure("unknown_room"), "No room has that code")
	ana.Click(failure("unknown_room") + " button")
	ana.Await(rig.ID("code"))
	assert.Equal(t, "/", rig.Eval[string](ana, "location.pathname"))
}

func TestABrowserWithoutWebGLIsToldWhatIsMissing(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t, chromedp.Flag("disable-3d-apis", true))
	ana.Open(server.URL)
	ana.Click(rig.ID("play"))
	ana.Await(failure("graphics"))
	assert.Contains(t, ana.Text(failure("graphics")), "WebGL 2")
}

func TestDestroyLeavesTheRoomAndMayBeCalledTwice(t *testing.T) {
	t.Parallel()
	ana := seatAlone(t, rig.Serve(t), emptyRoom())
	ana.AwaitTransport("direct")
	left := rig.Eval[int](ana, "volley.destroy(), volley.destroy(), document.body.shadowRoot.childElementCount")
	assert.Zero(t, left)
	rig.Until(t, "the connection is closed", func() bool { return ana.Peers()[0].State == "closed" })
}
