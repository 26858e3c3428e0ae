package glide

import "github.com/volley-game/volley/game/geom"

// How close the middle of a craft must pass, in metres.
const (
	coreRadius = 4.5
	clipRadius = 3.5
)

// sweep is a craft's path through one tick. Tests against it miss nothing that lies
// between the two ends, however fast the craft flies.
type sweep struct{ from, to geom.Vec }

// nearest is the share of the sweep at which it is nearest to a point.
func (s sweep) nearest(to geom.Vec) float64 {
	along := s.to.Sub(s.from)
	length := along.Dot(along)
	if length == 0 {
		return 0
	}
	return geom.Clamp(to.Sub(s.from).Dot(along)/length, 0, 1)
}

func (s sweep) passes(point geom.Vec, within float64) bool {
	off := s.from.Lerp(s.to, s.nearest(point)).Sub(point)
	return off.Dot(off) <= geom.Mul(within, within)
}

// approach is the share of another segment at which that is nearest to the sweep.
func (s sweep) approach(other sweep) float64 {
	u, v, between := s.to.Sub(s.from), other.to.Sub(other.from), s.from.Sub(other.from)
	uv, vv := u.Dot(v), v.Dot(v)
	var own float64
	if skew := geom.Mul(u.Dot(u), vv) - geom.Mul(uv, uv); skew > 0 {
		own = geom.Clamp((geom.Mul(uv, v.Dot(between))-geom.Mul(vv, u.Dot(between)))/skew, 0, 1)
	}
	return other.nearest(s.from.Lerp(s.to, own))
}

// crossing is where the sweep cuts a trail: the nearest point to the head, if there are several.
func (s sweep) crossing(line []bead) (bead, bool) {
	for i := 1; i < len(line); i++ {
		cut := line[i-1].lerp(line[i], s.approach(sweep{line[i-1].at, line[i].at}))
		if s.passes(cut.at, clipRadius) {
			return cut, true
		}
	}
	return bead{}, false
}
