package paintball

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	hunterSight    = 0.7 * 2 * arenaHalf
	hunterCone     = 1.15 // radians to either side
	hunterMemory   = 7 * game.Second
	hunterGuess    = game.Second * 5 / 2
	hunterScatter  = 0.11 // radians to either side
	hunterInterval = game.Second * 8 / 10
	hunterReaction = game.Second * 45 / 100
	// A quarry who has stood still for zeroingTime gets zeroedScatter, or healing would
	// keep up with the hits.
	zeroingTime   = 3 * game.Second
	zeroedScatter = hunterScatter / 4
	hunterSpeed   = 4.4
	patrolSpeed   = 3.0
	// standoff is the range that a hunter closes to, and crowded that from which it backs away.
	standoff = 2 * arenaHalf / 8
	crowded  = 0.7 * standoff
	// easier is how much less effort another player must look than the quarry to be worth turning to.
	easier = 0.6
	// One leg of a patrol in aimlessLegs goes nowhere in particular.
	aimlessLegs = 4
	// glanceEvery is the ticks between a hunter's looks round for somebody else.
	glanceEvery = 4
)

// hunter is the NPC that shoots back. What it knows of its quarry is a memory,
// which it renews only while it can see them.
type hunter struct {
	NPC npc
	// Quarry is Nobody on patrol. Life is the quarry's count of spawns.
	Quarry game.Player
	Life   uint8
	// LastFeet and LastVelocity are the quarry's when last seen, Unseen ticks ago.
	LastFeet, LastVelocity geom.Vec
	Unseen                 uint16
	// Still is how long the quarry has been seen not to move, up to zeroingTime.
	Still uint16
	// Steady is the time until it may fire, which is never less than its reaction
	// while the quarry is out of sight.
	Steady uint8
	// Shots is a count that wraps, and the angles are of the last.
	Shots              uint8
	ShotYaw, ShotPitch geom.Angle
}

// addHunters brings in some more, as far as there are slots.
func (m *Match) addHunters(n int) {
	for i := 0; i < maxHunters && n > 0; i++ {
		if h := &m.Hunters[i]; !h.NPC.exists() {
			*h = hunter{NPC: m.newNPC(&h.NPC, hunterHealth), Quarry: game.Nobody}
			n--
		}
	}
}

func (m *Match) runHunters() {
	for i := range m.Hunters {
		switch h := &m.Hunters[i]; {
		case h.NPC.standing():
			m.watch(h)
			if (m.Tick+game.Tick(i))%glanceEvery == 0 {
				m.glance(h)
			}
			m.moveNPC(slotHunters+i, move.Intent{Velocity: m.stalk(h)})
			m.openFire(h)
		case h.NPC.exists():
			m.moveNPC(slotHunters+i, move.Intent{})
		}
	}
}

// sees reports whether a player is within a hunter's range and cone, with nothing between.
func (m *Match) sees(h *hunter, p game.Player) bool {
	eye, chest := m.npcFeet(&h.NPC).Raised(eyeHeight), m.playerFeet(p).Raised(chestHeight)
	line := chest.Sub(eye)
	return m.Players[p].hunted() && line.Len() <= hunterSight && (line.Yaw()-h.NPC.Yaw).Size() <= hunterCone &&
		m.exposed(eye, m.playerFeet(p)) > 0
}

// exposed is the height of what an eye sees of a player: the chest, or else the head, or 0.
func (m *Match) exposed(eye, feet geom.Vec) float64 {
	for _, height := range [...]float64{chestHeight, eyeHeight} {
		if m.inView(eye, feet.Raised(height)) {
			return height
		}
	}
	return 0
}

// watch renews the memory of the quarry, or lets it fade.
func (m *Match) watch(h *hunter) {
	if h.Quarry == game.Nobody {
		return
	}
	s := &m.Players[h.Quarry]
	switch {
	case !s.hunted() || s.Avatar.Spawns != h.Life || game.Tick(h.Unseen) >= hunterMemory:
		h.Quarry = game.Nobody
	case m.sees(h, h.Quarry):
		m.remember(h)
	default:
		h.Unseen++
		h.Steady = max(h.Steady, uint8(hunterReaction))
	}
}

func (m *Match) remember(h *hunter) {
	h.Still = min(h.Still+1, uint16(zeroingTime))
	if m.playerFeet(h.Quarry) != h.LastFeet {
		h.Still = 0
	}
	h.LastFeet, h.LastVelocity, h.Unseen = m.playerFeet(h.Quarry), m.Players[h.Quarry].Avatar.Body.Velocity.Flat(), 0
}

func (h *hunter) zeroed() bool { return game.Tick(h.Still) >= zeroingTime }

