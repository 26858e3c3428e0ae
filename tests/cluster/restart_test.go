package cluster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

func TestRestartOfSignallingStopsNoMatchAndKeepsTheCode(t *testing.T) {
	relay := volley(t, "turn", "--turn-listen", testkit.AnyPort, "--turn-secret", secret, "--allow-private", "127.0.0.1")
	s := startSignal(t, "--turn-secret", secret, "--turn-url", relay.Await(`--turn-url '(.*)'`))
	startHost(t, "attic", s)
	code := s.createRoom(t, signalling.RoomRequest{Password: "plum", Public: true})
	// A free host must not be given the room meanwhile.
	startHost(t, "cellar", s)
	var players []*player
	for _, transport := range []headless.Transport{headless.Direct, headless.RelayUDP} {
		players = append(players, s.join(t, headless.Config{Room: code, Password: "plum", Transport: transport}))
	}

	for _, stop := range []func(){
		func() { assert.Zero(t, s.Terminate()) },
		func() {
			// With no saved rooms, only the host's grant can bring this one back.
			s.Stop()
			saved, err := filepath.Glob(filepath.Join(s.stateDir(), "rooms*"))
			require.NoError(t, err)
			for _, path := range saved {
				require.NoError(t, os.Remove(path))
			}
		},
	} {
		undisturbed(t, players, func() {
			stop()
			testkit.PlaysOn(t, players[0].Player)
			before := []int32{players[0].seated.Load(), players[1].seated.Load()}
			s.start(t)
			for i, p := range players {
				untilSeatedAgain(t, p, before[i])
			}
		})
	}

	_, err := s.site.TryJoin(t, headless.Config{Room: code})
	require.ErrorContains(t, err, "needs a password")
	late := s.join(t, headless.Config{Room: code, Password: "plum"})
	testkit.Until(t, "the newcomer sees the others", func() bool { return len(late.Members()) == 3 })
	assert.Equal(t, "attic", s.site.Room(t, code)["host"])
	assert.EqualValues(t, 1, late.Epoch())
}

func TestServeHandsItsRoomsToAHostFromAfarWhichBringsThemBack(t *testing.T) {
	s := startServer(t, "serve", "--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort, "--host-token", secret, "--name", "built-in")
	startHost(t, "attic", s)
	code := s.createRoom(t, signalling.RoomRequest{Host: "built-in"})
	ana := s.join(t, headless.Config{Room: code})
	seat := testkit.Self(t, ana.Player).ID
	require.Zero(t, s.Terminate())
	s.start(t)
	testkit.Until(t, "the room goes on", func() bool { return ana.Epoch() > 1 })
	assert.Equal(t, seat, testkit.Self(t, ana.Player).ID)
	assert.Equal(t, "attic", s.site.Room(t, code)["host"])
}

func TestServeKeepsLinksAndScoresOverARestartEvenWithADamagedFile(t *testing.T) {
	s := startServer(t, "serve", "--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort)
	code := s.CreateRoom(rig.TargetRoom())
	marksman := s.Marksman(code, headless.Direct)
	marksman.Hunt()
	testkit.Until(t, "the player scores", func() bool { return marksman.Level() > 1 && testkit.Self(t, marksman.Player).Score.Score != 0 })
	marksman.Drop()
	// In the same seat, she now stands still and keeps her score.
	ana := s.join(t, headless.Config{Room: code, Token: marksman.Token()})
	testkit.PlaysOn(t, ana.Player)
	before := testkit.Self(t, ana.Player)
	require.NotZero(t, before.Score.Score)

	for i, meanwhile := range []func(){
		func() {},
		func() { require.NoError(t, os.Truncate(filepath.Join(s.stateDir(), "rooms"), 200)) },
	} {
		require.Zero(t, s.Terminate())
		meanwhile()
		s.start(t)
		testkit.Until(t, "the player is back", func() bool { return int(ana.sessions.Load()) > i+1 })
		testkit.PlaysOn(t, ana.Player)
		after := testkit.Self(t, ana.Player)
		assert.Equal(t, before.ID, after.ID)
		assert.Equal(t, before.Score.Score, after.Score.Score)
		assert.Equal(t, code, s.site.Room(t, code)["code"])
	}
	assert.Contains(t, s.Output(), "rooms is damaged")
}

func TestEachCrashOfServeGivesItsRoomsAnEpochThatNoneHasHad(t *testing.T) {
	s := startServer(t, "serve", "--udp-listen", freeUDPPort(t), "--turn-listen", testkit.AnyPort)
	code := s.createRoom(t, signalling.RoomRequest{})
	ana := s.join(t, headless.Config{Room: code})
	testkit.Until(t, "the room is saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(s.stateDir(), "rooms"))
		return strings.Contains(string(saved), "checkpoints")
	})
	for range 3 {
		epoch, sessions := ana.Epoch(), ana.sessions.Load()
		s.Stop()
		s.start(t)
		testkit.Until(t, "the player is back", func() bool { return ana.sessions.Load() > sessions })
		testkit.PlaysOn(t, ana.Player)
		assert.Greater(t, ana.Epoch(), epoch)
	}
}

// freeUDPPort is an address that a server can have again after a restart.
func freeUDPPort(t *testing.T) string {
	t.Helper()
	conn := testkit.UDP(t)
	defer conn.Close()
	return conn.LocalAddr().String()
}
