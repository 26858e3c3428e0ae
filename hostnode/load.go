package hostnode

import (
	"context"
	"runtime"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const (
	// loadEvery is also the heartbeat by which the signalling server knows a frozen host.
	loadEvery = 500 * time.Millisecond
	// loadWindow is about how far back the reported load looks.
	loadWindow = 4 * time.Second
)

// cpuGauge measures the share of the processors that the process uses. The rooms' own
// work would be a poor guide, because most of the cost is in their connections.
type cpuGauge struct {
	at   time.Time
	used time.Duration
	busy float64
}

func (g *cpuGauge) read(now time.Time, used time.Duration, cores int) float64 {
	if passed := now.Sub(g.at); !g.at.IsZero() && passed > 0 {
		share := min(1, float64(used-g.used)/float64(passed)/float64(cores))
		g.busy += (share - g.busy) * min(1, float64(passed)/float64(loadWindow))
	}
	g.at, g.used = now, used
	return g.busy
}

// reportLoad sends the node's load at once, and then regularly until the context ends.
func (n *Node) reportLoad(ctx context.Context) {
	var g cpuGauge
	report := func() {
		usage := &signalling.Usage{Drained: n.drained.Load(), Address: n.address()}
		// Without the processor time, placement goes by the number of rooms alone.
		if used, err := processorTime(); err == nil {
			usage.Busy = g.read(time.Now(), used, runtime.GOMAXPROCS(0))
		}
		n.uplink.send(signalling.Message{Type: signalling.Load, Usage: usage})
	}
	report()
	async.Every(ctx, loadEvery, report)
}
