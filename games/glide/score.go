package glide

import "github.com/volley-game/volley/game"

const maxEnergy = 9999

// setEnergy also sets the score of an endless match, which is the energy of the moment.
func (m *match) setEnergy(s *playerState, energy int32) {
	s.Energy = min(energy, maxEnergy)
	if m.Endless() {
		s.Score = s.Energy
	}
}

// bankEnergy scores a timed match: each second, everyone in the air earns the energy that they hold.
// Energy at the end would leave the result to the last cut, and pay a leader to sit out. Cores
// gathered would pay for crashing and gathering one's own again.
func (m *match) bankEnergy() {
	if m.Endless() || m.Over() || (m.Tick-m.Began)%game.Second != 0 {
		return
	}
	for p := range m.Players {
		if s := &m.Players[p]; s.aloft() {
			s.Earn(s.Energy)
		}
	}
}

// rank counts from 1 among those in the air. Of two with the same score the lower place leads.
func (m *match) rank(p game.Player) int {
	rank, own := 1, m.Players[p].Score
	for q := range game.Player(maxPlayers) {
		if other := &m.Players[q]; other.aloft() && (other.Score > own || other.Score == own && q < p) {
			rank++
		}
	}
	return rank
}

// medal is the rank of the first three, and 0 for the rest and for those with nothing.
func (m *match) medal(p game.Player) int {
	if rank := m.rank(p); rank <= 3 && m.Players[p].Score > 0 {
		return rank
	}
	return 0
}
