package signal

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// withGraces has the real graces, and time that passes only by a test's own steps.
func withGraces(s *Server) {
	l, usual := &s.limits, defaultLimits()
	l.FrozenAfter, l.MajorityGrace, l.HostGrace, l.LongestGrace = usual.FrozenAfter, usual.MajorityGrace, usual.HostGrace, usual.LongestGrace
	l.tickEvery = time.Hour
}

// match is a room with players on one host, and a spare host beside it.
type match struct {
	*fixture
	t           *testing.T
	code        string
	host, spare *fakeHost
	players     []*testkit.Socket
}

func startMatch(t *testing.T, players int, adjust ...func(*Server)) *match {
	t.Helper()
	f := start(t, Config{}, append([]func(*Server){withGraces}, adjust...)...)
	m := &match{fixture: f, t: t, host: f.host(t, "attic")}
	m.code = m.host.room(t, "")
	for range players {
		player, _, _ := m.host.admit(t, m.code, testkit.Join())
		m.players = append(m.players, player)
	}
	m.host.reportPlayers(t, m.code, players, players)
	m.spare = f.host(t, "cellar")
	return m
}

// sendReport has a player report, and waits until the server has weighed that.
func sendReport(t *testing.T, player *testkit.Socket, report signalling.Type) {
	t.Helper()
	player.Send(signalling.Message{Type: report})
	testkit.Until(t, "the report is noted", func() bool { return testkit.Await(t, player.Messages).Type == signalling.Noted })
}

// keepReporting lets time pass, while each of the first players repeats its report.
func (m *match) keepReporting(span time.Duration, reports ...signalling.Type) {
	step := defaultLimits().tickEvery
	for ; span > 0 && m.stays(); span -= step {
		for i, report := range reports {
			sendReport(m.t, m.players[i], report)
		}
		m.server.directory.Tick(step)
	}
}

func (m *match) loseHostsSocket() {
	m.host.Hangup()
	m.metrics.Until(m.t, "signal_hosts", "", 1)
}

func (m *match) stays() bool { return m.server.directory.Find(m.code).Epoch == 1 }

func TestRoomWhosePlayersHearTheirHostStaysUntilItIsBack(t *testing.T) {
	m := startMatch(t, 2)
	m.loseHostsSocket()
	m.players[0].Expect(t, signalling.Ask)
	m.keepReporting(15*time.Second, signalling.Hearing, signalling.Silence)
	require.True(t, m.stays())

	back := m.dialHost(t, hello("attic", m.host.opened[m.code]))
	assert.Equal(t, []string{m.code}, back.Expect(t, signalling.Welcome).Rooms)
	back.admitAll(t, 2)
	for _, player := range m.players {
		assert.EqualValues(t, 1, expectNext(t, player, signalling.Seated).Epoch)
	}
}

func TestRoomWhoseHostsSocketGoesQuietStaysWhileItsPlayersHearIt(t *testing.T) {
	m := startMatch(t, 1, func(s *Server) { s.limits.NodeSilence = defaultLimits().NodeSilence })
	for i := range 50 {
		m.spare.heartbeat(t, "cellar", float64(i+1)/100)
		m.keepReporting(time.Second/4, signalling.Hearing)
	}
	require.True(t, m.stays())
	m.keepReporting(time.Second/4, signalling.Silence)
	assert.False(t, m.stays())
}

func TestRoomWhosePlayersHaveAllLostItMovesWithNoTimePassing(t *testing.T) {
	m := startMatch(t, 3)
	m.loseHostsSocket()
	for _, player := range m.players {
		require.True(t, m.stays())
		sendReport(t, player, signalling.Silence)
	}
	assert.EqualValues(t, 2, m.spare.Expect(t, signalling.Open).Epoch)
}

