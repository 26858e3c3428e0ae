//go:build hosting

package hosting

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/tunlink"
)

const (
	// patience outlasts the longest that a player waits before trying a path again.
	patience = 90 * time.Second
	// mostLines is how many a room takes from a player at once.
	mostLines = 3
)

// player is a real player's end, of either kind.
type player interface {
	status() status
	// turn changes where the player looks.
	turn()
	// draft gets a line of chat ready, so that sending it takes no time.
	draft(line string) (send func())
	// heard is what has been said in the chat.
	heard() []string
	leave()
	// ending is the reason that the player was given when play stopped, or empty.
	ending() string
	// comeBack asks for the same seat again, and offers to host. The answer is "seated",
	// "hosting", or the code of a refusal.
	comeBack() (answer string)
}

// status is how a player's session stands.
type status struct {
	// Path is "direct", "relay" or "websocket".
	Path, FirstPath   string
	Snapshots, Resets int
}

// match is one player of each kind on a stage, for the length of a scenario.
type match struct {
	*stage
	t *testing.T
	// server is the stage's, but what it starts ends with the scenario.
	server  machine
	page    pagePlayer
	players map[string]player
	// said counts the lines of each player.
	said       int
	firstEpoch signalling.Epoch
}

// seat has new players join, and waits until they are on the direct path. So no scenario
// inherits a back-off, or a spent allowance of chat.
func (s *stage) seat(t *testing.T, browser *rig.Browser, number int) *match {
	t.Helper()
	m := &match{stage: s, t: t, server: machine{t, s.server.namespace}, firstEpoch: s.epoch(t)}
	t.Cleanup(m.mendNetwork)
	pageName, headlessName := fmt.Sprint("Page", number), fmt.Sprint("Headless", number)
	tab := browser.LendTab(t, smallWindow)
	tab.Economise()
	m.page = openPage(t, tab, s.roomLink(), pageName)
	bot, err := joinHeadless(t, s.host.code, headlessName)
	require.NoError(t, err)
	m.players = map[string]player{pageName: m.page, headlessName: bot}
	m.page.TakeMouse()
	m.awaitDirect()
	return m
}

// await waits until something holds for every player.
func (m *match) await(what string, holds func(name string, p player) bool) {
	m.t.Helper()
	for name, p := range m.players {
		if !rig.Within(patience, func() bool { return holds(name, p) }) {
			m.t.Fatalf("gave up waiting until %s %s: %+v, heard %q, ending %q", name, what, p.status(), p.heard(), p.ending())
		}
	}
}

func (m *match) awaitPath(paths ...string) {
	m.t.Helper()
	m.await("is on "+strings.Join(paths, " or "), func(_ string, p player) bool { return slices.Contains(paths, p.status().Path) })
}

// awaitDirect asks the link too, for a player names a path a moment longer than it works.
func (m *match) awaitDirect() {
	m.t.Helper()
	m.await("plays on the direct path alone", func(_ string, p player) bool {
		tcp, udp := m.link.Down.Bytes(tunlink.TCP), m.link.Down.Bytes(tunlink.UDP)
		m.awaitSnapshots()
		tcp, udp = m.link.Down.Bytes(tunlink.TCP)-tcp, m.link.Down.Bytes(tunlink.UDP)-udp
		return p.status().Path == "direct" && tcp < udp/10
	})
}

// awaitSnapshots waits for more than can be on their way already.
func (m *match) awaitSnapshots() {
	m.t.Helper()
	const count = 10
	due := map[string]int{}
	for name, p := range m.players {
		due[name] = p.status().Snapshots + count
	}
	m.await("gets snapshots", func(name string, p player) bool { return p.status().Snapshots >= due[name] })
}

// awaitPlay checks both channels in both directions.
func (m *match) awaitPlay() {
	m.t.Helper()
	m.awaitSnapshots()
	from := map[string]float64{}
	for name := range m.players {
		from[name] = m.host.leader.Sees(name).Yaw
	}
	m.await("is seen to turn", func(name string, p player) bool {
		p.turn()
		return m.host.leader.Sees(name).Yaw != from[name]
	})
	m.await("has heard every line", func(_ string, p player) bool { return len(p.heard()) >= m.said*len(m.players) })
}

// sayAfter has each player send their next line straight after a change, before they can know of it.
func (m *match) sayAfter(change func()) {
	m.t.Helper()
	m.said++
	require.LessOrEqual(m.t, m.said, mostLines)
	var sends []func()
	for name, p := range m.players {
		sends = append(sends, p.draft(chatLine(name, m.said)))
	}
	change()
	for _, send := range sends {
		send()
	}
}

func (m *match) say() {
	m.t.Helper()
	m.sayAfter(func() {})
}

func chatLine(name string, number int) string { return fmt.Sprintf("%s says %d", name, number) }

// assertUnbroken checks that each player has had one session with one host, and has heard
// every line once and in order.
func (m *match) assertUnbroken() {
	m.t.Helper()
	assert.Equal(m.t, m.firstEpoch, m.epoch(m.t), "the room's epoch")
	for listener, p := range m.players {
		assert.Zero(m.t, p.status().Resets, "%s's resets", listener)
		for speaker := range m.players {
			var want []string
			for n := range m.said {
				want = append(want, chatLine(speaker, n+1))
			}
			heard := slices.DeleteFunc(p.heard(), func(line string) bool { return !strings.HasPrefix(line, speaker) })
			assert.Equal(m.t, want, heard, "what %s heard of %s", listener, speaker)
		}
	}
}

// leave frees the seats for the next scenario.
func (m *match) leave() {
	m.t.Helper()
	for _, p := range m.players {
		p.leave()
	}
	rig.Until(m.t, "the players have left", func() bool {
		return !slices.ContainsFunc(m.host.leader.Players(), func(p rig.Player) bool { return m.players[p.Name] != nil })
	})
}
