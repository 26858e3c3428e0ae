package gen

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/game/kit"
)

func kitGame(name string) game.Game {
	type Player struct{ kit.Body }
	return kit.New(kit.Rules[Player, struct{}]{Name: name, Move: func(*Player, kit.Input) kit.Intent { return kit.Intent{} }})
}

func TestGameGetsItsOwnViewOrElseTheDefault(t *testing.T) {
	root := t.TempDir()
	out, views := filepath.Join(root, "generated"), filepath.Join(root, "web")
	require.NoError(t, os.CopyFS(views, fstest.MapFS{"drawn/index.ts": {}}))
	require.NoError(t, generate(out, []Source{{kitGame("drawn"), views}, {kitGame("catalog"), views}}))

	cards, err := os.ReadFile(filepath.Join(out, "cards.ts"))
	require.NoError(t, err)
	assert.Contains(t, string(cards), `import("./../web/drawn/index")`)
	assert.Contains(t, string(cards), `import("./catalog.game.index")`, "a game's name displaces no shared module")

	require.ErrorContains(t, generate(out, []Source{{toy.New("toy", 2, 0), views}}), "has no default view")
	require.ErrorContains(t, generate(out, []Source{{kitGame("a"), views}, {kitGame("A"), views}}), "two games are called")
	require.ErrorContains(t, generate(out, []Source{{kitGame("my tag"), views}}), "cannot be called")
}
