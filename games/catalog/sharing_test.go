package catalog_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
)

// playBots is the state after two seconds of four bots, each of which is asked what it may see.
func playBots(g game.Game, setup game.Setup) []byte {
	const bots = 4
	m, entities := g.NewMatch(setup), make([]game.Entity, g.Info().Slots)
	for p := range game.Player(bots) {
		m.Join(p, game.Standing{Team: 1 + uint8(p%2)})
		m.SetPresent(p, true)
	}
	for range 2 * game.Second {
		m.Step()
		m.Entities(entities)
		for p := range game.Player(bots) {
			m.Move(p, game.Input{Controls: m.Think(p, game.MaxSkill), Tick: m.Now(), Seen: game.Moment(m.Now())})
			for slot := range entities {
				if entities[slot].Kind != game.Empty {
					m.Priority(p, slot)
				}
			}
		}
	}
	return m.Save(nil)
}

// The race detector reports any write to what the matches share.
func TestMatchesThatShareAMapPlayAsEachWouldAlone(t *testing.T) {
	for _, g := range catalog.Games() {
		for index, name := range g.Info().Maps {
			setup := g.Info().DefaultSetup(26)
			setup.Map = index
			var (
				together [2][]byte
				rooms    sync.WaitGroup
			)
			for n := range together {
				rooms.Go(func() { together[n] = playBots(g, setup) })
			}
			rooms.Wait()
			alone := playBots(g, setup)
			assert.Equal(t, [2][]byte{alone, alone}, together, name)
		}
	}
}
