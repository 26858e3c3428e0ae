package flags

import (
	"math/bits"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

// blow is one harm done.
type blow struct {
	by     game.Player
	cause  cause
	damage uint8
	along  geom.Vec
	// limb is what a katana crosses.
	limb limb
}

// death is how a life ended.
type death struct {
	Cause cause
	Limb  limb
	Fall  geom.Angle
}

func (m *Match) hurt(victim game.Player, b blow) {
	s := &m.Players[victim]
	if !s.standing() {
		return
	}
	damage := min(b.damage, s.Health)
	s.Health -= damage
	m.Emit(hitTable.Event(hitRow{Player: b.by, Victim: victim, Damage: damage, Cause: b.cause, Lethal: s.Health == 0}).To(b.by))
	m.Emit(hurtTable.Event(hurtRow{Player: victim, Damage: damage, Cause: b.cause, Bearing: b.along.Yaw() + geom.HalfTurn}).To(victim))
	s.Bot.provoke(b.by)
	if s.Health == 0 {
		m.kill(victim, b)
	}
}

func (m *Match) kill(victim game.Player, b blow) {
	const fallSpeed = 3 // metres a second
	s, killer := &m.Players[victim], &m.Players[b.by]
	m.Highlight(game.Highlight{Kind: game.Kill, By: b.by, Victim: victim, Worth: killPoints, Respawn: game.Tick(downTicks)})
	m.knockLoose(b.by, victim, 0)
	m.breakLock(victim)
	m.unseat(victim)
	s.life = life{Death: death{b.cause, b.limb, b.along.Yaw()}}
	a := &s.Avatar
	a.Arms, a.Slowed = arms.Arms{Shots: a.Arms.Shots}, false
	a.shove(parkour.Down, a.Runner.Velocity.Scale(0.5).Add(b.along.Flat().Scale(fallSpeed)))
	s.Deaths++
	s.Tally.Add(countDeaths, 1)
	killer.Kills++
	killer.Tally.Add(countKills, 1)
	killer.Earn(killPoints)
	m.Emit(killTable.Event(killRow{Victim: victim, Killer: b.by, Cause: b.cause, Limb: b.limb, Fall: s.Death.Fall}))
	m.noteKill(b.by)
}

// quickTime is the longest between takedowns that count as in quick succession.
const quickTime = 4 * game.Second

// run is the streaks of one life, which the announcer calls out.
type run struct {
	// Kills is all of them, and Quick the last in quick succession, for QuickLeft more ticks.
	Kills, Quick uint8
	QuickLeft    uint16
	// Hits has a bit for each of the last plasma balls, set if it hit.
	Hits uint8
}

func (m *Match) noteKill(p game.Player) {
	r := &m.Players[p].Run
	if r.QuickLeft == 0 {
		r.Quick = 0
	}
	r.Kills, r.Quick, r.QuickLeft = min(r.Kills, 254)+1, min(r.Quick, 254)+1, uint16(quickTime)
	m.Players[p].Tally.Best(countBestStreak, int(r.Kills))
	switch {
	case r.Kills == 5:
		m.call(callFive, p)
	case r.Kills == 10:
		m.call(callTen, p)
	case r.Quick == 2:
		m.call(callDouble, p)
	case r.Quick == 3:
		m.call(callTriple, p)
	}
}

// noteAim calls seven hits among the last eight plasma balls.
func (m *Match) noteAim(p game.Player, hit bool) {
	r := &m.Players[p].Run
	r.Hits <<= 1
	if hit {
		r.Hits |= 1
	}
	if bits.OnesCount8(r.Hits) >= 7 {
		r.Hits = 0
		m.call(callSharp, p)
	}
}
