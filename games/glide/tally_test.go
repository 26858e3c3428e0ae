package glide

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

func TestTallyCountsTheFlightAndNotTheWaitAtTheLaunch(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, farLink)[0]
	assert.Empty(t, gametest.Counted(Game{}, s.match, p.Frame.You))

	from := geom.V(0, openAir, 200)
	p.launch(from, 0)
	s.Run(5500 * time.Millisecond)
	counted := gametest.Counted(Game{}, s.match, p.Frame.You)
	assert.EqualValues(t, 5, counted["seconds"])
	assert.InDelta(t, p.Craft.At.Distance(from), counted["metres"], 2)
}
