// Package determinism_test shows that the simulation gives the same bits wherever
// it is built to run.
package determinism_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/cpu"

	// The replay is built apart, so this import is what tells go test's cache of a change.
	_ "github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/shrink"
)

// ticks is how long each game is played.
func ticks() string {
	if os.Getenv("VOLLEY_LONG") == "1" {
		return "100000"
	}
	return "10000"
}

// runWASI runs a module in Node, whose engine is Chromium's.
const runWASI = `
const [file, ...args] = process.argv.slice(1);
const wasi = new (require("node:wasi").WASI)({ version: "preview1", args: ["replay", ...args] });
WebAssembly.instantiate(require("node:fs").readFileSync(file), wasi.getImportObject())
	.then(({ instance }) => { process.exitCode = wasi.start(instance); });`

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	require.NoError(t, err, "%s: %s", name, &stderr)
	return string(out)
}

func build(t *testing.T, env ...string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "replay.exe")
	run(t, append(env, "CGO_ENABLED=0"), "go", "build", "-o", binary, "./replay")
	return binary
}

// buildAsCore builds the replay to WebAssembly, and shrinks it as the page's build does a core.
func buildAsCore(t *testing.T) string {
	t.Helper()
	binary := build(t, "GOOS=wasip1", "GOARCH=wasm")
	linked, err := os.ReadFile(binary)
	require.NoError(t, err)
	if shrunk, err := shrink.Module(linked); !errors.Is(err, shrink.ErrUnknownGo) {
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(binary, shrunk, 0o644))
	}
	return binary
}

func TestSameInputsGiveTheSameStateOnEveryTarget(t *testing.T) {
	want := run(t, nil, build(t, "GOAMD64=v1"), "-ticks", ticks())
	t.Log(want)
	require.Regexp(t, `^paintball arena tick `+ticks()+` score [1-9]\d{4,} state`, want, "the match is a lively one")

	got := run(t, nil, "node", "--no-warnings", "-e", runWASI, buildAsCore(t), "-ticks", ticks())
	assert.Equal(t, want, got, "WebAssembly")

	// Other processors have just run their own build. The next test covers what they cannot run.
	if runtime.GOARCH == "amd64" && cpu.X86.HasFMA && cpu.X86.HasAVX2 {
		assert.Equal(t, want, run(t, nil, build(t, "GOAMD64=v3"), "-ticks", ticks()), "amd64 v3")
	}
}

func TestSimulationHasNoFusedMultiplyAdd(t *testing.T) {
	fused := regexp.MustCompile(`(?m)^.*\bV?FN?M(ADD|SUB)\w*\b.*$`)
	binary := build(t, "GOOS=linux", "GOARCH=arm64")
	listing := func(symbols string) string { return run(t, nil, "go", "tool", "objdump", "-s", symbols, binary) }

	simulation := listing(`volley/game[./]`)
	require.Contains(t, simulation, "FMULD", "the listing holds the simulation's arithmetic")
	assert.Empty(t, fused.FindAllString(simulation, -1))
	assert.Regexp(t, fused, listing(`^(runtime|math)\.`), "the pattern finds the fused instructions of other code")
}
