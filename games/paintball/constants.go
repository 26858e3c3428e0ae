package paintball

import "github.com/volley-game/volley/game"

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

var constants = []game.Constant{
	// The floor is at y = 0, and the walls' inner faces at ±ArenaHalf.
	{Name: "ArenaHalf", Value: arenaHalf},
	{Name: "EyeHeight", Value: eyeHeight},
	{Name: "HitWidth", Value: hitWidth},
	{Name: "HitHeight", Value: hitHeight},
	{Name: "TargetRadius", Value: targetRadius},
	{Name: "WalkSpeed", Value: walkSpeed},
	{Name: "SprintSpeed", Value: sprintSpeed},
	{Name: "MaxPlayers", Value: maxPlayers},
	{Name: "MaxWanderers", Value: maxWanderers},
	{Name: "MaxHunters", Value: maxHunters},
	{Name: "MaxTargets", Value: maxTargets},
	{Name: "MaxPickups", Value: maxPickups},
	{Name: "MaxHealth", Value: maxHealth},
	{Name: "HunterHealth", Value: hunterHealth},
	{Name: "Magazine", Value: magazine},
	{Name: "ReloadSeconds", Value: reloadTime.Seconds()},
	{Name: "DownSeconds", Value: downTime.Seconds()},
	{Name: "WarpSeconds", Value: warpWait.Seconds()},
	{Name: "PerkSeconds", Value: perkTime.Seconds()},
	{Name: "ShieldSeconds", Value: shieldTime.Seconds()},

	{Name: "ModePvp", Value: float64(pvp)},
	{Name: "ModePve", Value: float64(pve)},
	{Name: "ModePeaceful", Value: float64(peaceful)},

	// The first two are the strong ones.
	{Name: "PerkRapidFire", Value: float64(rapidFire)},
	{Name: "PerkShield", Value: float64(shield)},
	{Name: "PerkSprinter", Value: float64(sprinter)},
	{Name: "PerkBigClip", Value: float64(bigClip)},
	{Name: "PerkDoubleJump", Value: float64(doubleJump)},

	{Name: "StanceGround", Value: float64(stanceGround)},
	{Name: "StanceAir", Value: float64(stanceAir)},
	{Name: "StanceDown", Value: float64(stanceDown)},

	{Name: "HandsReady", Value: float64(handsReady)},
	{Name: "HandsSights", Value: float64(handsSights)},
	{Name: "HandsReloading", Value: float64(handsReloading)},
	{Name: "HandsSprinting", Value: float64(handsSprinting)},

	{Name: "StruckNothing", Value: float64(struckNothing)},
	{Name: "StruckWall", Value: float64(struckWall)},
	{Name: "StruckMover", Value: float64(struckMover)},
	{Name: "StruckPlayer", Value: float64(struckPlayer)},
	{Name: "StruckWanderer", Value: float64(struckWanderer)},
	{Name: "StruckHunter", Value: float64(struckHunter)},
	{Name: "StruckTarget", Value: float64(struckTarget)},
}
