package bridge

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/terrain"
)

func TestGroundReachesThePageBitForBit(t *testing.T) {
	slope := terrain.New(2, 1, 1, func(x, _ float64) float64 { return x })
	// The floats -1, 0 and 1, twice.
	assert.JSONEq(t, `{"columns": 3, "rows": 2, "heights": "AACAvwAAAAAAAIA/AACAvwAAAAAAAIA/"}`, string(ground(slope)))
	assert.JSONEq(t, "null", string(ground(nil)))
}
