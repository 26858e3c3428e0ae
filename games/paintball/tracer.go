package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// shotsAtOnce is the most of one shooter's rounds that a frame shows, however
// long ago the last frame was.
const shotsAtOnce = 2

// shooter is what the last frame showed of another player or a hunter.
type shooter struct {
	present           bool
	generation, shots uint8
}

// cueOthersShots turns the changes in the others' counts of shots into cues.
func (m *mirror) cueOthersShots(frame *game.Frame) {
	last := m.others
	clear(m.others[:])
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		yaw, pitch, shots := figureYaw, playerPitch, playerShots
		if pose.Kind == kindHunter {
			yaw, pitch, shots = hunterShotYaw, hunterPitch, hunterShots
		} else if pose.Kind != kindPlayer {
			continue
		}
		// The slot comes from the host, which a client does not trust with its memory.
		if pose.Slot == int(frame.You) || pose.Slot >= len(m.others) {
			continue
		}
		now, was := shooter{true, pose.Generation, uint8(pose.Values[shots])}, last[pose.Slot]
		m.others[pose.Slot] = now
		if fired := int((now.shots - was.shots) % shotsWrap); fired > 0 && was.present && was.generation == now.generation {
			along := geom.Look(geom.FromRadians(pose.Values[yaw]), geom.FromRadians(pose.Values[pitch]))
			m.cueShots(frame, pose.Slot, geom.Ray{From: pose.Point().Raised(eyeHeight), Along: along}, fired)
		}
	}
}

// cueShots adds the cues of the rounds that the figure in a slot has fired.
func (m *mirror) cueShots(frame *game.Frame, from int, ray geom.Ray, fired int) {
	by := game.Nobody
	if from < maxPlayers {
		by = game.Player(from)
	}
	t := m.trace(frame, by, ray)
	end, which := t.End(), t.Slot
	if which == combat.NoSlot {
		which = int(t.Mover)
	}
	for range min(fired, shotsAtOnce) {
		frame.Cues = append(frame.Cues, game.Pose{Kind: kindShot, Slot: from, Values: game.Row(ray.From,
			end.X, end.Y, end.Z, t.Normal.X, t.Normal.Y, t.Normal.Z,
			float64(by), float64(from), float64(struckBy(&t)), float64(which),
		)})
	}
}

// trace follows a round through what a frame draws. It is by Nobody if a
// hunter's, and those stop only on players.
func (m *mirror) trace(frame *game.Frame, by game.Player, ray geom.Ray) combat.Trace {
	t := combat.Fire(m.arena.world, ray, shotRange, frame.Now)
	stops := stoppers(frame, by)
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == kindPlayer:
			if pose.Slot < maxPlayers && stops[pose.Slot] {
				offerFigure(&t, pose, playerStance)
			}
		case by == game.Nobody:
		case pose.Kind == kindHunter:
			offerFigure(&t, pose, hunterStance)
		case pose.Kind == kindWanderer:
			offerFigure(&t, pose, wandererStance)
		case pose.Kind == kindTarget:
			t.OfferBall(pose.Slot, pose.Point(), targetRadius)
		}
	}
	return t
}

func offerFigure(t *combat.Trace, pose *game.Pose, stanceField int) {
	if stance(pose.Values[stanceField]) != stanceDown {
		t.OfferBox(pose.Slot, hitBox(pose.Point()))
	}
}

// stoppers says which players a shooter's round stops on.
func stoppers(frame *game.Frame, by game.Player) (stops [maxPlayers]bool) {
	var modes [maxPlayers]mode
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Kind == kindVitals {
			modes[uint8(pose.Values[vitalsPlayer])%maxPlayers] = mode(pose.Values[vitalsMode])
		}
	}
	for p := range game.Player(maxPlayers) {
		if by == game.Nobody {
			stops[p] = modes[p].hunted()
		} else {
			stops[p] = p != by && modes[by].fights(modes[p])
		}
	}
	return stops
}
