package cli

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/web"
)

var volley = Program{Name: "volley", Games: catalog.Games(), Page: web.Page()}

func TestEachProgramHasAStateFolderOfItsOwn(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	for name, want := range map[string]string{"volley": "volley", "my-tag": "volley-my-tag"} {
		folder, err := new(stateFlags).stateDir(Program{Name: name})
		require.NoError(t, err)
		assert.Equal(t, want, filepath.Base(folder))
	}
}
