package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Sizes, in metres.
const (
	arenaHalf = 40.0
	eyeHeight = 1.5625
	// A shot is tested against this box, which stands on the soles and does not
	// turn with the figure.
	hitWidth     = 0.52
	hitHeight    = 1.68
	targetRadius = 0.5
	shotRange    = 120.0
)

// Speeds, in metres a second.
const (
	walkSpeed   = 5.5
	sprintSpeed = 8.5
)

const (
	maxHealth    = 10
	hunterHealth = 3
	magazine     = 30
	reloadTime   = game.Second * 3 / 2
	downTime     = game.Second * 5 / 2
	warpWait     = 3 * game.Second
	perkTime     = 15 * game.Second
	shieldTime   = 6 * game.Second
	maxPitch     = 16000 // just short of straight up
)

// mode is who may hurt a player.
type mode uint8

const (
	pvp mode = iota
	pve
	peaceful
)

// fights reports whether players of two modes can hurt each other.
func (a mode) fights(b mode) bool { return a == pvp && b == pvp }

// hunted reports whether hunters see a player, and their rounds stop on them.
func (a mode) hunted() bool { return a != peaceful }

// perk is a pickup that bends a rule for a while.
type perk uint8

const (
	rapidFire perk = iota
	shield
	sprinter
	bigClip
	doubleJump
	perkKinds
)

// stance is what a figure's legs are doing.
type stance uint8

const (
	stanceGround stance = iota
	stanceAir
	stanceDown
)

// hands is what a player's arms are doing.
type hands uint8

const (
	handsReady hands = iota
	handsSights
	handsReloading
	handsSprinting
)

// struck is what a shot ends on.
type struck uint8

const (
	struckNothing struck = iota
	struckWall
	struckMover
	struckPlayer
	struckWanderer
	struckHunter
	struckTarget
)

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	return map[string]any{
		// The floor is at y = 0, and the walls' inner faces at ±ArenaHalf.
		"ArenaHalf": arenaHalf, "EyeHeight": eyeHeight, "HitWidth": hitWidth, "HitHeight": hitHeight,
		"TargetRadius": targetRadius, "WalkSpeed": walkSpeed, "SprintSpeed": sprintSpeed,
		"MaxPlayers": maxPlayers, "MaxWanderers": maxWanderers, "MaxHunters": maxHunters, "MaxTargets": maxTargets,
		"MaxPickups": maxPickups, "MaxHealth": maxHealth,
		"HunterHealth": hunterHealth, "Magazine": magazine,
		"ReloadSeconds": reloadTime.Seconds(), "DownSeconds": downTime.Seconds(), "WarpSeconds": warpWait.Seconds(),
		"PerkSeconds": perkTime.Seconds(), "ShieldSeconds": shieldTime.Seconds(),
		"ModePvp": pvp, "ModePve": pve, "ModePeaceful": peaceful,
		// The first two are the strong ones.
		"PerkRapidFire": rapidFire, "PerkShield": shield, "PerkSprinter": sprinter, "PerkBigClip": bigClip,
		"PerkDoubleJump": doubleJump,
		"StanceGround":   stanceGround, "StanceAir": stanceAir, "StanceDown": stanceDown,
		"HandsReady": handsReady, "HandsSights": handsSights, "HandsReloading": handsReloading,
		"HandsSprinting": handsSprinting,
		"StruckNothing":  struckNothing, "StruckWall": struckWall, "StruckMover": struckMover, "StruckPlayer": struckPlayer,
		"StruckWanderer": struckWanderer, "StruckHunter": struckHunter, "StruckTarget": struckTarget,
	}
}

// Sheets implements game.Publisher. HitBox is a figure's, from its feet.
func (Game) Sheets() []game.Sheet {
	return []game.Sheet{{Name: "Constant", Rows: constants()}, {Name: "HitBox", Rows: game.BoxCell(hitBox(geom.Vec{}))}}
}
