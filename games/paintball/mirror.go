package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
)

// mirror is a client's half of paintball.
type mirror struct {
	game.BaseMirror[avatar]
	arena *arena
	// shown is the avatar's counts as the frames so far have shown them. Prediction may
	// step back and replay, but these only go forward, so nothing plays twice.
	shown struct{ shots, warps uint8 }
	// others is what the last frame showed of each player and hunter, by slot.
	others [slotWanderers]combat.ShotCount
}

func newMirror(a *arena) *mirror {
	return &mirror{BaseMirror: game.NewBaseMirror(avatarTable, a.pieces), arena: a}
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.Avatar.step(m.arena, in) }

// Body is the predicted player as others see one.
func (m *mirror) Body() game.Pose {
	return playerTable.Pose(m.Avatar.row()).In(0, m.Avatar.generation())
}

// Place puts a rider on its slider.
func (m *mirror) Place(pose *game.Pose, now game.Moment) {
	if pose.Kind == playerTable.Kind {
		body := playerTable.Read(pose)
		pose.SetPoint(m.arena.world.Place(body.At, body.Carrier, now))
	}
}

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	driftTargets(frame)
	m.cueOthersShots(frame)
	if frame.You != game.Nobody && m.Adopted {
		m.cueOwnActions(frame)
		m.addHud(frame)
	} else {
		m.ForgetLife()
	}
	for i, slider := range m.arena.world.Movers() {
		frame.Add(sliderTable.Pose(sliderRow{At: slider.OffsetAt(frame.Now), Mover: uint8(i + 1)}).In(i+1, 0))
	}
}

func driftTargets(frame *game.Frame) {
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Kind == targetTable.Kind {
			t := targetTable.Read(pose)
			pose.SetPoint(t.At.Add(drift{X: t.SwayX, Z: t.SwayZ, Phase: t.Phase}.offset(frame.Seen)))
		}
	}
}

// cueOwnActions shows the player's own input in the frame that predicts it.
func (m *mirror) cueOwnActions(frame *game.Frame) {
	a, shown := &m.Avatar, &m.shown
	feet := m.arena.world.Place(a.Body.Feet, a.Body.Carrier, frame.Now)
	if m.FaceNewLife(frame, a.Spawns, a.SpawnYaw) {
		shown.shots, shown.warps = a.Shots, a.Warps
	}
	if int8(a.Warps-shown.warps) > 0 {
		shown.warps = a.Warps
		frame.Cue(warpTable.Pose(warpRow{At: feet.Turned(2), Player: frame.You}))
	}
	if fired := a.Shots - shown.shots; int8(fired) > 0 {
		shown.shots = a.Shots
		m.cueShots(frame, int(frame.You), a.aim(feet), min(fired, combat.ShotsAtOnce))
	}
}

func (m *mirror) addHud(frame *game.Frame) {
	a := &m.Avatar
	left := func(k perk) float64 { return game.Tick(a.Perks[k]).Seconds() }
	hud := hudRow{
		Ammo: a.Ammo, Magazine: a.magazine(), Sights: a.Hands == handsSights,
		Down: a.Down, DownSeconds: game.Tick(a.DownLeft).Seconds(),
		Speed: a.Body.Velocity.Flat().Len(), WarpSeconds: game.Tick(a.WarpWait).Seconds(),
		RapidFire: left(rapidFire), Sprinter: left(sprinter), BigClip: left(bigClip), DoubleJump: left(doubleJump),
	}
	if a.Reloading > 0 {
		hud.Reload = float64(reloadTime+1-game.Tick(a.Reloading)) / float64(reloadTime)
	}
	if status := frame.Find(statusTable.Kind, slotStatus+int(frame.You)); status != nil {
		hud.Shield = statusTable.Read(status).ShieldSeconds
	}
	frame.Add(hudTable.Pose(hud))
}
