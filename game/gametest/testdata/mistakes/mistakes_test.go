package mistakes

import (
	"testing"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/clock"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/global"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/index"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/maporder"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/product"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/unpredicted"
	"github.com/volley-game/volley/game/gametest/testdata/mistakes/unsaved"
)

func TestClock(t *testing.T)       { gametest.Run(t, clock.Game) }
func TestGlobal(t *testing.T)      { gametest.Run(t, global.Game) }
func TestIndex(t *testing.T)       { gametest.Run(t, index.Game) }
func TestMaporder(t *testing.T)    { gametest.Run(t, maporder.Game) }
func TestProduct(t *testing.T)     { gametest.Run(t, product.Game) }
func TestUnpredicted(t *testing.T) { gametest.Run(t, unpredicted.Game) }
func TestUnsaved(t *testing.T)     { gametest.Run(t, unsaved.Game) }