func TestWeakerEvidenceGivesTheHostLongerToComeBack(t *testing.T) {
	l := defaultLimits()
	for name, c := range map[string]struct {
		reports []signalling.Type
		grace   time.Duration
	}{
		"most have lost it, and one does not say":  {[]signalling.Type{signalling.Silence, signalling.Silence}, l.MajorityGrace},
		"one has lost it, and the rest do not say": {[]signalling.Type{signalling.Silence}, l.HostGrace},
		"nobody says":                         {nil, l.LongestGrace},
		"most have lost it, and one hears it": {[]signalling.Type{signalling.Hearing, signalling.Silence, signalling.Silence}, l.LongestGrace},
	} {
		t.Run(name, func(t *testing.T) {
			m := startMatch(t, 3)
			m.loseHostsSocket()
			m.keepReporting(c.grace-l.tickEvery, c.reports...)
			require.True(t, m.stays())
			m.keepReporting(l.tickEvery, c.reports...)
			assert.False(t, m.stays())
		})
	}
}

func TestFrozenHostLosesARoomOnlyWhenAllItsPlayersAndTheServerHearNothing(t *testing.T) {
	m := startMatch(t, 2)
	m.keepReporting(10*time.Second, signalling.Silence)
	require.True(t, m.stays(), "one player's word")

	for players := range 8 {
		m.keepReporting(time.Second, signalling.Silence, signalling.Silence)
		m.host.reportPlayers(t, m.code, 1+players%2, 2)
	}
	require.True(t, m.stays(), "the host speaks of the room, so the fault is in the players' links")

	m.keepReporting(1250*time.Millisecond, signalling.Silence, signalling.Silence)
	assert.False(t, m.stays())
}

func TestSomebodyWhoHasNoSessionWithTheHostCannotReportOnIt(t *testing.T) {
	m := startMatch(t, 1)
	stranger := testkit.Join()
	stranger.Epoch = 1
	liar := m.join(t, m.code, stranger)
	m.host.Expect(t, signalling.Join)
	m.loseHostsSocket()
	sendReport(t, liar, signalling.Hearing)
	sendReport(t, m.players[0], signalling.Silence)
	assert.False(t, m.stays())
}

func TestPlayersOnAnotherServerAreAskedAndBelieved(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	east, west := start(t, Config{NATS: bus.URL}, withGraces), start(t, Config{NATS: bus.URL}, withGraces)
	east.untilPeers(t, 1)
	west.untilPeers(t, 1)
	attic := east.host(t, "attic")
	code := attic.room(t, "")
	player, _, _ := attic.through(west).admit(t, code, testkit.Join())
	attic.reportPlayers(t, code, 1, 1)
	cellar := east.host(t, "cellar")
	attic.Hangup()
	testkit.Until(t, "the loss is known", func() bool { return west.server.directory.Find(code).Phase == record.Lost })
	west.advance(0)
	player.Expect(t, signalling.Ask)
	sendReport(t, player, signalling.Silence)
	assert.EqualValues(t, 2, cellar.Expect(t, signalling.Open).Epoch)
}

func TestMatchesOfALostHostTakeThePlacesOfIdleRoomsWhichThenWait(t *testing.T) {
	f := start(t, Config{})
	attic, cellar := f.host(t, "attic"), f.host(t, "cellar")
	var matches, idle []string
	attic.room(t, `{"host":"attic"}`)
	for range 2 {
		code := attic.room(t, `{"host":"attic"}`)
		attic.reportPlayers(t, code, 2, 2)
		matches = append(matches, code)
	}
	for range 3 {
		idle = append(idle, cellar.room(t, `{"host":"cellar"}`))
	}
	cellar.reportPlayers(t, idle[0], 1, 1)
	cellar.reportPlayers(t, idle[0], 0, 1)
	attic.Hangup()

	var closed, opened []string
	for range matches {
		closed = append(closed, cellar.Expect(t, signalling.Close).Room)
		opened = append(opened, cellar.Expect(t, signalling.Open).Room)
	}
	assert.ElementsMatch(t, matches, opened)
	assert.ElementsMatch(t, idle[1:], closed, "a room with a seat held goes last")

	shed := f.host(t, "shed")
	var housed []string
	for range 3 {
		housed = append(housed, shed.Expect(t, signalling.Open).Room)
	}
	assert.Subset(t, housed, idle[1:])
}

func TestMatchesGetTheFirstFreePlaces(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	attic.room(t, "")
	code := attic.room(t, "")
	attic.room(t, "")
	attic.reportPlayers(t, code, 1, 1)
	attic.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	assert.Equal(t, code, f.host(t, "cellar").Expect(t, signalling.Open).Room)
}
