package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/sight"
)

const (
	// lookEvery is the ticks between two looks from a viewer's place.
	lookEvery = 4
	// linger is how long something is still sent after it was last found in view, which
	// saves looking again meanwhile.
	linger = 16
	// lowestScreen is the height of a crate, over which anyone can see with a jump.
	lowestScreen = 2
	// leastLag is assumed of a client that claims to draw others with no delay.
	leastLag = 6
)

// How far things are heard, in metres.
const (
	walkEarshot, sprintEarshot = 6, 11
	// shotEarshot is for knowing just where a shot came from, even a suppressed one.
	shotEarshot    = 12
	grenadeEarshot = 9
)

// visibility keeps from each player the enemies whom they can neither see, nor be about to see,
// nor hear. It is worked out only for those who are sent snapshots, and is not saved.
type visibility struct {
	screens *sight.Screens
	viewers [maxPlayers]viewer
	targets [slotStatus]target
}

// target is the last room that was found for what is in a slot. It is the same for all who look in one tick.
type target struct {
	at           geom.Vec
	extent, room geom.Box
}

type viewer struct {
	// lag is how far the player's own body runs ahead of what they draw of others.
	lag float64
	// looks counts the vantages, of which the last was of this tick and this life.
	looks     int
	lookedAt  game.Tick
	life      uint8
	vantage   sight.Vantage
	sightings [slotStatus]sighting
}

// sighting is what a viewer last found of one slot.
type sighting struct {
	look       int
	generation uint8
	until      game.Tick
}

// noteLag follows a rise at once and a fall slowly, as an input that the host made up has
// no lag at all.
func (v *viewer) noteLag(in game.Input) {
	const fall = 1.0 / 16
	v.lag = max(v.lag-fall, float64(game.Moment(in.Tick)-in.Seen), leastLag)
}

// reveals reports whether a player is sent the body, the sentry or the grenade in a slot.
func (m *Match) reveals(p game.Player, slot int) bool {
	owner := game.Player(slot % maxPlayers)
	if slot >= slotGrenades {
		owner = game.Player((slot - slotGrenades) / grenadesEach)
	}
	if !m.side(p).opposes(m.side(owner)) {
		return owner != p || slot == slotSentries+int(p) // the rest of their own is predicted
	}
	v := m.look(p)
	g, generation := &v.sightings[slot], m.Players[owner].Avatar.Spawns
	if g.generation != generation {
		*g = sighting{generation: generation}
	}
	if g.look != v.looks && g.until <= m.Tick+lookEvery {
		g.look = v.looks
		if m.perceives(p, slot, &m.Players[owner]) {
			g.until = m.Tick + linger
		}
	}
	return m.Tick < g.until
}

// look brings a viewer's vantage up to date. It is everywhere that their eye can be by the
// time that they draw the last snapshot before the next look.
func (m *Match) look(p game.Player) *viewer {
	v, s := &m.visibility.viewers[p], &m.Players[p]
	a := &s.Avatar
	if v.life != a.Spawns {
		clear(v.sightings[:])
	} else if v.looks > 0 && m.Tick-v.lookedAt < lookEvery {
		return v
	}
	v.looks, v.lookedAt, v.life = v.looks+1, m.Tick, a.Spawns
	ahead := geom.Mul(max(v.lag, leastLag)+float64(lookEvery+game.AgeOf(s.Moved, m.Tick)), game.TickSeconds)
	reach := a.reach(ahead)
	for i := range m.arena.solids {
		if slope := &m.arena.solids[i]; slope.Wedge && slope.OverlapsInPlan(reach) {
			const climb = 2.5 // metres a second, of a run up stairs that leaves time for a jump
			reach.Max.Y += geom.Clamp(slope.Max.Y-a.Body.Feet.Y, 0, geom.Mul(climb, ahead))
		}
	}
	v.vantage = m.visibility.screens.Vantage(a.Body.Feet.Raised(a.headroom()), reach)
	return v
}

// headroom is the height of an eye that has risen as far as it safely can.
func (a *avatar) headroom() float64 {
	if a.Crouch >= crouchTicks {
		return crouchedHeight - 0.0625
	}
	return standingEye
}

