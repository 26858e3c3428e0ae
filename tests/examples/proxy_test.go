//go:build examples

package examples

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/scaffold"
	"github.com/volley-game/volley/tests/browser/rig"
)

// publish puts the repository in a module proxy in a folder, as a real one would hold it: with no
// build output, and without the examples, which are modules of their own.
func publish(t *testing.T, version string) (folder string) {
	t.Helper()
	root := rig.InRepository(t, ".")
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	for path := range strings.SplitSeq(run(t, root, "git", "ls-files", "--cached", "--others", "--exclude-standard", ":!examples"), "\n") {
		content, err := os.ReadFile(filepath.Join(root, path))
		require.NoError(t, err)
		file, err := files.Create(scaffold.Module + "@" + version + "/" + path)
		require.NoError(t, err)
		_, err = file.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, files.Close())
	modFile, err := os.ReadFile(filepath.Join(root, "go.mod"))
	require.NoError(t, err)
	folder = t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(folder, scaffold.Module, "@v"), fstest.MapFS{
		"list":            {Data: []byte(version + "\n")},
		version + ".info": {Data: []byte(`{"Version": "` + version + `"}`)},
		version + ".mod":  {Data: modFile},
		version + ".zip":  {Data: archive.Bytes()},
	}))
	return folder
}

func TestNewGameBuildsFromTheModuleCacheAndOutlivesItsHost(t *testing.T) {
	// Volley comes from the folder, and all else from this machine's own cache, which is left as it is.
	run(t, rig.InRepository(t, "examples/tag"), "go", "mod", "tidy", "-diff")
	downloaded := filepath.Join(run(t, ".", "go", "env", "GOMODCACHE"), "cache/download")
	t.Setenv("GOPROXY", "file://"+publish(t, "v0.1.0")+",file://"+downloaded)
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Cleanup(func() { assert.NoError(t, exec.Command("go", "clean", "-modcache").Run()) })

	// This name is also that of a generated module.
	folder := newGame(t, "Bridge")
	build(t, folder)
	assert.Contains(t, run(t, folder, "go", "mod", "verify"), "all modules verified", "the build writes nothing into the cache")

	fleet, ana := rig.StartFleet(t, "127.0.0.1"), launch(t)
	first := fleet.AddHost()
	code := fleet.CreateRoom(rig.Room{Game: "Bridge"})
	ana.Open(fleet.Link(code, "name=Ana"))
	id := ana.You().ID
	second := fleet.AddHost()
	ana.AwaitTicks(120)
	first.Stop()
	restored := second.RestoredAt(code)
	assert.Positive(t, restored)
	ana.AwaitTicks(60)
	assert.Equal(t, id, ana.You().ID)
	walksByKeys(t, ana, func() geom.Vec { return ana.You().Feet() })
}
