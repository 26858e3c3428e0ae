package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// shotsAtOnce is the most of one shooter's shots that a frame shows, however long ago the
// last frame was.
const shotsAtOnce = 2

// count is what a frame showed of something that counts its shots or its bounces.
type count struct {
	present           bool
	generation, value uint8
}

// cueCounts turns the changes in what the poses count into cues.
func (m *mirror) cueCounts(frame *game.Frame) {
	last := m.counts
	clear(m.counts[:])
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		field, counts := countedField(pose.Kind)
		// The slot comes from the host, which a client does not trust with its memory.
		if !counts || pose.Slot == int(frame.You) || pose.Slot >= len(m.counts) {
			continue
		}
		now, was := count{true, pose.Generation, uint8(pose.Values[field])}, last[pose.Slot]
		m.counts[pose.Slot] = now
		more := (now.value - was.value) % shotsWrap
		if !was.present || was.generation != now.generation {
			more = 0
		}
		switch shooter := pose.Slot - slotGunfire; {
		case pose.Kind != kindBlip:
			m.cueMore(frame, pose, min(more, shotsAtOnce))
		case shooter >= 0 && !last[shooter].present && (more > 0 || !was.present && pose.Values[blipFresh] == 1):
			// A blip appears with a shot. One from a body in view has had its cue.
			frame.Cues = append(frame.Cues, game.Pose{Kind: kindGunfire, Values: game.Row(pose.Point(), pose.Values[blipGun])})
		}
	}
}

func countedField(kind game.Kind) (field int, counts bool) {
	switch kind {
	case kindPlayer:
		return playerShots, true
	case kindSentry:
		return sentryShots, true
	case kindGrenade:
		return grenadeBounces, true
	default:
		return blipShots, kind == kindBlip
	}
}

// cueMore adds the cues of another's shots or bounces. Only the shooter knows a shot's
// exact cone, so the rest of the room sees one much like it.
func (m *mirror) cueMore(frame *game.Frame, pose *game.Pose, more uint8) {
	if more == 0 {
		return
	}
	if pose.Kind == kindGrenade {
		frame.Cues = append(frame.Cues, game.Pose{Kind: kindBounce, Values: game.Row(pose.Point())})
		return
	}
	v := &pose.Values
	shot := salvo{yaw: geom.FromRadians(v[aimYaw]), pitch: geom.FromRadians(v[aimPitch]), seed: uint64(frame.Seen)}
	for range more {
		shot.seed += uint64(slots + pose.Slot)
		if pose.Kind == kindSentry {
			shot.eye, shot.spread = pose.Point().Raised(sentryEye), sentrySpread
			cuePellet(frame, m.arena, shotBy{sideOf(pose), pose.Slot, bySentry, 0}, shot.pellet(0, 1), sentryRange, 0)
			continue
		}
		shot.eye = pose.Point().Raised(eyeHeight(v[playerCrouch]))
		shot.weapon = weaponOf(int(v[playerGun]), attachments(v[playerAttachments]))
		shot.spread = shot.weapon.gun().hipSpread
		if hands(v[playerHands]) == handsSights {
			shot.spread = shot.weapon.gun().sightedSpread
		}
		cueSalvo(frame, m.arena, sideOf(pose), &shot)
	}
}

// sideOf is that of a player's pose or a sentry's.
func sideOf(pose *game.Pose) side {
	if pose.Kind == kindSentry {
		return side{game.Player(pose.Values[sentryPlayer]), uint8(pose.Values[sentryTeam])}
	}
	return side{game.Player(pose.Slot), uint8(pose.Values[playerTeam])}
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
		case pose.Kind == kindPlayer && pose.Slot < maxPlayers && by.opposes(sideOf(pose)):
			offerFigure(&t, pose.Slot, &combat.Sample{
				Feet: pose.Point(), Yaw: geom.FromRadians(pose.Values[aimYaw]),
				Crouch: geom.Clamp(pose.Values[playerCrouch], 0, 1), Stance: uint8(pose.Values[playerStance]),
			})
		case pose.Kind == kindSentry && by.opposes(sideOf(pose)):
			t.OfferBox(pose.Slot, sentryBox(pose.Point()))
		}
	}
	end := t.End()
	frame.Cues = append(frame.Cues, game.Pose{Kind: kindShot, Slot: by.slot, Values: game.Row(ray.From,
		end.X, end.Y, end.Z, t.Normal.X, t.Normal.Y, t.Normal.Z,
		float64(by.player), float64(by.slot), float64(by.cause), float64(by.fitted), float64(n), float64(struckBy(&t)), float64(max(t.Slot, 0)),
	)})
}
