package browser

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/tests/browser/rig"
)

// signalAlone starts a signalling server that has no host node and by default no relay, and returns its URL.
func signalAlone(t *testing.T, flags ...string) string {
	t.Helper()
	args := append([]string{"signal", "--listen", "127.0.0.1:0", "--host-token", "nobody has this token"}, flags...)
	return rig.Start(t, exec.Command(rig.Binary(t), args...)).Await(`(http://127\.0\.0\.1:\d+)`)
}

func TestFriendsPlayInAHiddenTabAndTheRoomMovesWhenItCloses(t *testing.T) {
	t.Parallel()
	url := signalAlone(t)
	ana := openTab(launch(t, rig.Throttled()...), url+"/?quality=low&name=Ana")
	ana.Click(rig.ID("play"))
	ana.AwaitText(failure("no_host"), "No host is free")
	ana.Click(rig.ID("host-here"))
	before := score(t, ana)
	assert.Equal(t, "local", ana.Stats().Transport)
	link := url + "/r/" + ana.Stats().Room + "?quality=low"
	ana.SetHidden(true)

	ben := openTab(launch(t), link+"&name=Ben")
	ben.Sees("Ana")
	seat := ben.You().ID
	ben.AwaitText(rig.ID("notices"), "Hosted by a player")
	assertHalfRate(t, ben)
	assert.Equal(t, "websocket", ben.Stats().Transport)
	assert.Empty(t, append(ana.Peers(), ben.Peers()...), "with no relay, WebRTC could only show their addresses")
	assert.True(t, rig.Eval[bool](ana, "document.hidden"))

	ana.CloseTab()
	ben.AwaitText(rig.ID("notices"), "Hosted in this tab")
	assertAnaLeftHerScore(t, ben, before)
	assert.Equal(t, seat, ben.You().ID)
	assert.Equal(t, "local", ben.Stats().Transport)

	// A friend with no WebRTC comes through the tunnel, and takes over from a host that leaves.
	cai := openTab(ben, link+"&name=Cai", "delete window.RTCPeerConnection")
	cai.Sees("Ben")
	assert.Equal(t, "websocket", cai.Stats().Transport)
	assertDestroyFreesAll(t, ben)
	cai.AwaitText(rig.ID("notices"), "Hosted in this tab")
	assertAnaLeftHerScore(t, cai, before)
}

// assertHalfRate checks that no more than every second tick brings a snapshot. A clock that a hidden page's timers drove
// would give up most ticks and send a snapshot for each fifteen.
func assertHalfRate(t *testing.T, b *rig.Browser) {
	t.Helper()
	count := func() [2]float64 {
		return rig.Eval[[2]float64](b, "(({tick, snapshots}) => [tick, snapshots])(volley.stats())")
	}
	start := count()
	b.AwaitTicks(int(2 * game.Second))
	end := count()
	ticksEach := (end[0] - start[0]) / (end[1] - start[1])
	assert.GreaterOrEqual(t, ticksEach, 1.9)
	assert.Less(t, ticksEach, 8.0)
}
