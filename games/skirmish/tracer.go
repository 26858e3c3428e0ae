package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// cueCounts turns the changes in the others' counts of shots and bounces into cues.
func (m *mirror) cueCounts(frame *game.Frame) {
	last := m.counts
	clear(m.counts[:])
	since := func(pose *game.Pose, count uint8) uint8 {
		m.counts[pose.Slot] = combat.ShotCount{Shown: true, Generation: pose.Generation, Shots: count}
		return m.counts[pose.Slot].Since(last[pose.Slot])
	}
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Slot == int(frame.You) || pose.Slot >= len(m.counts):
		// The slot comes from the host, so it is checked before it is used as an index.
		case pose.Kind == playerTable.Kind:
			body := playerTable.Read(pose)
			for n := range since(pose, body.Shots) {
				shot := body.salvo(seedOf(frame, pose.Slot, n))
				cueSalvo(frame, m.arena, body.side(pose.Slot), &shot)
			}
		case pose.Kind == sentryTable.Kind:
			g := sentryTable.Read(pose)
			for n := range since(pose, g.Shots) {
				shot := salvo{eye: g.At.Raised(sentryEye), yaw: g.Yaw, pitch: g.Pitch, spread: sentrySpread, seed: seedOf(frame, pose.Slot, n)}
				cuePellet(frame, m.arena, shotBy{g.side(), pose.Slot, bySentry, 0}, shot.pellet(0, 1), sentryRange, 0)
			}
		case pose.Kind == grenadeTable.Kind:
			g := grenadeTable.Read(pose)
			if bounces := since(pose, g.Bounces); bounces > 0 {
				frame.Cue(bounceTable.Pose(bounceRow{At: g.At}))
			}
		case pose.Kind == blipTable.Kind && pose.Slot >= slotGunfire:
			// A blip appears with a shot. One from a body in view has had its cue.
			b := blipTable.Read(pose)
			fired := since(pose, b.Shots) > 0 || !last[pose.Slot].Shown && b.Fresh == 1
			if fired && !last[pose.Slot-slotGunfire].Shown {
				frame.Cue(gunfireTable.Pose(gunfireRow{At: b.At, Gun: b.Gun}))
			}
		}
	}
}

// seedOf stands in for the seed of another's nth shot in a frame. Only the shooter knows a
// shot's exact cone, so the rest of the room sees one much like it.
func seedOf(frame *game.Frame, slot int, n uint8) uint64 {
	return uint64(frame.Seen) + uint64(n+1)*uint64(slots+slot)
}

// salvo is a shot from a body as it is drawn.
func (r *playerRow) salvo(seed uint64) salvo {
	w := weaponOf(r.Gun, r.Attachments)
	spread := w.gun().hipSpread
	if r.Hands == handsSights {
		spread = w.gun().sightedSpread
	}
	return salvo{eye: r.At.Raised(eyeHeight(r.Crouch)), yaw: r.Yaw, pitch: r.Pitch, spread: spread, weapon: w, seed: seed}
}

// shotBy is where a pellet comes from.
type shotBy struct {
	side
	slot   int
	cause  cause
	fitted attachments
}

func cueSalvo(frame *game.Frame, ar *arena, shooter side, v *salvo) {
	g, by := v.weapon.gun(), shotBy{shooter, int(shooter.player), cause(v.weapon.index()), v.weapon.fitted()}
	for n := range g.pellets {
		cuePellet(frame, ar, by, v.pellet(n, g.pellets), g.reach, n)
	}
}

// cuePellet follows a pellet through what a frame draws.
func cuePellet(frame *game.Frame, ar *arena, by shotBy, ray geom.Ray, reach float64, n int) {
	t := combat.Fire(ar.world, ray, reach, frame.Now)
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == playerTable.Kind && pose.Slot < maxPlayers:
			if body := playerTable.Read(pose); by.opposes(body.side(pose.Slot)) {
				offerFigure(&t, pose.Slot, &combat.Sample{Feet: body.At, Yaw: body.Yaw, Crouch: geom.Clamp(body.Crouch, 0, 1), Stance: uint8(body.Stance)})
			}
		case pose.Kind == sentryTable.Kind:
			if g := sentryTable.Read(pose); by.opposes(g.side()) {
				t.OfferBox(pose.Slot, sentryBox(g.At))
			}
		}
	}
	frame.Cue(shotTable.Pose(shotRow{
		Tracer: t.Tracer(), Player: by.player, From: by.slot, Cause: by.cause, Attachments: by.fitted,
		Pellet: n, Struck: struckBy(&t), Which: max(t.Slot, 0),
	}).In(by.slot, 0))
}
