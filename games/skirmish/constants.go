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

var constants = []game.Constant{
	{Name: "MaxPlayers", Value: maxPlayers},
	{Name: "MaxClouds", Value: maxClouds},
	{Name: "MaxHealth", Value: maxHealth},
	{Name: "MaxArmour", Value: maxArmour},
	{Name: "StandingEye", Value: standingEye},
	{Name: "CrouchedEye", Value: crouchedEye},
	{Name: "WalkSpeed", Value: walkSpeed},
	{Name: "SprintSpeed", Value: sprintSpeed},
	{Name: "SlideSpeed", Value: slideSpeed},
	{Name: "DownSeconds", Value: downTime.Seconds()},
	{Name: "SwapSeconds", Value: swapTime * game.TickSeconds},
	// The knife strikes as its swing begins, and a grenade leaves ReleaseSeconds into a throw.
	{Name: "KnifeSeconds", Value: knifeTime * game.TickSeconds},
	{Name: "ThrowSeconds", Value: throwTime * game.TickSeconds},
	{Name: "ReleaseSeconds", Value: releaseTime * game.TickSeconds},
	{Name: "GrenadeRadius", Value: grenadeRadius},
	{Name: "BlastRadius", Value: blastRadius},
	{Name: "CloudRadius", Value: cloudRadius},
	{Name: "StrikeRadius", Value: strikeScatter + blastRadius},
	{Name: "SweepSeconds", Value: sweepEvery.Seconds()},
	{Name: "SentryHalfWidth", Value: sentryHalfWidth},
	{Name: "SentryHeight", Value: sentryHeight},
	{Name: "SentryEye", Value: sentryEye},

	{Name: "ModeFreeForAll", Value: float64(freeForAll)},
	{Name: "ModeTeams", Value: float64(teamDeathmatch)},
	{Name: "ModeDuel", Value: float64(duel)},

	{Name: "StanceGround", Value: float64(stanceGround)},
	{Name: "StanceAir", Value: float64(stanceAir)},
	{Name: "StanceSlide", Value: float64(stanceSlide)},
	{Name: "StanceDown", Value: float64(stanceDown)},

	{Name: "HandsReady", Value: float64(handsReady)},
	{Name: "HandsSights", Value: float64(handsSights)},
	{Name: "HandsSprinting", Value: float64(handsSprinting)},
	{Name: "HandsReloading", Value: float64(handsReloading)},
	{Name: "HandsSwapping", Value: float64(handsSwapping)},
	{Name: "HandsKnifing", Value: float64(handsKnifing)},
	{Name: "HandsThrowing", Value: float64(handsThrowing)},

	{Name: "StruckNothing", Value: float64(struckNothing)},
	{Name: "StruckWall", Value: float64(struckWall)},
	{Name: "StruckHead", Value: float64(struckHead)},
	{Name: "StruckBody", Value: float64(struckBody)},
	{Name: "StruckLimb", Value: float64(struckLimb)},
	{Name: "StruckSentry", Value: float64(struckSentry)},

	{Name: "BurstFrag", Value: float64(fragBurst)},
	{Name: "BurstSmoke", Value: float64(smokeBurst)},
	{Name: "BurstFlash", Value: float64(flashBurst)},
	{Name: "BurstShell", Value: float64(shellBurst)},
}
