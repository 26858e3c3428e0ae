package paintball

import "github.com/volley-game/volley/game"

// mirror is a client's half of paintball.
type mirror struct {
	arena  *arena
	avatar avatar
	// adopted is false until the avatar is the host's.
	adopted bool
	// shown is what the frames so far have shown of the avatar. Prediction may
	// step back and replay, but these only go forward, so nothing plays twice.
	shown struct {
		any                  bool
		spawns, shots, warps uint8
	}
	// others is the shots that have been shown of each player and hunter, by slot.
	others [slotWanderers]shooter
}

// Scenery is every piece of the arena, its colliders included.
func (m *mirror) Scenery() []game.Piece { return m.arena.pieces }

// Adopt replaces the predicted player with the host's state of it.
func (m *mirror) Adopt(self []int32) {
	avatarTable.Unpack(&m.avatar, self)
	m.adopted = true
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) { m.avatar.step(m.arena, in) }

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { avatarTable.Pack(dst, &m.avatar) }

// Body writes the predicted player as others see one.
func (m *mirror) Body(dst *game.Pose) {
	dst.Kind, dst.Generation, dst.Values = kindPlayer, m.avatar.generation(), m.avatar.pose()
}

// Place puts a rider on its slider.
func (m *mirror) Place(pose *game.Pose, now game.Moment) {
	if pose.Kind == kindPlayer {
		pose.SetPoint(m.arena.world.Place(pose.Point(), uint8(pose.Values[playerCarrier]), now))
	}
}

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	driftTargets(frame)
	m.cueOthersShots(frame)
	if frame.You != game.Nobody && m.adopted {
		m.cueOwnActions(frame)
		m.addHud(frame)
	} else {
		m.shown.any = false
	}
	m.addSliders(frame)
}

func driftTargets(frame *game.Frame) {
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Kind == kindTarget {
			v := &pose.Values
			d := drift{X: int8(v[targetSwayX]), Z: int8(v[targetSwayZ]), Phase: uint8(v[targetPhase])}
			pose.SetPoint(pose.Point().Add(d.offset(frame.Seen)))
		}
	}
}

// cueOwnActions answers the player's own input in the frame that predicts it.
func (m *mirror) cueOwnActions(frame *game.Frame) {
	a, shown := &m.avatar, &m.shown
	feet := m.arena.world.Place(a.Body.Feet, a.Body.Carrier, frame.Now)
	if !shown.any || shown.spawns != a.Spawns {
		shown.any, shown.spawns, shown.shots, shown.warps = true, a.Spawns, a.Shots, a.Warps
		frame.Facing, frame.FacingYaw = true, a.SpawnYaw
	}
	if int8(a.Warps-shown.warps) > 0 {
		shown.warps = a.Warps
		frame.Cues = append(frame.Cues, game.Pose{Kind: kindWarp, Values: game.Row(feet.Turned(2), float64(frame.You))})
	}
	if fired := int(int8(a.Shots - shown.shots)); fired > 0 {
		shown.shots = a.Shots
		m.cueShots(frame, int(frame.You), a.aim(feet), fired)
	}
}

func (m *mirror) addHud(frame *game.Frame) {
	a := &m.avatar
	left := func(k perk) float64 { return game.Tick(a.Perks[k]).Seconds() }
	var reload, shielded float64
	if a.Reloading > 0 {
		reload = float64(reloadTime+1-game.Tick(a.Reloading)) / float64(reloadTime)
	}
	for i := range frame.Poses {
		if pose := &frame.Poses[i]; pose.Kind == kindStatus {
			shielded = pose.Values[statusShield]
		}
	}
	frame.Poses = append(frame.Poses, game.Pose{Kind: kindHud, Values: [game.MaxFields]float64{
		float64(a.Ammo), float64(a.magazine()), reload, game.OneIf(a.Hands == handsSights),
		game.OneIf(a.Down), game.Tick(a.DownLeft).Seconds(), a.Body.Velocity.Flat().Len(), game.Tick(a.WarpWait).Seconds(),
		left(rapidFire), shielded, left(sprinter), left(bigClip), left(doubleJump),
	}})
}

func (m *mirror) addSliders(frame *game.Frame) {
	movers := m.arena.world.Movers()
	for i := range movers {
		frame.Poses = append(frame.Poses, game.Pose{
			Kind: kindSlider, Slot: i + 1, Values: game.Row(movers[i].OffsetAt(frame.Now), float64(i+1)),
		})
	}
}
