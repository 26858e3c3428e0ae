package glide

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestAFriendArrivesBesideAPersonAndNotABot(t *testing.T) {
	s := newSky(t, 12)
	first := s.arrive(1, farLink)[0]
	for _, at := range []geom.Vec{geom.V(400, 150, 0), geom.V(-300, openAir, 300)} {
		first.Craft.At = at
		friend := s.arrive(1, farLink)[0]
		assert.InDelta(t, 1.5*wingGap, friend.Craft.At.Sub(at).Flat().Len(), 0.5*wingGap+0.1)
		assert.Equal(t, first.Craft.Yaw, friend.Craft.Yaw)
		friend.Drop()
	}
}

func TestPeopleBeginARematchTogether(t *testing.T) {
	s := newSky(t, 0)
	pilots := s.arrive(2, farLink)
	pilots[0].Craft.At, pilots[1].Craft.At = geom.V(400, openAir, 0), geom.V(-400, openAir, 0)
	s.match.Restart()
	assert.Less(t, pilots[0].Craft.At.Sub(pilots[1].Craft.At).Flat().Len(), 2.0*wingGap+1)
}

func TestALaunchBesideAnyoneIsSafeForFiveSecondsWithNoHandOnTheStick(t *testing.T) {
	random := geom.Random{State: 1}
	for seed := range uint64(3) {
		w := newWorld(seed)
		for range 200 {
			beside := geom.Heading(random.Angle()).Scale(random.Between(0, rangeRadius+100))
			c := craft{Speed: cruiseSpeed, Charge: 1}
			c.At, c.Yaw = w.launchNear(beside.Raised(w.floor(beside)), random.Angle())
			require.Zero(t, c.strayed())
			for range 5 * game.Second {
				c.step(w, game.Controls{})
				require.Equal(t, flying, c.Phase, "beside %v in world %d", beside, seed)
			}
		}
	}
}

func TestTheNearestPeopleAreSeenFromAnyDistance(t *testing.T) {
	s := newSky(t, 0)
	pilots := s.arrive(companions+2, farLink)
	viewer, others := pilots[0], pilots[1:]
	viewer.Craft.At = geom.V(-500, openAir, 0)
	for n, p := range others {
		p.launch(geom.V(float64(300+50*n), openAir, 0), 0)
	}
	s.Run(2 * time.Second)
	for n, p := range others {
		assert.Equal(t, n < companions, viewer.Sees(p.Player) != nil, "the person %d m away", 800+50*n)
	}
}
