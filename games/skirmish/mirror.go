package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// mirror is a client's half of skirmish.
type mirror struct {
	arena  *arena
	avatar avatar
	// adopted is false until the avatar is the host's.
	adopted bool
	// salvos is the last few shots predicted, by their numbers, and lastThrow the last
	// throw. A replay writes them again.
	salvos    [shotsAtOnce]salvo
	lastThrow ownGrenade

	// shown is what the frames so far have shown of the avatar. Prediction may step back
	// and replay, but these only go forward, so nothing plays twice.
	shown struct {
		any            bool
		spawns, throws uint8
		shots          uint16
	}
	ownGrenades [grenadesEach]ownGrenade
	// counts is what the last frame showed of each slot's count of shots or bounces.
	counts [slotContacts]count
}

// Scenery is every piece of the map, its colliders included.
func (m *mirror) Scenery() []game.Piece { return m.arena.pieces }

// Adopt replaces the predicted player with the host's state of it.
func (m *mirror) Adopt(self []int32) {
	avatarTable.Unpack(&m.avatar, self)
	m.adopted = true
}

// Move predicts one input.
func (m *mirror) Move(in game.Input) {
	a := &m.avatar
	switch did := a.step(m.arena, in); {
	case did.fired:
		m.salvos[a.Shots%shotsAtOnce] = did.salvo
	case did.threw:
		m.lastThrow = newOwnGrenade(throw(a.thrown(), &did.salvo), a.Throws, in.Tick)
	}
}

// Self writes the predicted state.
func (m *mirror) Self(dst []int32) { avatarTable.Pack(dst, &m.avatar) }

// Body writes the predicted player as others see one. Draw adds what the host decides.
func (m *mirror) Body(dst *game.Pose) {
	dst.Kind, dst.Generation, dst.Values = kindPlayer, m.avatar.Spawns, m.avatar.pose()
}

// Place does nothing, as nothing here rides on anything.
func (*mirror) Place(*game.Pose, game.Moment) {}

// Draw completes a frame.
func (m *mirror) Draw(frame *game.Frame) {
	if body := frame.Find(kindPlayer, int(frame.You)); body != nil && m.adopted {
		dress(body, frame.Find(kindStatus, slotStatus+body.Slot))
		own, eye := sideOf(body), eyeHeight(body.Values[playerCrouch])
		m.cueOwnActions(frame, own)
		m.addOwnGrenades(frame, own)
		frame.Poses = append(frame.Poses, m.hud(), m.view(eye))
	} else {
		m.shown.any = false
	}
	m.cueCounts(frame)
}

// dress gives the own body the fields that are not predicted.
func dress(body, status *game.Pose) {
	if status != nil {
		to, from := &body.Values, &status.Values
		to[playerTeam], to[playerShielded], to[playerFall] = from[statusTeam], from[statusShielded], from[statusFall]
		to[playerArmoured] = game.OneIf(from[statusArmour] > 0)
	}
}

// cueOwnActions answers the player's own input in the frame that predicts it.
func (m *mirror) cueOwnActions(frame *game.Frame, own side) {
	a, shown := &m.avatar, &m.shown
	if !shown.any || shown.spawns != a.Spawns {
		shown.any, shown.spawns, shown.shots, shown.throws = true, a.Spawns, a.Shots, a.Throws
		frame.Facing, frame.FacingYaw = true, a.SpawnYaw
	}
	if fired := int16(a.Shots - shown.shots); fired > 0 {
		for back := min(fired, shotsAtOnce) - 1; back >= 0; back-- {
			cueSalvo(frame, m.arena, own, &m.salvos[(a.Shots-uint16(back))%shotsAtOnce])
		}
		shown.shots = a.Shots
	}
	if int8(a.Throws-shown.throws) > 0 && m.lastThrow.number == a.Throws {
		shown.throws, m.ownGrenades[a.Throws%grenadesEach] = a.Throws, m.lastThrow
	}
}

func (m *mirror) hud() game.Pose {
	a, progress := &m.avatar, 0.0
	if a.Busy > 0 {
		progress = 1 - float64(a.Busy-1)/float64(a.taskTime(a.Hands))
	}
	drawn, other := a.weapon(), sidearm-a.Drawn
	return game.Pose{Kind: kindHud, Values: [game.MaxFields]float64{
		float64(drawn.index()), float64(drawn.fitted()), float64(a.Ammo[a.Drawn]), float64(drawn.gun().magazine),
		float64(a.Loadout.weapon(other).index()), float64(a.Ammo[other]),
		game.OneIf(!a.Thrown[0]), game.OneIf(!a.Thrown[1]), float64(a.Loadout.tactical()),
		float64(a.Hands), progress, float64(a.thrown()),
		game.OneIf(a.Down), game.Tick(a.DownLeft).Seconds(), float64(a.Loadout), game.OneIf(a.mayRefit()),
	}}
}

func (m *mirror) view(eye float64) game.Pose {
	a := &m.avatar
	g := a.weapon().gun()
	yaw, pitch := a.aim()
	return game.Pose{Kind: kindView, Values: [game.MaxFields]float64{
		eye, (yaw - a.Yaw).Radians(), (pitch - a.Pitch).Radians(),
		a.sighted(&g), geom.Lerp(1, g.zoom, a.sighted(&g)), a.spread(&g), a.speed(),
	}}
}
