package shrink

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// runCore starts a module as the page does, and calls its export.
const runCore = `
const wasi = new (require("node:wasi").WASI)({ version: "preview1" });
WebAssembly.instantiate(require("node:fs").readFileSync(process.argv[1]), wasi.getImportObject())
	.then(({ instance }) => { wasi.initialize(instance); instance.exports.workOut(); });`

func link(t *testing.T) []byte {
	t.Helper()
	// This is what tells go test's cache of a change to the source.
	require.FileExists(t, "testdata/workout/main.go")
	file := filepath.Join(t.TempDir(), "workout.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-buildmode=c-shared", "-ldflags=-s -w", "-o", file, "./testdata/workout")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0")
	said, err := build.CombinedOutput()
	require.NoError(t, err, "%s", said)
	linked, err := os.ReadFile(file)
	require.NoError(t, err)
	return linked
}

// workOut returns what the workout prints before its last panic, and that panic's traceback.
func workOut(t *testing.T, module []byte) (results, traceback string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "core.wasm")
	require.NoError(t, os.WriteFile(file, module, 0o644))
	said, err := exec.CommandContext(t.Context(), "node", "--no-warnings", "-e", runCore, file).CombinedOutput()
	require.Error(t, err, "%s", said)
	results, traceback, _ = strings.Cut(string(said), "panic: ")
	return results, traceback
}

func gzipped(t *testing.T, module []byte) int {
	t.Helper()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(module)
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	return packed.Len()
}

func TestAShrunkCore(t *testing.T) {
	linked := link(t)
	shrunk, err := Module(linked)
	require.NoError(t, err)
	want, _ := workOut(t, linked)
	got, traceback := workOut(t, shrunk)

	t.Run("collects, grows its stacks and recovers as before", func(t *testing.T) {
		assert.Contains(t, want, "done")
		assert.Equal(t, want, got)
	})
	t.Run("says what panicked and where", func(t *testing.T) {
		assert.Regexp(t, `(?s)^runtime error: index out of range \[7\] with length 3\n.*main\.outOfRange\(.*main\.workOut\(`, traceback)
	})
	t.Run("is at least a quarter smaller to download", func(t *testing.T) {
		assert.Less(t, gzipped(t, shrunk), gzipped(t, linked)*3/4)
	})
}

func TestACoreOfAnotherLayoutIsRefused(t *testing.T) {
	linked := link(t)
	m, err := readModule(linked)
	require.NoError(t, err)
	replaced := func(old, with string) []byte { return bytes.ReplaceAll(m.encode(), []byte(old), []byte(with)) }

	_, err = Module(replaced(KnownGo, "go1.99"))
	require.ErrorIs(t, err, ErrUnknownGo)
	_, err = Module(replaced(tableMagic, "\xf2"+tableMagic[1:]))
	require.ErrorIs(t, err, errLayout)
}
