package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

// mirror is a client's half of skirmish.
type mirror struct {
	game.BaseMirror[avatar]
	arena *arena
	// salvos is the last few shots predicted, by their numbers, and lastThrow the last
	// throw. A replay writes them again.
	salvos    [combat.ShotsAtOnce]salvo
	lastThrow ownGrenade

	// shown is what the frames so far have shown of the avatar. Prediction may step back
	// and replay, but these only go forward, so nothing plays twice.
	shown struct {
		throws uint8
		shots  uint16
	}
	ownGrenades [grenadesEach]ownGrenade
	// counts is what the last frame showed of each slot's count of shots or bounces.
	counts [slotContacts]combat.ShotCount
}

func newMirror(a *arena) *mirror {
	return &mirror{BaseMirror: game.NewBaseMirror(avatarTable, a.pieces), arena: a}
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) {
	a := &m.Avatar
	switch did := a.step(m.arena, in); {
	case did.fired:
		m.salvos[a.Shots%combat.ShotsAtOnce] = did.salvo
	case did.threw:
		m.lastThrow = newOwnGrenade(throw(a.thrown(), &did.salvo), a.Throws, in.Tick)
	}
}

// Body is the predicted player as others see one. Draw adds what the host decides.
func (m *mirror) Body() game.Pose { return playerTable.Pose(m.Avatar.row()).In(0, m.Avatar.Spawns) }

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	if pose := frame.Find(playerTable.Kind, int(frame.You)); pose != nil && m.Adopted {
		body := completeOwn(frame, pose)
		own := body.side(pose.Slot)
		m.cueOwnActions(frame, own)
		m.addOwnGrenades(frame, own)
		frame.Add(hudTable.Pose(m.Avatar.hud()))
		frame.Add(viewTable.Pose(m.Avatar.view(eyeHeight(body.Crouch))))
	} else {
		m.ForgetLife()
	}
	m.cueCounts(frame)
}

// completeOwn gives the own body the fields that are not predicted, and returns it.
func completeOwn(frame *game.Frame, own *game.Pose) playerRow {
	body := playerTable.Read(own)
	if pose := frame.Find(statusTable.Kind, slotStatus+own.Slot); pose != nil {
		status := statusTable.Read(pose)
		body.Team, body.Armoured, body.Shielded, body.Fall = status.Team, status.Armour > 0, status.Shielded, status.Fall
		playerTable.Write(own, body)
	}
	return body
}

// cueOwnActions shows the player's own input in the frame that predicts it.
func (m *mirror) cueOwnActions(frame *game.Frame, own side) {
	a, shown := &m.Avatar, &m.shown
	if m.FaceNewLife(frame, a.Spawns, a.SpawnYaw) {
		shown.shots, shown.throws = a.Shots, a.Throws
	}
	if fired := int16(a.Shots - shown.shots); fired > 0 {
		for back := min(fired, combat.ShotsAtOnce) - 1; back >= 0; back-- {
			cueSalvo(frame, m.arena, own, &m.salvos[(a.Shots-uint16(back))%combat.ShotsAtOnce])
		}
		shown.shots = a.Shots
	}
	if int8(a.Throws-shown.throws) > 0 && m.lastThrow.number == a.Throws {
		shown.throws, m.ownGrenades[a.Throws%grenadesEach] = a.Throws, m.lastThrow
	}
}

func (a *avatar) hud() hudRow {
	drawn, other := a.weapon(), sidearm-a.Drawn
	hud := hudRow{
		Gun: drawn.index(), Attachments: drawn.fitted(), Ammo: a.Ammo[a.Drawn], Magazine: drawn.gun().magazine,
		OtherGun: a.Loadout.weapon(other).index(), OtherAmmo: a.Ammo[other],
		Frags: !a.Thrown[0], Tacticals: !a.Thrown[1], Tactical: a.Loadout.tactical(), Hands: a.Hands, Throwing: a.thrown(),
		Down: a.Down, DownSeconds: game.Tick(a.DownLeft).Seconds(), Loadout: a.Loadout, Refit: a.mayRefit(),
	}
	if a.Busy > 0 {
		hud.Progress = 1 - float64(a.Busy-1)/float64(a.taskTime(a.Hands))
	}
	return hud
}

func (a *avatar) view(eye float64) viewRow {
	g := a.weapon().gun()
	yaw, pitch := a.aim()
	return viewRow{
		EyeHeight: eye, RecoilYaw: (yaw - a.Yaw).Radians(), RecoilPitch: (pitch - a.Pitch).Radians(),
		Sights: a.sighted(&g), Zoom: geom.Lerp(1, g.zoom, a.sighted(&g)), Spread: a.spread(&g), Speed: a.speed(),
	}
}
