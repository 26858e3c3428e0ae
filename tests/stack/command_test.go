// Package stack tests the volley command whole: real sockets on loopback, the real
// games, and headless players.
package stack

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
)

// calm is a room in which nothing happens but what the test does.
const calm = `{"bots":0,"seed":1,"options":{"hunters":0}}`

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func transports() []headless.Transport {
	return []headless.Transport{headless.Direct, headless.RelayUDP, headless.RelayTCP, headless.WebSocket}
}

// terminal holds all that a command has printed.
type terminal struct {
	mu   sync.Mutex
	text strings.Builder
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.text.Write(p)
}

func (term *terminal) String() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.text.String()
}

// await returns the first group of a pattern, once that has been printed.
func (term *terminal) await(t *testing.T, pattern string) string {
	t.Helper()
	var match []string
	testkit.Until(t, pattern+" is printed", func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(term.String())
		return match != nil
	})
	return match[1]
}

// command is a volley command that runs until it is stopped or its test ends.
type command struct {
	terminal
	stop func()
}

func launch(t *testing.T, args ...string) *command {
	t.Helper()
	c := &command{}
	c.stop = testkit.Run(t, func(ctx context.Context) error {
		if code := volley.Run(ctx, args, &c.terminal, &c.terminal); code != 0 {
			return fmt.Errorf("exit code %d after:\n%s", code, &c.terminal)
		}
		return nil
	})
	return c
}

// server is a command that serves the page.
type server struct {
	*command
	testkit.Site
}

func launchServer(t *testing.T, args ...string) server {
	t.Helper()
	c := launch(t, append(args, "--listen", testkit.AnyPort, "--state-dir", t.TempDir())...)
	return server{c, testkit.SiteAt(c.await(t, `Local +http://(\S+)\n`))}
}

func serveFlags() []string {
	return []string{"--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort}
}

func serve(t *testing.T, flags ...string) server {
	t.Helper()
	s := launchServer(t, append(serveFlags(), flags...)...)
	s.await(t, `(ready for rooms)`)
	return s
}

func (s server) try(t *testing.T, config headless.Config) (*headless.Player, error) {
	t.Helper()
	config.Games = catalog.Games()
	return s.TryJoin(t, config)
}

func (s server) join(t *testing.T, config headless.Config) *headless.Player {
	t.Helper()
	player, err := s.try(t, config)
	require.NoError(t, err)
	return player
}
