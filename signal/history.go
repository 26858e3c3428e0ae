package signal

import (
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
)

// history is the last hour, with the highest figures of each minute.
type history struct {
	mu      sync.Mutex // guards samples
	samples []admin.Sample
}

// add returns the hour up to and with a sample, oldest first.
func (h *history) add(s admin.Sample) []admin.Sample {
	h.mu.Lock()
	defer h.mu.Unlock()
	s.Time = s.Time.Truncate(time.Minute)
	if last := len(h.samples) - 1; last >= 0 && h.samples[last].Time.Equal(s.Time) {
		peak := &h.samples[last]
		peak.Players, peak.Rooms, peak.LoadPercent = max(peak.Players, s.Players), max(peak.Rooms, s.Rooms), max(peak.LoadPercent, s.LoadPercent)
	} else {
		// The clock may also have been set back.
		outside := func(old admin.Sample) bool { return s.Time.Sub(old.Time) >= time.Hour || !old.Time.Before(s.Time) }
		h.samples = append(slices.DeleteFunc(h.samples, outside), s)
	}
	return slices.Clone(h.samples)
}
