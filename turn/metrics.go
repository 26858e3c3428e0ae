package turn

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/ops/metric"
)

type metrics struct {
	*metric.Set
	allocations, connections *prometheus.GaugeVec
	refusals                 *prometheus.CounterVec

	// These count packet by packet, so their labels are looked up once.
	bytesUp, bytesDown                  prometheus.Counter
	strays, overBandwidth, mutedReplies prometheus.Counter
}

func newMetrics() *metrics {
	set := metric.NewSet("relay")
	bytes := set.Counters("bytes_total", "Bytes relayed, without TURN's own framing.", "direction")
	drops := set.Counters("drops_total", "Packets not sent.", "reason")
	return &metrics{
		Set:         set,
		allocations: set.Gauges("allocations", "Open allocations, by how the player comes.", "transport", "udp", "tcp", "tls"),
		connections: set.Gauges("connections", "Open connections.", "transport", "tcp", "tls"),
		refusals:    set.Counters("refusals_total", "Requests and connections refused.", "reason"),

		bytesUp:       bytes.WithLabelValues("to_host"),
		bytesDown:     bytes.WithLabelValues("to_player"),
		strays:        drops.WithLabelValues("not_host"),
		overBandwidth: drops.WithLabelValues("bandwidth"),
		mutedReplies:  drops.WithLabelValues("reply_rate"),
	}
}

// refusal is why the relay turns something down, as its metric's label.
type refusal string

const (
	badCredential      refusal = "credential"
	expiredCredential  refusal = "expired"
	forbiddenHost      refusal = "host_address"
	wrongFamily        refusal = "address_family"
	notUDP             refusal = "tcp_allocation"
	playerAllocations  refusal = "seat_allocations"
	addressAllocations refusal = "address_allocations"
	totalAllocations   refusal = "allocations"
	allocatingTooFast  refusal = "allocation_rate"
	noPort             refusal = "no_port"
	notHost            refusal = "not_host"
	tooManyChannels    refusal = "channels"
	addressConnections refusal = "address_connections"
	totalConnections   refusal = "connections"
	frameTooLong       refusal = "frame_size"
	tooSlow            refusal = "timeout"
)

func (r refusal) Error() string { return "refused: " + string(r) }

// refuse counts a refusal, and returns it.
func (m *metrics) refuse(why refusal) error {
	m.count(why)
	return why
}

func (m *metrics) count(why refusal) { m.refusals.WithLabelValues(string(why)).Inc() }
