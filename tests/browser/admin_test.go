package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestOperatorWarnsAndBansAPlayerFromAPhone(t *testing.T) {
	t.Parallel()
	const token, name = "sixteenletterslong", "<b>Ana</b>"
	server, ana := rig.Serve(t, "--admin-token", token), launch(t)
	ana.Open(server.Link(server.CreateRoom(emptyRoom()), "name="+name, "lag=200", "loss=20"))
	ana.You()

	operator := rig.Launch(t, rig.Window{Width: 390, Height: 664})
	operator.Open(server.URL + "/admin")
	operator.Click(rig.ID("token"))
	operator.Type(token + "\r")
	operator.AwaitText(rig.ID("player")+" .warn:not([data-unit])", " ms")
	operator.AwaitText(rig.ID("player")+" .warn[data-unit=loss]", "%")
	assert.Contains(t, operator.Text(rig.ID("player")), name)
	assert.Empty(t, operator.Barriers())

	operator.Click(rig.ID("announce"))
	operator.Click(rig.ID("confirm"))
	ana.AwaitText(rig.ID("notices"), "The server restarts at")

	operator.Reload()
	operator.Click(rig.ID("ban"))
	operator.Click(rig.ID("confirm"))
	ana.AwaitText(rig.ID("failure"), "banned from this server")
	operator.Await(rig.ID("lift"))
}
