package geom

// Box is a box whose edges run along the axes.
type Box struct{ Min, Max Vec }

// Span is the box that has a and b as opposite corners.
func Span(a, b Vec) Box {
	return Box{Vec{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)}, Vec{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)}}
}

// Standing is the box, square in plan, that stands on feet.
func Standing(feet Vec, halfWidth, height float64) Box {
	return Box{feet.Sub(Vec{halfWidth, 0, halfWidth}), feet.Add(Vec{halfWidth, height, halfWidth})}
}

// Centre is the middle of the box.
func (b Box) Centre() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Size is the length of each edge.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Shifted is b, moved.
func (b Box) Shifted(by Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Grown is b with each face moved outwards.
func (b Box) Grown(by Vec) Box { return Box{b.Min.Sub(by), b.Max.Add(by)} }

// Turned is b after some quarter turns of yaw about the origin.
func (b Box) Turned(quarters uint8) Box { return Span(b.Min.Turned(quarters), b.Max.Turned(quarters)) }

// Union is the least box that holds b and c.
func (b Box) Union(c Box) Box {
	return Box{
		Vec{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y), min(b.Min.Z, c.Min.Z)},
		Vec{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y), max(b.Max.Z, c.Max.Z)},
	}
}

// Swept is the least box that holds b all along a move.
func (b Box) Swept(by Vec) Box { return b.Union(b.Shifted(by)) }

// Lerp is the box a share t of the way from b to c.
func (b Box) Lerp(c Box, t float64) Box { return Box{b.Min.Lerp(c.Min, t), b.Max.Lerp(c.Max, t)} }

// Nearest is the point of the box that is nearest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y), Clamp(p.Z, b.Min.Z, b.Max.Z)}
}

// Overlaps reports whether the boxes share any volume. To touch is not enough.
func (b Box) Overlaps(c Box) bool {
	return b.OverlapsInPlan(c) && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}

// OverlapsInPlan reports whether the boxes overlap when seen from above.
func (b Box) OverlapsInPlan(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Z < c.Max.Z && c.Min.Z < b.Max.Z
}

// Contains reports whether p is in the box or on it.
func (b Box) Contains(p Vec) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y && b.Min.Z <= p.Z && p.Z <= b.Max.Z
}
