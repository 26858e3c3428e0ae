//go:build unix

package failover

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

// match is a room on one host with a spare beside it, and a player on each kind of path.
type match struct {
	code        string
	host, spare *rig.Process
	players     []*rig.Marksman
}

func startMatch(t *testing.T) match {
	t.Helper()
	fleet := rig.StartFleet(t, "127.0.0.1")
	m := match{host: fleet.AddHost(), code: fleet.CreateRoom(rig.TargetRoom()), spare: fleet.AddHost()}
	for _, transport := range []headless.Transport{headless.Direct, headless.RelayUDP, headless.WebSocket} {
		m.players = append(m.players, fleet.Marksman(m.code, transport))
	}
	// Everyone gets the points of the levels that this one clears.
	fleet.Marksman(m.code, headless.Direct).Hunt()
	for _, player := range m.players {
		testkit.Until(t, "a level's points are scored", func() bool { return testkit.Self(t, player.Player).Score.Score > 0 })
	}
	return m
}

// survives does something to the host, and checks that all is kept but the last ticks.
func (m match) survives(t *testing.T, signal syscall.Signal, mayLose game.Tick) {
	t.Helper()
	var before []client.Member
	for _, player := range m.players {
		before = append(before, testkit.Self(t, player.Player))
	}
	level, tick := m.players[0].Level(), m.players[0].Stats().Tick
	testkit.Until(t, "the match goes on", func() bool { return m.players[0].Stats().Tick >= tick+mayLose })
	m.host.Signal(signal)

	assert.GreaterOrEqual(t, m.spare.RestoredAt(m.code), int(tick))
	for i, player := range m.players {
		testkit.Until(t, "the player follows", func() bool {
			require.NoError(t, player.Err())
			return player.Epoch() == signalling.Epoch(2)
		})
		testkit.PlaysOn(t, player.Player)
		was, is := before[i], testkit.Self(t, player.Player)
		assert.Equal(t, []any{was.ID, was.Player, was.Team, was.Name, was.Leader}, []any{is.ID, is.Player, is.Team, is.Name, is.Leader})
		assert.GreaterOrEqual(t, is.Score.Score, was.Score.Score)
		assert.GreaterOrEqual(t, player.Level(), level)
		assert.Len(t, player.Members(), len(m.players)+1)
	}
}

func TestMatchOutlivesAHostThatIsKilled(t *testing.T) {
	t.Parallel()
	startMatch(t).survives(t, syscall.SIGKILL, game.Second)
}

func TestMatchOutlivesAHostThatFreezesWhichGivesItUpOnThawing(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.survives(t, syscall.SIGSTOP, game.Second)
	m.host.Signal(syscall.SIGCONT)
	assert.Equal(t, "moved", m.host.Await(`room closed" .* reason=(\w+)`))
	for _, player := range m.players {
		testkit.PlaysOn(t, player.Player)
		assert.EqualValues(t, 2, player.Epoch())
	}
}

func TestHostThatIsToldToStopHandsOverEveryTickAndExits(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.survives(t, syscall.SIGTERM, 0)
	assert.Zero(t, m.host.ExitCode())
	assert.NotContains(t, m.host.Output(), "WARN")
}

func TestSecondSignalEndsADrainThatIsWaiting(t *testing.T) {
	t.Parallel()
	fleet := rig.StartFleet(t, "127.0.0.1")
	host := fleet.AddHost()
	fleet.CreateRoom(rig.TargetRoom())
	fleet.Freeze()
	host.Signal(syscall.SIGTERM)
	host.Await(`(handing rooms over)`)
	host.Signal(syscall.SIGTERM)
	assert.Equal(t, -1, host.ExitCode())
}
