package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// cueOthersShots turns the changes in the others' counts of shots into cues.
func (m *mirror) cueOthersShots(frame *game.Frame) {
	last := m.others
	clear(m.others[:])
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		// The slot comes from the host, so it is checked before it is used as an index.
		if pose.Slot == int(frame.You) || pose.Slot >= len(m.others) {
			continue
		}
		var shooter playerRow
		switch pose.Kind {
		case playerTable.Kind:
			shooter = playerTable.Read(pose)
		case hunterTable.Kind:
			h := hunterTable.Read(pose)
			shooter = playerRow{At: h.At, Yaw: h.ShotYaw, Pitch: h.Pitch, Shots: h.Shots}
		default:
			continue
		}
		m.others[pose.Slot] = combat.ShotCount{Shown: true, Generation: pose.Generation, Shots: shooter.Shots}
		if fired := m.others[pose.Slot].Since(last[pose.Slot]); fired > 0 {
			m.cueShots(frame, pose.Slot, geom.Ray{From: shooter.At.Raised(eyeHeight), Along: geom.Look(shooter.Yaw, shooter.Pitch)}, fired)
		}
	}
}

// cueShots adds the cues of the rounds that the figure in a slot has fired.
func (m *mirror) cueShots(frame *game.Frame, from int, ray geom.Ray, fired uint8) {
	by := game.Nobody
	if from < maxPlayers {
		by = game.Player(from)
	}
	t := m.trace(frame, by, ray)
	which := t.Slot
	if which == combat.NoSlot {
		which = int(t.Mover)
	}
	for range fired {
		frame.Cue(shotTable.Pose(shotRow{Tracer: t.Tracer(), Player: by, From: from, Struck: struckBy(&t), Which: which}).In(from, 0))
	}
}

// trace follows a round through what a frame draws. It is by Nobody if a
// hunter's, and those stop only on players.
func (m *mirror) trace(frame *game.Frame, by game.Player, ray geom.Ray) combat.Trace {
	t := combat.Fire(m.arena.world, ray, shotRange, frame.Now)
	stops := stoppers(frame, by)
	for i := range frame.Poses {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == playerTable.Kind:
			if pose.Slot < maxPlayers && stops[pose.Slot] {
				offerFigure(&t, pose, playerTable.Read(pose).Stance)
			}
		case by == game.Nobody:
		case pose.Kind == hunterTable.Kind:
			offerFigure(&t, pose, hunterTable.Read(pose).Stance)
		case pose.Kind == wandererTable.Kind:
			offerFigure(&t, pose, wandererTable.Read(pose).Stance)
		case pose.Kind == targetTable.Kind:
			t.OfferBall(pose.Slot, pose.Point(), targetRadius)
		}
	}
	return t
}

func offerFigure(t *combat.Trace, pose *game.Pose, legs stance) {
	if legs != stanceDown {
		t.OfferBox(pose.Slot, hitBox(pose.Point()))
	}
}

// stoppers says which players a shooter's round stops on.
func stoppers(frame *game.Frame, by game.Player) (stops [maxPlayers]bool) {
	var modes [maxPlayers]mode
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Kind == vitalsTable.Kind {
			vitals := vitalsTable.Read(pose)
			modes[uint8(vitals.Player)%maxPlayers] = vitals.Mode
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
