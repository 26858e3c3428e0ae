package skirmish

import "github.com/volley-game/volley/game"

const (
	// grenadesEach is a frag and a tactical one, which have burst before the next life.
	grenadesEach = 2
	maxClouds    = 8
)

// The first slot of each kind of entity. The players' bodies begin at 0. What a player
// has one of is in the slot that far after the first.
const (
	slotSentries = maxPlayers
	slotGrenades = slotSentries + maxPlayers
	slotStatus   = slotGrenades + grenadesEach*maxPlayers
	slotGunfire  = slotStatus + maxPlayers
	slotContacts = slotGunfire + maxPlayers
	slotStrikes  = slotContacts + maxPlayers
	slotClouds   = slotStrikes + maxPlayers
	slotContest  = slotClouds + maxClouds
	slots        = slotContest + 1
)

var (
	// Poses that the host sends.
	playerTable  = game.NewTable[playerRow]()
	sentryTable  = game.NewTable[sentryRow]()
	grenadeTable = game.NewTable[grenadeRow]()
	statusTable  = game.NewTable[statusRow]()
	blipTable    = game.NewTable[blipRow]()
	strikeTable  = game.NewTable[strikeRow]()
	cloudTable   = game.NewTable[cloudRow]()
	contestTable = game.NewTable[contestRow]()
	// Poses that the mirror adds.
	hudTable  = game.NewTable[hudRow]()
	viewTable = game.NewTable[viewRow]()
	// Cues that the mirror adds.
	shotTable    = game.NewTable[shotRow]()
	gunfireTable = game.NewTable[gunfireRow]()
	bounceTable  = game.NewTable[bounceRow]()
	// Cues that the host sends.
	hitTable    = game.NewTable[hitRow]()
	hurtTable   = game.NewTable[hurtRow]()
	killTable   = game.NewTable[killRow]()
	burstTable  = game.NewTable[burstRow]()
	earnedTable = game.NewTable[earnedRow]()
	usedTable   = game.NewTable[usedRow]()
)

var kinds = game.NewKinds(
	playerTable, sentryTable, grenadeTable, statusTable, blipTable, strikeTable, cloudTable, contestTable,
	hudTable, viewTable, shotTable, gunfireTable, bounceTable, hitTable, hurtTable, killTable, burstTable,
	earnedTable, usedTable,
)
