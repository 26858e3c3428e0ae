package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestAPhoneAndAKeyboardTalkByEmoteAndPing(t *testing.T) {
	t.Parallel()
	server, desk, phone := rig.Serve(t), launch(t), launch(t)
	code := server.CreateRoom(emptyRoom())
	desk.Open(server.Link(code, "name=Ana"))
	desk.You()
	phone.BecomePhone(rig.Sideways())
	phone.Open(server.Link(code, "name=Bo"))
	phone.Sees("Ana")
	desk.Sees("Bo")

	desk.TakeMouse()
	desk.Press("KeyT")
	desk.Press("Digit2")
	phone.AwaitText(rig.ID("chat-log"), "Ana: Nice!")
	assert.False(t, desk.Has(rig.ID("emotes")))

	phone.Tap(rig.ID("open-emotes"))
	phone.Tap(rig.ID("ping"))
	desk.AwaitText(".mark-ping", "Bo")

	desk.OpenMenu("players")
	desk.Click(rig.ID("mute"))
	phone.Tap(rig.ID("open-emotes"))
	phone.Tap(rig.ID("emote.hello"))
	phone.AwaitText(rig.ID("chat-log"), "Bo: Hello!")
	// The host sends in order, so the emote has come by the time that this has.
	desk.Click(rig.ID("play"))
	desk.TakeMouse()
	desk.Press("KeyT")
	desk.Press("Digit4")
	desk.AwaitText(rig.ID("chat-log"), "Ana: Oops")
	assert.NotContains(t, desk.Text(rig.ID("chat-log")), "Hello!")
}
