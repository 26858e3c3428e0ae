package signal

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/ops/metric"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

type metrics struct {
	*metric.Set
	open                   *prometheus.GaugeVec
	refusals, drops, moves *prometheus.CounterVec
	saveFailures           prometheus.Counter
}

func newMetrics(count func() directory.Stats, kept func() int) *metrics {
	set := metric.NewSet("signal")
	set.GaugeFunc("rooms", "Rooms that are awake.", func() int { return count().Rooms })
	set.GaugeFunc("kept_rooms", "Rooms that are kept, awake or asleep.", kept)
	set.GaugeFunc("hosts", "Host nodes that are connected.", func() int { return count().Hosts })
	set.GaugeFunc("players", "People in rooms, as their hosts report.", func() int { return count().Players })
	return &metrics{
		Set:          set,
		open:         set.Gauges("connections", "Open connections: all of them, and the sockets of players and of tabs that host.", "kind", "tcp", "player", "tab"),
		saveFailures: set.Counter("save_failures_total", "Writes to the state folder or the store in NATS that have failed."),
		moves:        set.Counters("moves_total", "Rooms given to another host.", "reason"),
		refusals:     set.Counters("refusals_total", "Requests, sockets and connections refused.", "reason"),
		drops:        set.Counters("drops_total", "Tunnelled packets not sent, and sockets given up, counted as each closes.", "reason"),
	}
}

func (m *metrics) refused(reason string) { m.refusals.WithLabelValues(reason).Inc() }

func (m *metrics) moved(reason string) { m.moves.WithLabelValues(reason).Inc() }

func (m *metrics) dropped(drops signalling.Drops) {
	m.drops.WithLabelValues("replaced").Add(float64(drops.Replaced))
	m.drops.WithLabelValues("shed").Add(float64(drops.Shed))
	m.drops.WithLabelValues("slow_reader").Add(float64(drops.Overflowed))
}
