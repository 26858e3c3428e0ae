// Package metric makes the Prometheus metrics of one part of the server. It
// must not import any other package of this module.
package metric

import (
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
)

// Set is the metrics named volley_PART_*. They count whether or not anyone collects them.
type Set struct {
	part       string
	collectors []prometheus.Collector
}

// NewSet starts an empty set.
func NewSet(part string) *Set { return &Set{part: part} }

func (s *Set) options(name, help string) prometheus.Opts {
	return prometheus.Opts{Namespace: "volley", Subsystem: s.part, Name: name, Help: help}
}

func add[C prometheus.Collector](s *Set, collector C) C {
	s.collectors = append(s.collectors, collector)
	return collector
}

// Counter adds a counter.
func (s *Set) Counter(name, help string) prometheus.Counter {
	return add(s, prometheus.NewCounter(prometheus.CounterOpts(s.options(name, help))))
}

// Counters adds a counter for each value of a label. The values must be constants, never a client's text.
func (s *Set) Counters(name, help, label string) *prometheus.CounterVec {
	return add(s, prometheus.NewCounterVec(prometheus.CounterOpts(s.options(name, help)), []string{label}))
}

// Gauges adds a gauge for each value of a label, all of which show from the start.
func (s *Set) Gauges(name, help, label string, values ...string) *prometheus.GaugeVec {
	gauges := prometheus.NewGaugeVec(prometheus.GaugeOpts(s.options(name, help)), []string{label})
	for _, value := range values {
		gauges.WithLabelValues(value)
	}
	return add(s, gauges)
}

// GaugeFunc adds a gauge that is read when it is collected.
func (s *Set) GaugeFunc(name, help string, read func() int) {
	add(s, prometheus.NewGaugeFunc(prometheus.GaugeOpts(s.options(name, help)), func() float64 { return float64(read()) }))
}

// Histogram adds a histogram.
func (s *Set) Histogram(name, help string, buckets []float64) prometheus.Histogram {
	o := s.options(name, help)
	return add(s, prometheus.NewHistogram(prometheus.HistogramOpts{
		Namespace: o.Namespace, Subsystem: o.Subsystem, Name: o.Name, Help: o.Help, Buckets: buckets,
	}))
}

// Register offers the set to a registerer, which may be nil.
func (s *Set) Register(registerer prometheus.Registerer) error {
	if registerer == nil {
		return nil
	}
	for _, collector := range s.collectors {
		if err := registerer.Register(collector); err != nil {
			return fmt.Errorf("Config.Metrics: %w", err)
		}
	}
	return nil
}
