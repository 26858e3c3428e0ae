package issuer

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

func TestDamagedKeyIsReplacedByOneThatLasts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	require.NoError(t, os.WriteFile(path, []byte("volley key 1"), 0o600))
	first := LoadKey(path, testkit.Quiet())
	assert.NotZero(t, first)
	assert.Equal(t, first, LoadKey(path, testkit.Quiet()))
	assert.FileExists(t, path+".unreadable")
}