// reach holds everywhere that the avatar's eye can be within some seconds, on level ground.
func (a *avatar) reach(seconds float64) geom.Box {
	const top = 9.5 // metres a second: between a sprint and the slide that it may become
	gait, velocity := &uprightGait, a.Body.Velocity
	run := func(speed float64) float64 {
		gaining := geom.Clamp((top-speed)/gait.GroundGrip, 0, seconds)
		lost := geom.Mul(gaining, top-speed-geom.Mul(gait.GroundGrip/2, gaining))
		return max(0.25, geom.Mul(max(top, speed), seconds)-max(lost, 0))
	}
	fall := func(seconds float64) float64 { return geom.Mul(gait.Gravity/2, geom.Mul(seconds, seconds)) }
	rising := min(seconds, gait.JumpSpeed/gait.Gravity)
	up := geom.Mul(gait.JumpSpeed, rising) - fall(rising)
	down := min(fall(seconds)-geom.Mul(min(velocity.Y, 0), seconds), a.Body.Feet.Y)
	return geom.Box{
		Min: geom.V(-run(-velocity.X), crouchedEye-down, -run(-velocity.Z)),
		Max: geom.V(run(velocity.X), standingEye+up, run(velocity.Z)),
	}.Shifted(a.Body.Feet)
}

// perceives reports whether a player hears what an enemy has in a slot, or could see it.
func (m *Match) perceives(p game.Player, slot int, owner *playerState) bool {
	var (
		at, velocity geom.Vec
		extent       geom.Box
		earshot      float64
	)
	switch a := &owner.Avatar; {
	case slot < slotSentries:
		const outline, height = 0.6, 1.9 // with the gun, and room to change direction
		at, velocity, earshot = a.eye(), a.Body.Velocity, owner.earshot()
		extent = geom.Standing(a.Body.Feet, outline, height)
	case slot < slotGrenades:
		at, extent = owner.Sentry.eye(), sentryBox(owner.Sentry.Feet)
		earshot = geom.Mul(game.OneIf(owner.Sentry.Alert), sentryRange)
	default:
		g := &owner.Grenades[(slot-slotGrenades)%grenadesEach]
		at, velocity, extent, earshot = g.At, g.Velocity, geom.Span(g.At, g.At), grenadeEarshot
	}
	distance := at.Distance(m.Players[p].Avatar.eye())
	if distance < earshot {
		return true
	}
	var buffer [maxClouds * len(cloudBoxes)]geom.Box
	smoke := buffer[:0]
	if distance > smokeReach {
		smoke = m.addSmoke(smoke)
	}
	extent = extent.Swept(velocity.Scale((lookEvery + 1) * game.TickSeconds))
	v, t := &m.visibility, &m.visibility.targets[slot]
	if t.at != at || t.extent != extent {
		*t = target{at, extent, v.screens.Room(at, extent)}
	}
	return v.screens.Exposes(&v.viewers[p].vantage, t.room, smoke...)
}

// smokeReach is how near an enemy is sent in spite of smoke: as far as one sees inside it, and a stride for each.
const smokeReach = 6

// cloudBoxes are the half sizes of boxes that fill most of a cloud of radius 1, and lie within what the page draws as solid.
var cloudBoxes = [...]geom.Vec{{X: 0.84, Y: 0.38, Z: 0.22}, {X: 0.61, Y: 0.38, Z: 0.61}, {X: 0.22, Y: 0.38, Z: 0.84}, {X: 0.42, Y: 0.74, Z: 0.42}}

// addSmoke adds the boxes that stay within the clouds until the next look.
func (m *Match) addSmoke(boxes []geom.Box) []geom.Box {
	for _, c := range m.Clouds {
		later := cloud{Left: c.Left - min(c.Left, lookEvery+1)}
		if radius := min(c.radius(), later.radius()); radius > 0 {
			for _, half := range cloudBoxes {
				boxes = append(boxes, geom.Box{Min: c.At.Sub(half.Scale(radius)), Max: c.At.Add(half.Scale(radius))})
			}
		}
	}
	return boxes
}

// earshot is how far off a player is heard. Someone who creeps or stands still is not.
func (s *playerState) earshot() float64 {
	const creep, run = 3.5, 6
	switch speed := s.Avatar.speed(); {
	case s.Loud > 0:
		return shotEarshot
	case speed > run:
		return sprintEarshot
	case speed > creep:
		return walkEarshot
	default:
		return 0
	}
}
