package hostnode

import (
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/ops/metric"
	"github.com/volley-game/volley/internal/transport/gateway"
)

// How a player's packets travel, as a metric's label.
const directPath, relayPath, tunnelPath = "direct", "relay", "websocket"

type metrics struct {
	*metric.Set
	players, allocations         *prometheus.GaugeVec
	ticks                        prometheus.Histogram
	drops, refusals, checkpoints *prometheus.CounterVec
}

func newMetrics(n *Node) *metrics {
	set := metric.NewSet("host")
	set.GaugeFunc("rooms", "Rooms that are running.", n.roomCount)
	set.GaugeFunc("handshakes", "Peer connections that have not opened yet.", func() int { return int(n.handshakes.Load()) })
	return &metrics{
		Set:         set,
		players:     set.Gauges("players", "Connected players, by path.", "path", directPath, relayPath, tunnelPath),
		allocations: set.Gauges("allocations", "Allocations that rooms hold on the relay.", "transport", "udp", "tcp", "tls"),
		// From 31 microseconds to 64 milliseconds, around a tick's 16.7.
		ticks:       set.Histogram("tick_seconds", "Time to read a room's inputs, step it and send its snapshots.", prometheus.ExponentialBuckets(0.001/32, 2, 12)),
		drops:       set.Counters("drops_total", "Packets, events and ticks that rooms dropped.", "reason"),
		refusals:    set.Counters("refusals_total", "Rooms, sessions and candidates refused.", "reason"),
		checkpoints: set.Counters("checkpoints_total", "Checkpoints sent, skipped, restored and refused.", "outcome"),
	}
}

func (m *metrics) refused(reason string) { m.refusals.WithLabelValues(reason).Inc() }

// pathOf is empty for nil.
func pathOf(conn gateway.Conn) string {
	switch p, isPeer := conn.(*peer); {
	case conn == nil:
		return ""
	case !isPeer:
		return tunnelPath
	case p.relayed.Load():
		return relayPath
	}
	return directPath
}

// countPlayers brings the room's share of the count of players up to date.
func (r *runner) countPlayers() {
	var direct, relayed, tunnelled int
	r.gateway.EachRoute(func(conn gateway.Conn) {
		switch pathOf(conn) {
		case tunnelPath:
			tunnelled++
		case relayPath:
			relayed++
		default:
			direct++
		}
	})
	r.recount(directPath, direct)
	r.recount(relayPath, relayed)
	r.recount(tunnelPath, tunnelled)
}

func (r *runner) recount(path string, players int) {
	if change := players - r.players[path]; change != 0 {
		r.players[path] = players
		r.metrics.players.WithLabelValues(path).Add(float64(change))
	}
}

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
