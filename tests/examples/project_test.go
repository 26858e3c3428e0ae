//go:build examples

package examples

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

func run(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = folder
	said, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s wrote:\n%s", cmd, said)
	return strings.TrimSpace(string(said))
}

// newGame runs `volley new`, in a folder with a space in its name, and returns the game's own.
func newGame(t *testing.T, name string, flags ...string) string {
	t.Helper()
	parent := filepath.Join(t.TempDir(), "my games")
	require.NoError(t, os.Mkdir(parent, 0o755))
	run(t, parent, rig.Binary(t), append([]string{"new", name}, flags...)...)
	return filepath.Join(parent, name)
}

// build makes a game's binary, which the rig then runs in place of volley.
func build(t *testing.T, folder string) {
	t.Helper()
	run(t, folder, "make", "build")
	t.Setenv("VOLLEY_BINARY", filepath.Join(folder, "bin", filepath.Base(folder)))
}

func edit(t *testing.T, file, old, replacement string) {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Contains(t, string(text), old)
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(string(text), old, replacement, 1)), 0o644))
}

func launch(t *testing.T) *rig.Browser {
	t.Helper()
	return rig.Launch(t, rig.Window{Width: 640, Height: 360})
}

// walksByKeys holds each of W, A, S and D until the player has gone a metre that way, as a watcher sees it.
func walksByKeys(t *testing.T, b *rig.Browser, feet func() geom.Vec) {
	t.Helper()
	for _, step := range []struct {
		key string
		way geom.Vec
	}{{"KeyW", geom.V(0, 0, -1)}, {"KeyS", geom.V(0, 0, 1)}, {"KeyA", geom.V(-1, 0, 0)}, {"KeyD", geom.V(1, 0, 0)}} {
		from := feet()
		b.KeyDown(step.key)
		rig.Until(t, step.key+" walks", func() bool { return feet().Sub(from).Dot(step.way) > 1 })
		b.KeyUp(step.key)
	}
}
