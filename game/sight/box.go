package sight

import "github.com/volley-game/volley/game/geom"

// box is a geom.Box whose axes can be counted through.
type box struct{ min, max [3]float64 }

func boxOf(b geom.Box) box {
	return box{[3]float64{b.Min.X, b.Min.Y, b.Min.Z}, [3]float64{b.Max.X, b.Max.Y, b.Max.Z}}
}

func (b *box) size(axis int) float64 { return b.max[axis] - b.min[axis] }

// face is the area of the largest.
func (b *box) face() float64 {
	return max(geom.Mul(b.size(0), b.size(1)), geom.Mul(b.size(1), b.size(2)), geom.Mul(b.size(2), b.size(0)))
}

// top is the point in the middle of the top face.
func (b *box) top() box {
	point := [3]float64{geom.Mul(b.min[0]+b.max[0], 0.5), b.max[1], geom.Mul(b.min[2]+b.max[2], 0.5)}
	return box{point, point}
}

// meets reports whether two boxes overlap or touch.
func (b *box) meets(other *box) bool {
	return b.min[0] <= other.max[0] && other.min[0] <= b.max[0] && b.min[2] <= other.max[2] && other.min[2] <= b.max[2] &&
		b.min[1] <= other.max[1] && other.min[1] <= b.max[1]
}

func (b *box) halves(axis int) (low, high box) {
	low, high = *b, *b
	low.max[axis] = geom.Mul(b.min[axis]+b.max[axis], 0.5)
	high.min[axis] = low.max[axis]
	return low, high
}

// holds reports whether another box is within this one on every axis but one, or on all
// if that is -1.
func (b *box) holds(other *box, but int) bool {
	for k := range 3 {
		if k != but && (other.min[k] < b.min[k] || other.max[k] > b.max[k]) {
			return false
		}
	}
	return true
}

// extend stretches the box through another that covers one of its ends, and reports
// whether it has grown.
func (b *box) extend(through *box) bool {
	if !b.meets(through) {
		return false
	}
	before := *b
	for k := range 3 {
		if through.holds(b, k) {
			b.min[k], b.max[k] = min(b.min[k], through.min[k]), max(b.max[k], through.max[k])
		}
	}
	return *b != before
}

// footed reports whether no line between two regions passes under the box.
func (b *box) footed(from, to *box) bool { return b.min[1] <= min(from.min[1], to.min[1]) }

// covers reports whether the box cuts every line between two regions. It looks for a
// slice of the box that has one on each side, and that all the lines pass through.
func (b *box) covers(from, to *box) bool {
	for k := range 3 {
		low, high := from, to
		if low.min[k] > high.min[k] {
			low, high = to, from
		}
		first, last := max(b.min[k], low.max[k]), min(b.max[k], high.min[k])
		if first < last && (b.catches(low, high, k, first) || b.catches(low, high, k, last) || b.catches(low, high, k, geom.Mul(first+last, 0.5))) {
			return true
		}
	}
	return false
}

// catches reports whether every line from a region below a slice across an axis to one
// above it is within the box there.
func (b *box) catches(low, high *box, axis int, slice float64) bool {
	// A line crosses the slice between these shares of its length.
	soonest := (slice - low.max[axis]) / (high.max[axis] - low.max[axis])
	latest := (slice - low.min[axis]) / (high.min[axis] - low.min[axis])
	for _, k := range [...]int{(axis + 1) % 3, (axis + 2) % 3} {
		for _, share := range [...]float64{soonest, latest} {
			if geom.Lerp(low.min[k], high.min[k], share) < b.min[k] || geom.Lerp(low.max[k], high.max[k], share) > b.max[k] {
				return false
			}
		}
	}
	return true
}

// shaft is all the lines between two regions: the first region, as it turns into the second.
type shaft struct {
	from, bounds box
	// rate is the share of the way in which each face moves a metre, and 0 if it stays.
	rate box
}

func shaftOf(from, to *box) shaft {
	s := shaft{from: *from}
	inverse := func(travel float64) float64 {
		if travel == 0 {
			return 0
		}
		return 1 / travel
	}
	for k := range 3 {
		s.bounds.min[k], s.bounds.max[k] = min(from.min[k], to.min[k]), max(from.max[k], to.max[k])
		s.rate.min[k], s.rate.max[k] = inverse(to.min[k]-from.min[k]), inverse(to.max[k]-from.max[k])
	}
	return s
}

// touches reports whether any of the lines meets a box.
func (s *shaft) touches(b *box) bool {
	if !s.bounds.meets(b) {
		return false
	}
	enter, leave := s.within(b)
	return enter <= leave
}

// within is the shares of the way between which the shaft overlaps a box that its bounds meet.
func (s *shaft) within(b *box) (enter, leave float64) {
	leave = 1
	for k := range 3 {
		// The shaft's low face must be below the box's high one, and the other way round.
		if at := geom.Mul(b.max[k]-s.from.min[k], s.rate.min[k]); s.rate.min[k] > 0 && at < leave {
			leave = at
		} else if s.rate.min[k] < 0 && at > enter {
			enter = at
		}
		if at := geom.Mul(b.min[k]-s.from.max[k], s.rate.max[k]); s.rate.max[k] < 0 && at < leave {
			leave = at
		} else if s.rate.max[k] > 0 && at > enter {
			enter = at
		}
	}
	return enter, leave
}
