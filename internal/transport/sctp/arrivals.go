package sctp

import (
	"cmp"
	"math"
	"slices"
)

// maxRuns is the gaps of ten seconds in which every other input is lost and none is given up.
const maxRuns = 300

// arrivals is the set of TSNs that have arrived, or that the other end has given up.
type arrivals struct {
	// cumulative is in the set, with all before it.
	cumulative int64
	// runs are the others, in order, with a gap before each.
	runs []run
}

type run struct{ first, last int64 }

// add reports whether a TSN is new. It turns away one that is too far ahead to be kept or acknowledged.
func (a *arrivals) add(tsn int64) bool {
	if tsn <= a.cumulative || tsn-a.cumulative > math.MaxUint16 {
		return false
	}
	if tsn == a.cumulative+1 {
		a.skipTo(tsn)
		return true
	}
	// This is the first run that holds the TSN, touches it or lies after it.
	i, _ := slices.BinarySearchFunc(a.runs, tsn-1, func(r run, tsn int64) int { return cmp.Compare(r.last, tsn) })
	switch {
	case i == len(a.runs) || tsn < a.runs[i].first-1:
		if len(a.runs) == maxRuns {
			return false
		}
		a.runs = slices.Insert(a.runs, i, run{tsn, tsn})
	case tsn < a.runs[i].first:
		a.runs[i].first = tsn
	case tsn <= a.runs[i].last:
		return false
	case i+1 < len(a.runs) && a.runs[i+1].first == tsn+1:
		a.runs[i].last = a.runs[i+1].last
		a.runs = slices.Delete(a.runs, i+1, i+2)
	default:
		a.runs[i].last = tsn
	}
	return true
}

// skipTo adds a TSN and all before it.
func (a *arrivals) skipTo(tsn int64) {
	a.cumulative = max(a.cumulative, tsn)
	joined := 0
	for ; joined < len(a.runs) && a.runs[joined].first <= a.cumulative+1; joined++ {
		a.cumulative = max(a.cumulative, a.runs[joined].last)
	}
	a.runs = slices.Delete(a.runs, 0, joined)
}
