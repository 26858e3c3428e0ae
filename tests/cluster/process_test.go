// Package cluster restarts and kills the built volley command under headless players.
package cluster

import (
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

const secret = "a-secret"

func volley(t *testing.T, args ...string) *rig.Process {
	t.Helper()
	// Looking at the file also keeps go test from reusing the result of another build.
	require.FileExists(t, rig.Binary(t), "run make build first")
	return rig.Start(t, exec.Command(rig.Binary(t), args...))
}

// server is a process that serves the page.
type server struct {
	*rig.Server
	site testkit.Site
	args []string
}

func startServer(t *testing.T, args ...string) *server {
	t.Helper()
	s := &server{site: testkit.SiteAt(testkit.AnyPort), args: append(args, "--state-dir", t.TempDir())}
	s.start(t)
	return s
}

func startSignal(t *testing.T, flags ...string) *server {
	t.Helper()
	return startServer(t, append([]string{"signal", "--host-token", secret}, flags...)...)
}

// start keeps the address and the state folder of the last run.
func (s *server) start(t *testing.T) {
	t.Helper()
	process := volley(t, append(s.args, "--listen", s.site.URL.Host)...)
	s.site = testkit.SiteAt(process.Await(`Local +http://(\S+)\n`))
	s.Server = &rig.Server{Process: process, URL: s.site.URL.String()}
}

func (s *server) stateDir() string { return s.args[len(s.args)-1] }

func startHost(t *testing.T, name string, servers ...*server) *rig.Process {
	t.Helper()
	var urls []string
	for _, s := range servers {
		urls = append(urls, s.URL)
	}
	host := volley(t, "host", "--signal", strings.Join(urls, ","), "--host-token", secret, "--udp-listen", testkit.AnyPort, "--name", name)
	host.Await(`(ready for rooms)`)
	return host
}

func (s *server) createRoom(t *testing.T, request signalling.RoomRequest) string {
	t.Helper()
	request.Settings = signalling.Settings{Bots: new(0), Options: map[string]int{"hunters": 0}}
	created, err := signalling.CreateRoom(t.Context(), s.site.URL, request)
	require.NoError(t, err)
	return created.Code
}

// player counts how often a socket of its has been seated, and in how many sessions.
type player struct {
	*headless.Player
	seated, sessions atomic.Int32
}

func (s *server) join(t *testing.T, config headless.Config) *player {
	t.Helper()
	p := &player{}
	config.Games = catalog.Games()
	var last session.ID
	config.Overhear = func(m signalling.Message) {
		if m.Type != signalling.Seated {
			return
		}
		if m.Session != last {
			last = m.Session
			p.sessions.Add(1)
		}
		p.seated.Add(1)
	}
	var err error
	p.Player, err = s.site.TryJoin(t, config)
	require.NoError(t, err)
	return p
}

// undisturbed checks that players go on in their first session, on the same host, while something happens.
func undisturbed(t *testing.T, players []*player, during func()) {
	t.Helper()
	epoch := players[0].Epoch()
	during()
	for _, p := range players {
		testkit.PlaysOn(t, p.Player)
		assert.Equal(t, epoch, p.Epoch())
		assert.EqualValues(t, 1, p.sessions.Load())
	}
}

func untilSeatedAgain(t *testing.T, p *player, before int32) {
	t.Helper()
	testkit.Until(t, "the player has a socket again", func() bool { return p.seated.Load() > before })
}
