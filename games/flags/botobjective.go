package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
)

// duty is why a bot is going somewhere.
type duty uint8

const (
	attacking duty = iota
	carrying
	escorting
	chasing
	returning
	guarding
	fetching
	boarding
	racing
)

// objective is where a bot is going.
type objective struct {
	duty  duty
	goal  geom.Vec
	route lane.Route
}

// How far a bot goes out of its way, in metres.
const (
	rackRange, packRange = 26, 10
	chaseRange           = 45
	escortRange          = 60
)

// objective is the most pressing thing to do.
func (b *brain) objective() objective {
	m, feet, us := b.match, b.avatar.Runner.Feet, b.self.team()
	if gates := m.place.Gates; m.place.Timed() {
		return objective{duty: racing, goal: gates[len(gates)-1].At}
	}
	ours, theirs := m.flagOf(us), m.flagOf(other(us))
	oursAt, theirsAt := m.flagAt(us), m.flagAt(other(us))
	rack, wantsRack := b.pickup(maps.Item(b.Wanted), rackRange)
	pack, wantsPack := b.pack()
	bay, wantsRover := b.parkedRover()
	// A guard goes any distance for the flag. So do all while the team has the other flag and
	// cannot score.
	guards := b.guards()
	bound := guards || theirs.State == carried || feet.Distance(oursAt) < chaseRange && !b.desperate()

	switch {
	case m.carries(b.player):
		return b.bringHome(ours, oursAt)
	case ours.State == dropped && bound:
		return objective{duty: returning, goal: oursAt}
	case theirs.State == dropped && feet.Distance(theirsAt) < chaseRange:
		return objective{duty: attacking, goal: theirsAt}
	case wantsRack && b.avatar.Arms.Owned == 0:
		return objective{duty: fetching, goal: rack}
	case ours.State == carried && bound:
		return b.chase(ours.Holder)
	case wantsPack:
		return objective{duty: fetching, goal: pack}
	case guards:
		return objective{duty: guarding, goal: b.patrol(us)}
	case theirs.State == carried && feet.Distance(theirsAt) < escortRange:
		return objective{duty: escorting, goal: m.footing(theirs.Holder)}
	case wantsRover:
		return objective{duty: boarding, goal: bay}
	case theirs.State == carried:
		return objective{duty: attacking, goal: b.patrol(other(us)), route: b.Route}
	default:
		return objective{duty: attacking, goal: theirsAt, route: b.Route}
	}
}

// chase takes the quickest way to a carrier who runs. One who waits at their base is come at
// by all the routes.
func (b *brain) chase(carrier game.Player) objective {
	task := objective{duty: chasing, goal: b.match.footing(carrier)}
	if task.goal.Distance(b.match.homeOf(b.match.Players[carrier].team())) < chaseRange {
		task.route = b.Route
	}
	return task
}

// bringHome waits near the base while the team's own flag is away, unless that lies close by
// or waiting has led to nothing.
func (b *brain) bringHome(ours *flag, oursAt geom.Vec) objective {
	feet, home := b.avatar.Runner.Feet, b.match.homeOf(b.self.team())
	switch {
	case b.match.mayCapture(b.self.team()):
		return objective{duty: carrying, goal: home, route: b.Route}
	case ours.State == dropped && feet.Distance(oursAt) < rackRange:
		return objective{duty: carrying, goal: oursAt}
	case ours.State == carried && b.desperate() && feet.Distance(oursAt) > chaseRange:
		return objective{duty: carrying, goal: b.match.footing(ours.Holder)}
	case feet.Distance(home) < chaseRange:
		return objective{duty: carrying, goal: b.patrol(b.self.team())}
	default:
		return objective{duty: carrying, goal: home, route: b.Route}
	}
}

// desperate reports whether the bot thinks of nothing but a capture: in sudden death, and when a
// good part of the match has gone without one.
func (b *brain) desperate() bool {
	c := &b.match.Course
	return b.match.SuddenDeath || c.Phase == game.Playing && c.TeamScores == game.TeamScores{} && game.Tick(c.TimeLeft) < b.match.length*2/3
}

// guards reports whether the bot is the one in four who stays at home.
func (b *brain) guards() bool {
	n := 0
	for p := range b.player {
		if s := &b.match.Players[p]; s.Present && s.team() == b.self.team() {
			n++
		}
	}
	return n%4 == 3 && !b.desperate()
}

// footing is where a player is, or will come down from.
func (m *Match) footing(p game.Player) geom.Vec { return m.underfoot(&m.Players[p]) }

// patrol goes between a team's flag and its spawns, to either side of them.
func (b *brain) patrol(team uint8) geom.Vec {
	base := &b.match.place.Bases[team-red]
	post := base.Flag
	if b.Post%2 == 1 {
		post = base.Spawns[b.Post/2%2*(maps.SpawnsEach-1)].Lerp(base.Flag, 0.125)
	}
	if b.avatar.reaches(post) {
		b.Post++
	}
	return post
}

// pack is one close by that the bot has a real need of.
func (b *brain) pack() (at geom.Vec, found bool) {
	held := &b.avatar.Arms
	switch low := held.Weapon.Gun().Magazine > 0 && held.AmmoOf(held.Weapon).Spare == 0; {
	case b.self.Health <= maxHealth-healthRefill:
		return b.pickup(maps.HealthPack, packRange)
	case low && held.Weapon == arms.Rail:
		return b.pickup(maps.CellPack, packRange)
	case low:
		return b.pickup(maps.AmmoPack, packRange)
	default:
		return at, false
	}
}

// pickup is one that is there to take, within a range and at about the bot's height.
func (b *brain) pickup(item maps.Item, within float64) (at geom.Vec, found bool) {
	for i, p := range b.match.place.Pickups {
		off := p.At.Sub(b.self.Stood)
		if p.Item == item && b.match.Restock[i] == 0 && off.Len() < within && off.Y > -1 && off.Y < 1.75 {
			return p.At, true
		}
	}
	return at, false
}

// nearDummy reports whether a tackle would end a timed run.
func (m *Match) nearDummy(a *avatar) bool {
	const reach = 4 // metres
	last := len(m.place.Gates) - 1
	return int(a.Lap.Gate) == last && a.Runner.Feet.Distance(m.place.Gates[last].At) < reach
}
