package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestAServersPasswordIsAskedForByPlayAndByTheCheck(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t, "--create-password", "swordfish"), launch(t)
	ana.Open(server.URL + "/check")
	ana.Click(rig.ID("check"))
	ana.AwaitText(rig.ID("summary"), "password for making rooms")
	ana.Click(rig.ID("password"))
	ana.Type("swordfish\r")
	ana.Await(rig.ID("path-websocket") + "[data-verdict=works]")

	ana.Open(server.URL + "/?quality=low")
	ana.Click(rig.ID("play"))
	ana.Await(failure("create_password"))
	ana.Type("guess\r")
	ana.AwaitText(failure("create_password"), "not it")
	ana.Type("swordfish\r")
	assert.True(t, ana.You().Leader)
}
