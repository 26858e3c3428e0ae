package geom

import "math"

// Ray is a half line. Along has a length of one.
type Ray struct{ From, Along Vec }

// At is the point that far along the ray.
func (r Ray) At(distance float64) Vec { return r.From.Add(r.Along.Scale(distance)) }

// Crossing is the stretch of a ray that lies within a convex shape.
type Crossing struct {
	// Enter is 0 for a ray that starts inside.
	Enter, Leave float64
	// Normal faces out of the surface where the ray enters, or back along a ray
	// that starts inside.
	Normal Vec
}

// Hits reports whether any of the ray lies within the shape.
func (c *Crossing) Hits() bool { return c.Enter <= c.Leave }

// Clip keeps what lies behind a plane, given by a point on it and its outward normal.
func (c *Crossing) Clip(r Ray, point, normal Vec) {
	c.clip(r.From.Sub(point).Dot(normal), r.Along.Dot(normal), normal)
}

// clip is Clip for a ray that starts at a height over the plane and climbs at a rate.
func (c *Crossing) clip(height, climb float64, normal Vec) {
	switch {
	case climb < 0:
		if at := -height / climb; at > c.Enter {
			c.Enter, c.Normal = at, normal
		}
	case climb > 0:
		if at := -height / climb; at < c.Leave {
			c.Leave = at
		}
	case height > 0:
		c.Leave = -1
	}
}

// Box is where the ray crosses b, within its reach.
func (r Ray) Box(b Box, reach float64) Crossing {
	c := Crossing{Leave: reach, Normal: r.Along.Scale(-1)}
	c.clip(b.Min.X-r.From.X, -r.Along.X, Vec{X: -1})
	c.clip(r.From.X-b.Max.X, r.Along.X, Vec{X: 1})
	c.clip(b.Min.Z-r.From.Z, -r.Along.Z, Vec{Z: -1})
	c.clip(r.From.Z-b.Max.Z, r.Along.Z, Vec{Z: 1})
	c.clip(b.Min.Y-r.From.Y, -r.Along.Y, Vec{Y: -1})
	c.clip(r.From.Y-b.Max.Y, r.Along.Y, Vec{Y: 1})
	return c
}

// Ball is where the ray crosses a ball, within its reach.
func (r Ray) Ball(centre Vec, radius, reach float64) Crossing {
	nearest := centre.Sub(r.From).Dot(r.Along)
	off := r.At(nearest).Sub(centre)
	spare := Mul(radius, radius) - off.Dot(off)
	if spare < 0 {
		return Crossing{Leave: -1}
	}
	half := math.Sqrt(spare)
	enter := max(0, nearest-half)
	return Crossing{Enter: enter, Leave: min(reach, nearest+half), Normal: r.At(enter).Sub(centre).Unit()}
}
