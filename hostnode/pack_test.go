package hostnode

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
)

// countedWalk counts the matches that are built in a turn of the node's, and outside one.
type countedWalk struct {
	walk
	node           *Node
	inTurn, barged *atomic.Int32
}

func (g countedWalk) NewMatch(setup game.Setup) game.Match {
	if len(g.node.building) > 0 {
		g.inTurn.Add(1)
	} else {
		g.barged.Add(1)
	}
	return g.walk.NewMatch(setup)
}

func TestEmptyRoomLetsGoOfItsMatchAndBuildsItAgainInTurn(t *testing.T) {
	t.Parallel()
	var inTurn, barged atomic.Int32
	f := start(t, func(n *Node) { n.games = game.Catalog{countedWalk{node: n, inTurn: &inTurn, barged: &barged}} })
	code := f.Create(t, "")
	assert.EqualValues(t, 1, inTurn.Load())
	testkit.PlaysOn(t, f.join(t, code, headless.WebSocket))
	assert.EqualValues(t, 2, inTurn.Load())
	assert.Zero(t, barged.Load())
}
