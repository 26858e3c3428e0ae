package paintball

import "github.com/volley-game/volley/game"

const (
	// restTime is the pause between levels. The fallen are gone before it ends.
	restTime = 3 * game.Second
	// hunterEvery is the number of levels to each extra hunter.
	hunterEvery = 4
	// hunterReturn is how long a match without levels is free of hunters.
	hunterReturn = 15 * game.Second
)

// level is the hunt that is running.
type level struct {
	Number uint16
	// NextIn is 0 until the arena is clear.
	NextIn uint16
}

func (m *Match) hasLevels() bool {
	return m.options[optionWanderers] > 0 || m.options[optionTargets] > 0
}

// startLevel fills the arena, and puts everyone level on points for it. Without levels it brings
// only the hunters, again and again.
func (m *Match) startLevel() {
	passed := 0
	if m.hasLevels() {
		passed = int(m.Level.Number)
		m.Level.Number = max(m.Level.Number, m.Level.Number+1) // it stops at the top
		for p := range m.Players {
			m.Players[p].LevelPoints = 0
		}
	}
	m.addTargets(int(m.options[optionTargets]))
	if first := int(m.options[optionWanderers]); first > 0 {
		m.addWanderers(first + passed)
	}
	if first := int(m.options[optionHunters]); first > 0 {
		m.addHunters(min(first+passed/hunterEvery, maxLevelHunters))
	}
}

// advanceLevel ends a level once nothing is left, whatever went last.
func (m *Match) advanceLevel() {
	if m.Level.NextIn > 0 {
		if game.CountDown(&m.Level.NextIn) {
			m.startLevel()
		}
		return
	}
	if wanderers, hunters, targets := m.remaining(); wanderers+hunters+targets > 0 {
		return
	}
	if !m.hasLevels() {
		m.Level.NextIn = uint16(hunterReturn)
		return
	}
	m.Level.NextIn = uint16(restTime)
	cleared := levelClearedRow{Number: m.Level.Number, Points: pointsLevel, Best: m.bestLevelPoints()}
	for p := range m.Players {
		s := &m.Players[p]
		if s.Present {
			s.pay(pointsLevel)
		}
		if cleared.Best > 0 && s.LevelPoints == cleared.Best {
			s.Tally.Add(countLevelWins, 1)
			cleared.Winners |= 1 << p
		}
	}
	m.Emit(levelClearedTable.Event(cleared))
}

// resting reports the pause after a level, in which its points stay as they ended.
func (m *Match) resting() bool { return m.hasLevels() && m.Level.NextIn > 0 }

func (m *Match) bestLevelPoints() (best int32) {
	for p := range m.Players {
		best = max(best, m.Players[p].LevelPoints)
	}
	return best
}

func (m *Match) remaining() (wanderers, hunters, targets int) {
	return count(m.Wanderers[:], func(w *wanderer) bool { return w.NPC.standing() }),
		count(m.Hunters[:], func(h *hunter) bool { return h.NPC.standing() }),
		count(m.Targets[:], func(t *target) bool { return t.Floating })
}

func count[T any](items []T, counts func(*T) bool) int {
	n := 0
	for i := range items {
		if counts(&items[i]) {
			n++
		}
	}
	return n
}
