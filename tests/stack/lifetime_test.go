package stack

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
)

func TestTwoHundredJoinsAndLeavesLeakNoGoroutine(t *testing.T) {
	s := serve(t)
	code := s.Create(t, calm)
	stayer := s.join(t, headless.Config{Room: code, Transport: headless.WebSocket})
	running := goleak.IgnoreCurrent()

	// One seat is dropped and taken again; the others are given up.
	held := headless.NewToken()
	for i := range 200 {
		config := headless.Config{Room: code, Transport: transports()[i%len(transports())]}
		if i%3 == 0 {
			config.Token = held
			s.join(t, config).Drop()
		} else {
			s.join(t, config).Leave()
		}
	}
	s.UntilPresent(t, code, 1)
	testkit.PlaysOn(t, stayer)
	settles(t, running)
}

// settles waits for every goroutine that is not ignored to end.
func settles(t *testing.T, ignored goleak.Option) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	err := goleak.Find(ignored)
	for err != nil && ctx.Err() == nil {
		err = goleak.Find(ignored)
	}
	require.NoError(t, err)
}

// awaitsTheNextHost checks that a player has been let go, and not told that the room has ended.
func awaitsTheNextHost(t *testing.T, player *headless.Player) {
	t.Helper()
	testkit.Until(t, "the player is let go", func() bool { return player.Path() == "" })
	require.NoError(t, player.Err())
	player.Drop()
}

func TestStoppingTellsEveryPlayerAndLeavesNothingRunning(t *testing.T) {
	running := goleak.IgnoreCurrent()
	s := serve(t)
	code := s.Create(t, calm)
	var players []*headless.Player
	for _, transport := range transports() {
		players = append(players, s.join(t, headless.Config{Room: code, Transport: transport}))
	}
	s.stop()
	for _, player := range players {
		awaitsTheNextHost(t, player)
	}
	assert.NotRegexp(t, "WARN|ERROR", s.String())
	settles(t, running)
}

func TestCtrlCStopsTheProgramCleanly(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "volley")
	// Built as make builds it, it comes from the cache.
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-o", binary, "../..")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))

	c := &command{}
	program := exec.CommandContext(t.Context(), binary, serveFlags()...)
	program.Env = []string{"VOLLEY_LISTEN=" + testkit.AnyPort}
	program.Dir, program.Stdout, program.Stderr = t.TempDir(), c, c
	require.NoError(t, program.Start())
	exited := make(chan error, 1)
	go func() { exited <- program.Wait() }()
	s := server{c, testkit.SiteAt(c.await(t, `Local +http://(\S+)\n`))}
	s.await(t, `(ready for rooms)`)
	player := s.join(t, headless.Config{Room: s.Create(t, calm)})

	require.NoError(t, program.Process.Signal(os.Interrupt))
	require.NoError(t, testkit.Await(t, exited), c)
	awaitsTheNextHost(t, player)
}
