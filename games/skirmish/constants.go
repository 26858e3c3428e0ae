package skirmish

import "github.com/volley-game/volley/game"

// Sizes, in metres.
const (
	standingEye = 1.5
	crouchedEye = 1.0
	// chestShare is how much of the eye's height the middle of the chest is at.
	chestShare = 0.65
	shotRange  = 120.0
)

// Speeds, in metres a second, before the gun's weight.
const (
	walkSpeed   = 5.25
	sprintSpeed = 7.75
	crouchSpeed = 2.75
	slideSpeed  = 10.5
)

const (
	maxHealth = 100
	maxArmour = 60
	downTime  = game.Second * 5 / 2
	maxPitch  = 16000 // just short of straight up
)

// stance is what a figure's legs are doing. How far they are bent is apart from it.
type stance uint8

const (
	stanceGround stance = iota
	stanceAir
	stanceSlide
	stanceDown
)

// hands is what a player's arms are doing. From handsReloading on, it is a task that
// takes time and keeps the gun from firing.
type hands uint8

const (
	handsReady hands = iota
	handsSights
	handsSprinting
	handsReloading
	handsSwapping
	handsKnifing
	handsThrowing
)

// struck is what a round ends on.
type struck uint8

const (
	struckNothing struck = iota
	struckWall
	struckHead
	struckBody
	struckLimb
	struckSentry
)

// cause is what does damage: a gun, by its own number, or one of these.
type cause uint8

const (
	byKnife cause = cause(gunCount) + iota
	byFrag
	byMortar
	bySentry
)

// burst is what goes off. All but the last are grenades.
type burst uint8

const (
	fragBurst burst = iota
	smokeBurst
	flashBurst
	shellBurst
)

// reward is what a streak earns.
type reward uint8

const (
	radarSweep reward = iota
	bodyArmour
	mortarStrike
	sentryGun
	rewardCount
)

// streaks is the kills in one life that earn each reward.
var streaks = [rewardCount]uint8{radarSweep: 3, bodyArmour: 4, mortarStrike: 6, sentryGun: 8}

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	return map[string]any{
		"MaxPlayers": maxPlayers, "MaxClouds": maxClouds, "MaxHealth": maxHealth, "MaxArmour": maxArmour,
		"StandingEye": standingEye, "CrouchedEye": crouchedEye, "WalkSpeed": walkSpeed, "SprintSpeed": sprintSpeed,
		"SlideSpeed":  slideSpeed,
		"DownSeconds": downTime.Seconds(), "SwapSeconds": swapTime * game.TickSeconds,
		// The knife strikes as its swing begins, and a grenade leaves ReleaseSeconds into a throw.
		"KnifeSeconds": knifeTime * game.TickSeconds, "ThrowSeconds": throwTime * game.TickSeconds,
		"ReleaseSeconds": releaseTime * game.TickSeconds,
		"GrenadeRadius":  grenadeRadius, "BlastRadius": blastRadius, "CloudRadius": cloudRadius,
		"StrikeRadius":    strikeScatter + blastRadius,
		"SweepSeconds":    sweepEvery.Seconds(),
		"SentryHalfWidth": sentryHalfWidth, "SentryHeight": sentryHeight, "SentryEye": sentryEye,
		"ModeFreeForAll": freeForAll, "ModeTeams": teamDeathmatch, "ModeDuel": duel,
		"StanceGround": stanceGround, "StanceAir": stanceAir, "StanceSlide": stanceSlide, "StanceDown": stanceDown,
		"HandsReady": handsReady, "HandsSights": handsSights, "HandsSprinting": handsSprinting,
		"HandsReloading": handsReloading, "HandsSwapping": handsSwapping, "HandsKnifing": handsKnifing,
		"HandsThrowing": handsThrowing,
		"StruckNothing": struckNothing, "StruckWall": struckWall, "StruckHead": struckHead, "StruckBody": struckBody,
		"StruckLimb": struckLimb, "StruckSentry": struckSentry,
		"BurstFrag": fragBurst, "BurstSmoke": smokeBurst, "BurstFlash": flashBurst, "BurstShell": shellBurst,
	}
}
