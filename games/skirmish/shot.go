package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	// knifeReach is from the eye to the nearest of the victim, in metres.
	knifeReach = 1.75
	// knifeCone is the cosine of how far from the crosshair a stab finds its mark.
	knifeCone = 0.7
)

// Rewound is how the shooter of an input drew player p, which is how that shot is judged.
// It fails if p cannot be hit: out of the world, down, or since respawned.
func (m *Match) Rewound(p game.Player, in game.Input) (drawn combat.Sample, ok bool) {
	s := &m.Players[p]
	if !s.standing() {
		return combat.Sample{}, false
	}
	return m.history[p].Rewind(m.arena.world, s.sample(), in)
}

// scene is what a side can hit, as the shooter of an input saw it.
type scene struct {
	figures [maxPlayers]combat.Sample
	// there is by slot, for the figures and then the sentries.
	there [slotGrenades]bool
}

func (m *Match) scene(shooter side, in game.Input) (s scene) {
	for p := range game.Player(maxPlayers) {
		if shooter.opposes(m.side(p)) {
			s.figures[p], s.there[p] = m.Rewound(p, in)
			s.there[slotSentries+p] = m.Players[p].Sentry.Left > 0
		}
	}
	return s
}

// trace follows a pellet through a scene.
func (m *Match) trace(s *scene, ray geom.Ray, reach float64) combat.Trace {
	t := combat.Fire(m.arena.world, ray, reach, 0)
	for p := range maxPlayers {
		if s.there[p] {
			offerFigure(&t, p, &s.figures[p])
		}
		if s.there[slotSentries+p] {
			t.OfferBox(slotSentries+p, sentryBox(m.Players[p].Sentry.Feet))
		}
	}
	return t
}

// shoot settles a salvo. All its pellets that strike one thing are one blow.
func (m *Match) shoot(p game.Player, v *salvo, in game.Input) {
	s, g, seen := &m.Players[p], v.weapon.gun(), m.scene(m.side(p), in)
	var blows [slotGrenades]blow
	for n := range g.pellets {
		t := m.trace(&seen, v.pellet(n, g.pellets), g.reach)
		if t.Slot == combat.NoSlot {
			continue
		}
		b, what := &blows[t.Slot], struckBy(&t)
		if b.damage == 0 {
			*b = blow{by: p, cause: cause(v.weapon.index()), from: v.eye, struck: what}
		}
		b.damage, b.struck = b.damage+g.damageAt(t.Distance, what), min(b.struck, what)
	}
	hit := false
	for slot := range blows {
		if blows[slot].damage > 0 {
			m.land(slot, &blows[slot])
			hit = true
		}
	}
	s.Tally.Add(countShots, 1)
	if hit {
		s.Tally.Add(countHits, 1)
	}
	s.report(&g)
}

// stab kills the nearest thing that is within reach and ahead.
func (m *Match) stab(p game.Player, aim geom.Ray, in game.Input) {
	seen, victim, nearest := m.scene(m.side(p), in), combat.NoSlot, knifeReach
	for slot, there := range seen.there {
		if !there {
			continue
		}
		figure := &seen.figures[slot%maxPlayers]
		box := geom.Standing(figure.Feet, 0.25, eyeHeight(figure.Crouch))
		if slot >= slotSentries {
			box = sentryBox(m.Players[slot-slotSentries].Sentry.Feet)
		}
		at := box.Nearest(aim.From)
		// Height is left out, so that one need not look down at someone who crouches.
		line := box.Centre().Sub(aim.From).Flat()
		ahead := line.Len() < uprightGait.HalfWidth || line.Unit().Dot(aim.Along.Flat().Unit()) >= knifeCone
		if distance := aim.From.Distance(at); distance < nearest && ahead && m.clear(aim.From, at) {
			victim, nearest = slot, distance
		}
	}
	if victim != combat.NoSlot {
		m.land(victim, &blow{by: p, cause: byKnife, from: aim.From, struck: struckBody, damage: max(maxHealth+maxArmour, sentryHealth)})
	}
}
