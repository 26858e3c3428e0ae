package game

import "github.com/volley-game/volley/game/geom"

// Motion follows something that a mirror draws from frame to frame, to estimate the velocity
// that the host does not send. The zero value has seen nothing.
type Motion struct {
	Known bool
	// At and Moment are of the last frame.
	At, Velocity geom.Vec
	Moment       Moment

	generation uint8
}

// Continues reports whether a generation is that of the last frame.
func (m *Motion) Continues(generation uint8) bool { return m.Known && m.generation == generation }

// Estimate updates the velocity for a new frame, ahead of Note. It smooths over some ticks,
// so that rounded positions do not shake it, and believes no speed above fastest.
func (m *Motion) Estimate(at geom.Vec, generation uint8, now Moment, smoothing, fastest float64) {
	if ticks := float64(now - m.Moment); !m.Continues(generation) {
		m.Velocity = geom.Vec{}
	} else if ticks > 0 {
		measured := at.Sub(m.At).Scale(float64(Second) / ticks).Capped(fastest)
		m.Velocity = m.Velocity.Lerp(measured, ticks/(ticks+smoothing))
	}
}

// Note makes a frame the last.
func (m *Motion) Note(at geom.Vec, generation uint8, now Moment) {
	m.Known, m.At, m.generation, m.Moment = true, at, generation, now
}