// glance takes the easiest player in sight as quarry, if clearly easier than the one it has.
func (m *Match) glance(h *hunter) {
	feet := m.npcFeet(&h.NPC)
	pick, least := game.Nobody, math.Inf(1)
	if h.Quarry != game.Nobody {
		least = geom.Mul(m.effort(h.Quarry, feet.Distance(h.LastFeet)), easier)
	}
	for p := range game.Player(maxPlayers) {
		if p == h.Quarry || !m.Players[p].hunted() {
			continue
		}
		if effort := m.effort(p, feet.Distance(m.playerFeet(p))); effort < least && m.sees(h, p) {
			pick, least = p, effort
		}
	}
	if pick != game.Nobody {
		h.Quarry, h.Life, h.Steady = pick, m.Players[pick].Avatar.Spawns, max(h.Steady, uint8(hunterReaction))
		h.NPC.Route.Fresh = 0
		m.remember(h)
	}
}

// effort weighs how far off a player is against how much of them is left.
func (m *Match) effort(p game.Player, distance float64) float64 {
	return geom.Mul(distance, float64(maxHealth+m.Players[p].Health))
}

// belief is where a hunter thinks its quarry is: running on for a while, and then
// at the spot where it was last seen.
func (h *hunter) belief() geom.Vec {
	if game.Tick(h.Unseen) > hunterGuess {
		return h.LastFeet
	}
	guess := h.LastFeet.Add(h.LastVelocity.Scale(game.Tick(h.Unseen).Seconds()))
	const edge = arenaHalf - 1
	return geom.V(geom.Clamp(guess.X, -edge, edge), guess.Y, geom.Clamp(guess.Z, -edge, edge))
}

// stalk turns a hunter, and returns the velocity that it wants.
func (m *Match) stalk(h *hunter) geom.Vec {
	n := &h.NPC
	if h.Quarry == game.Nobody {
		return m.patrol(n)
	}
	feet := m.npcFeet(n)
	n.Goal = h.belief()
	line := n.Goal.Sub(feet).Flat()
	// Once its guess has run out it goes round whatever hides the spot.
	searching := game.Tick(h.Unseen) > hunterGuess
	if searching && (line.Len() > standoff || !m.inView(feet.Raised(eyeHeight), n.Goal.Raised(chestHeight))) {
		return n.stroll(m.way(n), hunterSpeed)
	}
	n.face(line)
	if line.Len() > standoff {
		return m.way(n).Scale(hunterSpeed)
	}
	n.Route.Fresh = 0
	// One that has zeroed in stays put, or it might back round a corner again and again.
	if line.Len() < crowded && h.Unseen == 0 && !h.zeroed() {
		return line.Unit().Scale(-patrolSpeed)
	}
	return geom.Vec{}
}

func (m *Match) patrol(n *npc) geom.Vec {
	way := m.way(n)
	if way == (geom.Vec{}) {
		n.head(m.patrolGoal())
	}
	return n.stroll(way, patrolSpeed)
}

// patrolGoal is mostly where some player is now, so that standing in a quiet corner is
// no way to be left alone. By the time a hunter has walked there, anyone who moves has gone.
func (m *Match) patrolGoal() geom.Vec {
	if first := m.Random.Below(maxPlayers); !m.Random.OneIn(aimlessLegs) {
		for n := range maxPlayers {
			if p := game.Player((first + n) % maxPlayers); m.Players[p].hunted() {
				return m.playerFeet(p)
			}
		}
	}
	return m.ground.anySpot(&m.Random)
}

// openFire sends a round at where the quarry is, with no lead, when one is due.
func (m *Match) openFire(h *hunter) {
	game.CountDown(&h.Steady)
	if h.Steady > 0 || h.Quarry == game.Nobody || h.Unseen > 0 || m.Over() {
		return
	}
	eye := m.npcFeet(&h.NPC).Raised(eyeHeight)
	line, scatter := h.LastFeet.Raised(max(chestHeight, m.exposed(eye, h.LastFeet))).Sub(eye), hunterScatter
	if h.zeroed() {
		scatter = zeroedScatter
	}
	h.Steady = uint8(hunterInterval)
	h.Shots++
	// The round takes the very angles that the wire carries, so its tracer is true.
	sent := hunterRow{
		ShotYaw: line.Yaw() + geom.FromRadians(m.Random.Scatter(scatter)),
		Pitch:   line.Pitch() + geom.FromRadians(m.Random.Scatter(scatter)),
	}
	hunterTable.Snap(&sent)
	h.ShotYaw, h.ShotPitch = sent.ShotYaw, sent.Pitch
	t := combat.Fire(m.arena.world, geom.Ray{From: eye, Along: geom.Look(h.ShotYaw, h.ShotPitch)}, shotRange, game.Moment(m.Tick))
	for p := range game.Player(maxPlayers) {
		if m.Players[p].hunted() {
			t.OfferBox(int(p), hitBox(m.playerFeet(p)))
		}
	}
	if t.Slot != combat.NoSlot {
		m.hurt(game.Player(t.Slot), game.Nobody, t.Ray)
	}
}
