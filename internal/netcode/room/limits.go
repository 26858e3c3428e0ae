package room

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// hostLimits is what a weak host can serve. Zero is no limit.
type hostLimits struct {
	snapshotEvery game.Tick
	maxPeople     int
}

// Constrain holds the room to what its host can serve: at least snapshotEvery ticks
// between snapshots, and no newcomer beyond maxPeople. Zero is no limit. Call it before
// anybody connects. The limits are the host's, so no checkpoint holds them.
func (r *Room) Constrain(snapshotEvery game.Tick, maxPeople int) {
	r.limits = hostLimits{snapshotEvery, maxPeople}
}

// people is as many of those wanted as the host takes.
func (l hostLimits) people(wanted int) int {
	if l.maxPeople > 0 {
		return min(wanted, l.maxPeople)
	}
	return wanted
}

// stride is the least that holds a game's own rate to the host's.
func (l hostLimits) stride(gameEvery game.Tick) uint8 {
	return uint8(min(max(1, (l.snapshotEvery+gameEvery-1)/gameEvery), wire.MaxStride))
}

func (r *Room) capacity() int { return r.limits.people(r.settings.Limit) }
