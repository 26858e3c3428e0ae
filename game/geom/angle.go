package geom

import "math"

// Angle is a direction in 65,536ths of a turn, so sums wrap by themselves and
// the difference of two angles is the short way round.
//
// A yaw of zero looks along -Z and grows to the left, as a rotation about +Y
// does. A pitch of zero is level and grows upwards.
type Angle int16

// RadiansPerAngle is the size of one step of an [Angle].
const RadiansPerAngle = 2 * math.Pi / (1 << 16)

// FromRadians is the Angle nearest to r.
func FromRadians(r float64) Angle { return Angle(int64(math.Round(r / RadiansPerAngle))) }

// Radians is a, from -π up to π.
func (a Angle) Radians() float64 { return Mul(float64(a), RadiansPerAngle) }
