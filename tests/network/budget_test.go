package network_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

// brawl is a full room of paintball, with its wanderers, targets and hunter, in which
// everyone moves and fires.
func brawl(t *testing.T, seed uint64, link netsim.Conditions) *netsim.World {
	t.Helper()
	w := netsim.New(t, room.Config{Games: catalog.Games(), Seed: seed})
	for n := range uint64(16) {
		w.Join("Player "+strconv.FormatUint(n, 10), link).Play = netsim.Roam(16*seed+n, paintball.Fire, paintball.Sprint|paintball.Jump)
	}
	settle(w)
	return w
}

func TestBrawlOfSixteenCostsEachPlayerUnder9400BytesASecond(t *testing.T) {
	const seconds = 30
	for seed := range seeds() {
		for name, link := range map[string]netsim.Conditions{"clean": clean, "lossy": lossy} {
			w := brawl(t, seed, link)
			var before, rates []float64
			for _, p := range w.Players {
				before = append(before, float64(p.Sent))
			}
			w.Run(seconds * time.Second)
			for i, p := range w.Players {
				rates = append(rates, (float64(p.Sent)-before[i])/seconds)
			}
			t.Logf("seed %d, %s: median %.0f, most %.0f bytes a second", seed, name, percentile(rates, 50), percentile(rates, 100))
			assert.LessOrEqual(t, percentile(rates, 100), 9400.0)
		}
	}
}
