package testkit

import (
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/require"
)

// Metrics is a registry that a test gives its servers, and reads.
type Metrics struct{ *prometheus.Registry }

// NewMetrics also checks each metric against its description.
func NewMetrics() Metrics { return Metrics{prometheus.NewPedanticRegistry()} }

// Read sums a metric, named without volley_, over the series that have a label
// value, or over all when that is empty. A histogram gives its count.
func (m Metrics) Read(t *testing.T, name, label string) int {
	t.Helper()
	families, err := m.Gather()
	require.NoError(t, err)
	sum := 0.0
	for _, family := range families {
		for _, series := range family.GetMetric() {
			if family.GetName() == "volley_"+name && (label == "" || series.GetLabel()[0].GetValue() == label) {
				sum += series.GetCounter().GetValue() + series.GetGauge().GetValue() + float64(series.GetHistogram().GetSampleCount())
			}
		}
	}
	return int(sum)
}

// Until waits for a metric to have a value.
func (m Metrics) Until(t *testing.T, name, label string, want int) {
	t.Helper()
	Until(t, name+" "+label+" has its value", func() bool { return m.Read(t, name, label) == want })
}
