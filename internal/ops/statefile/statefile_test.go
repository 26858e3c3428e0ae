package statefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func scores(t *testing.T) File {
	t.Helper()
	return File{Path: filepath.Join(t.TempDir(), "state", "scores"), Kind: "scores", Version: 1, MaxSize: 200}
}

func read(t *testing.T, file File) string {
	t.Helper()
	content, err := file.Read()
	require.NoError(t, err)
	return string(content)
}

func TestReplaceKeepsTheFileBeforeAndCreateKeepsTheFirst(t *testing.T) {
	file := scores(t)
	require.NoError(t, file.Create([]byte("one")))
	require.NoError(t, file.Create([]byte("two")))
	require.NoError(t, file.Replace([]byte("three")))
	assert.Equal(t, []string{"three", "one"}, []string{read(t, file), read(t, file.Previous())})
	left, err := os.ReadDir(filepath.Dir(file.Path))
	require.NoError(t, err)
	assert.Len(t, left, 2)
}

func TestAnyChangedOrMissingByteIsRefused(t *testing.T) {
	file := scores(t)
	require.NoError(t, file.Replace([]byte("Ana 3")))
	whole, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	for i := range whole {
		flipped := append([]byte(nil), whole...)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, whole[:i]} {
			require.NoError(t, os.WriteFile(file.Path, damaged, 0o600))
			_, err := file.Read()
			require.ErrorContains(t, err, file.Path+" is damaged")
		}
	}
}

func TestCopyThroughAnEditorStillOpens(t *testing.T) {
	file := scores(t)
	require.NoError(t, file.Replace([]byte("Ana 3")))
	whole, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file.Path, []byte(strings.ReplaceAll(string(whole)+"\n\n", "\n", " \r\n")), 0o600))
	assert.Equal(t, "Ana 3", read(t, file))
}

func TestFileOfALaterReleaseIsNamedAsThat(t *testing.T) {
	file := scores(t)
	later := file
	later.Version++
	require.NoError(t, later.Replace(nil))
	_, err := file.Read()
	assert.ErrorContains(t, err, "a later release")
}
