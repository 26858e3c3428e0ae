package scaffold

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "copy examples/tag into the template")

// sourceIn is the files of a game's folder, but for its module's and what a build has made.
func sourceIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{".volley", "bin"}, path):
			return fs.SkipDir
		case entry.IsDir() || path == "go.mod" || path == "go.sum" || strings.HasPrefix(path, "dist/") && path != "dist/.keep":
			return nil
		}
		text, err := os.ReadFile(filepath.Join(folder, path))
		files[path] = string(text)
		return err
	}))
	return files
}

func TestTemplateIsTheTagExample(t *testing.T) {
	example := sourceIn(t, "../../examples/tag")
	if *update {
		files := fstest.MapFS{}
		for path, text := range example {
			files[path] = &fstest.MapFile{Data: []byte(text)}
		}
		require.NoError(t, os.RemoveAll("_template"))
		require.NoError(t, os.CopyFS("_template", files))
	}
	assert.Equal(t, example, sourceIn(t, "_template"), "run go generate ./internal/scaffold")
}

func TestNewGameIsShortAllGoAndUnderItsOwnName(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, writeFiles(folder, "My_game-2", "example.com/My_game-2"))
	files, lines := sourceIn(t, folder), 0
	for path, text := range files {
		assert.NotContains(t, []string{".ts", ".tsx", ".js"}, filepath.Ext(path))
		assert.NotRegexp(t, `["/]tag["/]|:= tag|bin/tag`, text, path)
		if filepath.Ext(path) == ".go" {
			lines += strings.Count(text, "\n")
		}
	}
	assert.LessOrEqual(t, lines, 150)
	assert.Contains(t, files["rules/rules.go"], `Name: "My_game-2"`)
}

func TestRefusalSaysWhyAndChangesNothing(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	parent := t.TempDir()
	kept := filepath.Join(parent, "taken", "notes.txt")
	require.NoError(t, os.CopyFS(parent, fstest.MapFS{"taken/notes.txt": {}}))
	for _, c := range []struct {
		name   string
		volley Volley
		want   string
	}{
		{"my tag", Volley{}, "cannot be called"},
		{"taken", Volley{}, "is there already"},
		{"fine", Volley{Checkout: parent}, "is not a checkout of Volley"},
		{"fine", Volley{Version: "v0.0.999"}, "add --volley PATH"},
	} {
		require.ErrorContains(t, Write(t.Context(), filepath.Join(parent, c.name), c.volley), c.want)
		left, err := os.ReadDir(parent)
		require.NoError(t, err)
		assert.Len(t, left, 1)
		assert.FileExists(t, kept)
	}
}
