package game

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// MaxCounts is the most statistics that a game may keep of a player.
const MaxCounts = 20

// Count indexes [Info.Counts].
type Count uint8

// Counter describes one of a player's statistics.
type Counter struct {
	// Name is what browsers store its all-time figure under, so it must never change. They add
	// up the matches, or keep the greatest if the name starts with "best".
	Name string
	// Per is how many of what is counted make one of what is reported. 0 stands for 1.
	Per uint64
}

// Seconds is a counter to which a game adds ticks.
func Seconds(name string) Counter { return Counter{Name: name, Per: uint64(Second)} }

// Metres is a counter for [Tally.Travel].
func Metres(name string) Counter { return Counter{Name: name, Per: millimetres} }

const millimetres = 1000

// Tally is one player's statistics in one match. A game only adds to it, so no count ever falls.
// [BaseMatch] saves it, and starts it afresh for a newcomer and at a rematch.
type Tally struct {
	// Since is the tick at which it was started, which tells it from the same person's others.
	Since  Tick
	Counts [MaxCounts]uint64
}

// Add raises a count by an amount, unless that is negative.
func (t *Tally) Add(c Count, amount int) { t.Counts[c] += uint64(max(0, amount)) }

// Best raises a count to a value, if that is greater.
func (t *Tally) Best(c Count, value int) { t.Counts[c] = max(t.Counts[c], uint64(max(0, value))) }

// Travel adds the distance that one tick covers at a speed in metres a second.
func (t *Tally) Travel(c Count, speed float64) {
	t.Add(c, int(geom.Mul(speed, millimetres*TickSeconds)+0.5))
}

// Of is a count in the units that were added to it.
func (t *Tally) Of(c Count) uint32 { return uint32(min(t.Counts[c], math.MaxUint32)) }

// Report is each count in the whole units of its counter.
func (t *Tally) Report(counters []Counter) (report [MaxCounts]int32) {
	for c, counter := range counters {
		report[c] = int32(min(t.Counts[c]/max(1, counter.Per), math.MaxInt32))
	}
	return report
}
