package hostnode

import (
	"log/slog"

	"github.com/volley-game/volley/internal/netcode/room"
)

// dropCounts is what a room has dropped so far, by reason.
type dropCounts [6]struct {
	reason string
	count  uint64
}

func countsOf(shed uint64, d room.Drops) dropCounts {
	return dropCounts{
		{"inbox", shed}, {"malformed", d.Malformed}, {"flood", d.Flood}, {"early", d.Early}, {"events", d.Events}, {"ticks", d.Ticks},
	}
}

// attr lists the reasons for which anything has been dropped.
func (c *dropCounts) attr() slog.Attr {
	var counts []slog.Attr
	for _, drop := range c {
		if drop.count > 0 {
			counts = append(counts, slog.Uint64(drop.reason, drop.count))
		}
	}
	return slog.GroupAttrs("dropped", counts...)
}

// countDrops adds the room's new drops to the node's.
func (r *runner) countDrops() {
	counts := countsOf(r.shed, r.status.Drops)
	for i, drop := range counts {
		if before := r.counted[i].count; drop.count > before {
			r.metrics.drops.WithLabelValues(drop.reason).Add(float64(drop.count - before))
		}
	}
	r.counted = counts
}
