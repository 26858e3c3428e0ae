package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

const (
	// lockLead is how many clicks ahead win a blade lock.
	lockLead   = 8
	lockDamage = 3
	// lockTime ends a lock between equals.
	lockTime = 6 * game.Second
)

// lock is one player's half of a blade lock.
type lock struct {
	With game.Player
	Lead int8
	// Left is the ticks until it breaks, and 0 when there is no lock.
	Left uint16
}

func (m *Match) lockBlades(p, q game.Player) {
	m.Players[p].Lock, m.Players[q].Lock = lock{With: q, Left: uint16(lockTime)}, lock{With: p, Left: uint16(lockTime)}
	m.showBlow(bladesLock, p, q)
}

// press is a player's click in a lock.
func (m *Match) press(p game.Player) {
	s := &m.Players[p]
	if s.Lock.Left == 0 {
		return
	}
	loser := s.Lock.With
	m.Players[loser].Lock.Lead--
	s.Lock.Lead++
	if s.Lock.Lead < lockLead {
		return
	}
	m.unlock(p, lockWon)
	away := geom.Heading(m.Players[loser].Avatar.Runner.Feet.Sub(s.Avatar.Runner.Feet).Yaw())
	m.hurt(loser, blow{by: p, cause: byLock, damage: lockDamage, along: away})
	m.Players[loser].Avatar.shove(parkour.Stumble, thrown(away))
}

// updateLocks binds the blades of a new lock and frees those of an old one. It breaks one that
// has run out, or that a player has stepped out of.
func (m *Match) updateLocks() {
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		switch a := &s.Avatar; {
		case game.Tick(s.Lock.Left) == lockTime && s.afoot():
			a.Runner.Halt()
			a.Arms.Lock()
		case s.Lock.Left == 1 || a.Arms.Hands != arms.Locked:
			m.breakLock(p)
		case s.Lock.Left == 0:
			a.Arms.Interrupt()
		}
		game.CountDown(&s.Lock.Left)
	}
}

// breakLock ends a player's lock, if they are in one, with no winner.
func (m *Match) breakLock(p game.Player) {
	if m.Players[p].Lock.Left > 0 {
		m.unlock(p, lockBroken)
	}
}

func (m *Match) unlock(p game.Player, how contact) {
	q := m.Players[p].Lock.With
	m.showBlow(how, p, q)
	m.Players[p].Lock, m.Players[q].Lock = lock{}, lock{}
}
