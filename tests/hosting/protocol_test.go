//go:build hosting

package hosting

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/tunlink"
)

// scenarios each run against every kind of host, with the page and a headless player side by
// side. The last takes the host away.
var scenarios = []struct {
	name string
	run  func(*match)
}{
	{"play starts on the socket", playStartsOnTheSocket},
	{"UDP stops", detours(func(m *match) { m.link.LoseUDP(1) })},
	{"UDP stops on the way up", detours(func(m *match) { m.link.Up.LoseUDP(1) })},
	{"UDP stops on the way down", detours(func(m *match) { m.link.Down.LoseUDP(1) })},
	{"UDP loses half", detours(func(m *match) { m.link.LoseUDP(0.5) })},
	{"the NAT gives UDP a new port", outlives(func(m *match) { m.link.Rebind(tunlink.UDP) })},
	{"the NAT gives every flow a new port", outlives(func(m *match) { m.link.Rebind(tunlink.UDP, tunlink.TCP) })},
	{"the address changes", outlives(func(m *match) { m.link.ChangeAddress() })},
	{"the socket is cut while idle and while in use", playersSocketIsCut},
	{"the host's socket is cut", hostsSocketIsCut},
	{"the host's socket goes quiet", hostsSocketGoesQuiet},
	{"the owner answers a knock and kicks a browser", ownerAnswersAKnockAndKicksABrowser},
	{"a result outlasts the host's socket", resultOutlastsTheHostsSocket},
	{"a kicked player stays out", kickedPlayerStaysOut},
}

func TestProtocol(t *testing.T) {
	for name, startHost := range map[string]func(*stage) host{"node": startNodeHost, "tab": startTabHost} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onOwnInternet(t, func(n internet) {
				s, browser := n.stage(startHost), rig.Launch(t, smallWindow)
				for number, scenario := range scenarios {
					t.Run(scenario.name, func(t *testing.T) { scenario.run(s.seat(t, browser, number)) })
				}
			})
		})
	}
}

// finish has the players say a last line, on the direct path, and checks that nothing was lost on the way there.
func (m *match) finish() {
	m.t.Helper()
	m.say()
	m.awaitDirect()
	m.awaitPlay()
	m.assertUnbroken()
	m.leave()
}

func playStartsOnTheSocket(m *match) {
	for name, p := range m.players {
		assert.Equal(m.t, "websocket", p.status().FirstPath, name)
	}
	assert.NotContains(m.t, m.page.notices(), "WebSocket")
	m.finish()
}

// detours is the scenario of a fault that rules the direct path out for as long as it lasts.
func detours(fault func(*match)) func(*match) {
	return func(m *match) {
		m.sayAfter(func() { fault(m) })
		m.say()
		m.awaitPath("relay", "websocket")
		m.awaitPlay()
		m.mendNetwork()
		m.finish()
	}
}

// outlives is the scenario of a change that is over at once.
func outlives(change func(*match)) func(*match) {
	return func(m *match) {
		m.sayAfter(func() { change(m) })
		m.say()
		m.awaitPlay()
		m.finish()
	}
}

func playersSocketIsCut(m *match) {
	m.sayAfter(func() { m.cut(playersSockets) })
	m.awaitPlay()

	m.leaveOnlyTheSocket()
	m.awaitPath("websocket")
	m.awaitSnapshots()
	m.sayAfter(func() { m.cut(playersSockets) })
	m.awaitPlay()
	m.mendNetwork()
	m.finish()
}

func hostsSocketIsCut(m *match) {
	m.server.startNode() // The room has somewhere to move to.
	m.sayAfter(func() { m.cut(hostsSocket) })
	m.say()
	m.awaitNewcomer()
	m.finish()
}

func hostsSocketGoesQuiet(m *match) {
	m.server.startNode() // The room has somewhere to move to.
	m.sayAfter(m.silenceHostsSocket)
	m.page.AwaitTicks(int((m.host.silenceLimit + 2*time.Second) / game.Tick(1).Duration()))
	m.say()
	m.awaitPlay()
	m.mendNetwork()
	m.awaitNewcomer()
	m.finish()
}

// awaitNewcomer waits until somebody can join, which takes the host's signalling socket.
func (m *match) awaitNewcomer() {
	m.t.Helper()
	rig.Until(m.t, "a newcomer can join", func() bool {
		newcomer, err := joinHeadless(m.t, m.host.code, "Newcomer")
		if err != nil {
			m.t.Log("a newcomer was turned away:", err)
			return false
		}
		newcomer.leave()
		return true
	})
}

// The players first come back while the room has no host to refuse them, so the server must
// have heard of the kick by itself.
func kickedPlayerStaysOut(m *match) {
	for name := range m.players {
		m.kick(name)
	}
	m.await("is told", func(_ string, p player) bool { return p.ending() == "kicked" })

	m.host.leave()
	for name, p := range m.players {
		assert.Contains(m.t, []string{"kicked", "no_host"}, p.comeBack(), "%s, while the room has no host", name)
	}
	assert.Equal(m.t, m.firstEpoch, m.epoch(m.t), "an offer of the hosting begins an epoch")
	m.server.startNode().RestoredAt(m.host.code)
	for name, p := range m.players {
		assert.Equal(m.t, "kicked", p.comeBack(), "%s, at the next host", name)
	}
}

// kick uses the leader's menu, whose button takes two presses in quick succession.
func (m *match) kick(name string) {
	m.t.Helper()
	leader := m.host.leader
	button := rig.ID(fmt.Sprint("member-", leader.Sees(name).ID)) + " button:last-child"
	gone := func() bool {
		return !slices.ContainsFunc(leader.Players(), func(p rig.Player) bool { return p.Name == name })
	}
	leader.OpenMenu("players")
	rig.Until(m.t, name+" is kicked", func() bool {
		armed := leader.Has(button + ".armed")
		leader.Click(button)
		return armed && rig.Within(10*time.Second, gone)
	})
}
