package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	radarTime  = 20 * game.Second
	sweepEvery = 2 * game.Second

	// A strike's shells begin after a warning, and land within strikeScatter metres.
	strikeWarning, strikeShells, shellEvery = 2 * game.Second, 7, game.Second / 2
	strikeScatter                           = 5
	shellingTime                            = (strikeShells - 1) * shellEvery
)

// extendStreak counts a kill towards a living player's rewards. Rewards earn no more of them.
func (m *Match) extendStreak(p game.Player, how cause) {
	const longest = 99
	s := &m.Players[p]
	if !s.standing() || how == byMortar || how == bySentry {
		return
	}
	s.Streak = min(s.Streak+1, longest)
	s.Tally.Best(countBestStreak, int(s.Streak))
	// After the last reward the ladder begins again.
	rung := (s.Streak-1)%streaks[rewardCount-1] + 1
	for r := range rewardCount {
		if rung == streaks[r] {
			s.Rewards |= 1 << r
			m.Emit(earnedTable.Event(earnedRow{Player: p, Reward: r}).To(p))
		}
	}
}

// useRewards grants what a player's buttons ask for, if they hold it and it can be used now.
func (m *Match) useRewards(p game.Player, pressed game.Buttons, aim geom.Ray) {
	s := &m.Players[p]
	for r := range rewardCount {
		if s.Rewards&(1<<r) == 0 || !pressed.Has(Radar<<r|Reward) || m.Over() || !m.deploy(p, r, aim) {
			continue
		}
		s.Rewards &^= 1 << r
		s.Tally.Add(countRewards, 1)
		pressed &^= Reward
		m.Emit(usedTable.Event(usedRow{Player: p, Reward: r, Team: s.Team}))
	}
}

// deploy puts a reward to work, unless that would waste one that is at work already.
func (m *Match) deploy(p game.Player, r reward, aim geom.Ray) bool {
	switch s := &m.Players[p]; {
	case r == radarSweep && s.Radar == 0:
		s.Radar = uint16(radarTime)
		m.sweep(p)
	case r == bodyArmour && s.Armour < maxArmour:
		s.Armour = maxArmour
	case r == mortarStrike && s.Strike.Left == 0:
		s.Strike = strike{At: m.groundAlong(aim, shotRange, 0.5), Left: uint16(strikeWarning + shellingTime)}
	case r == sentryGun && s.Sentry.Left == 0:
		m.placeSentry(p)
	default:
		return false
	}
	return true
}

// groundAlong is the ground under a point that is some way short of where a ray ends.
func (m *Match) groundAlong(ray geom.Ray, reach, short float64) geom.Vec {
	world := m.arena.world
	end := m.arena.bounds.Nearest(ray.At(max(0, world.Cast(ray, reach, move.Everything, 0).Distance-short)))
	down := geom.Ray{From: end, Along: geom.Y.Vec(-1)}
	return down.At(world.Cast(down, ceiling, move.Everything, 0).Distance)
}

// blip is where a player was, for the time that is Left. It is coarse, and does not follow them.
type blip struct {
	At   geom.Vec
	Left uint16
	// Shots and Gun are of gunfire.
	Shots, Gun uint8
}

// gunfireTime is how long a shot shows on the minimap.
const gunfireTime = 2 * game.Second

// report lets a player's shot be heard.
func (s *playerState) report(g *gun) {
	const coarse = 2 // metres
	s.Loud = uint16(game.Second / 2)
	if !g.suppressed {
		s.Gunfire = blip{s.Avatar.eye().Snapped(coarse), uint16(gunfireTime), s.Gunfire.Shots + 1, uint8(s.Avatar.weapon().index())}
	}
}

func (m *Match) sweepRadar() {
	for p := range game.Player(maxPlayers) {
		if left := game.Tick(m.Players[p].Radar); left > 0 && left%sweepEvery == 0 {
			m.sweep(p)
		}
	}
}

func (m *Match) sweep(p game.Player) {
	for _, enemy := range m.enemies(m.side(p)) {
		enemy.Contact = blip{At: enemy.Avatar.eye(), Left: uint16(sweepEvery)}
	}
}

// radars is the time left of the longest sweep that serves a player, and whether any
// serves an enemy.
func (m *Match) radars(p game.Player) (own uint16, swept bool) {
	for other := range game.Player(maxPlayers) {
		if left := m.Players[other].Radar; m.side(p).opposes(m.side(other)) {
			swept = swept || left > 0
		} else {
			own = max(own, left)
		}
	}
	return own, swept
}

// strike is mortar fire on a spot, for the time that is Left.
type strike struct {
	At   geom.Vec
	Left uint16
}

// dropShells lands each shell on the first thing under the sky, so a roof is shelter.
func (m *Match) dropShells() {
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p].Strike
		if s.Left == 0 {
			continue
		}
		s.Left--
		if left := game.Tick(s.Left); left <= shellingTime && left%shellEvery == 0 {
			// The first is on the mark, and the rest walk outwards.
			out := geom.Mul(strikeScatter, math.Sqrt(float64(shellingTime-left)/float64(shellingTime)))
			over := m.arena.bounds.Nearest(s.At.Add(geom.Heading(m.Random.Angle()).Scale(out)).Raised(ceiling))
			fall := geom.Ray{From: over, Along: geom.Y.Vec(-1)}
			m.burst(p, shellBurst, fall.At(m.arena.world.Cast(fall, ceiling, move.Shots, 0).Distance-grenadeRadius))
		}
	}
}
