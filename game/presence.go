package game

// heldTime is how long an absent player's life is kept, so that dropping out is no way
// to heal, to get up or to move.
const heldTime = 10 * Second

// Presence is whether a place is taken and its player in the world, for a game to keep
// in its state.
type Presence struct {
	Joined, Present bool
	// Held is the time left in which an absent player comes back as they left. The game
	// counts it down.
	Held uint16
}

// Set follows [Cast.SetPresent]. A player who enters either resumes the life that they
// left, or needs a new one.
func (p *Presence) Set(present bool) (resumes, spawns bool) {
	enters := present && !p.Present
	if p.Present && !present {
		p.Held = uint16(heldTime)
	}
	p.Present = present
	return enters && p.Held > 0, enters && p.Held == 0
}
