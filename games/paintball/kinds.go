package paintball

import "github.com/volley-game/volley/game"

const (
	maxLevelHunters = 4
	maxHunters      = 8
	maxWanderers    = 32
	maxTargets      = 32
	maxPickups      = 16
	healthPacks     = 2
)

// The first slot of each kind of entity. The players' bodies begin at 0.
const (
	slotVitals    = maxPlayers
	slotStatus    = slotVitals + maxPlayers
	slotLevel     = slotStatus + maxPlayers
	slotClock     = slotLevel + 1
	slotPacks     = slotClock + 1
	slotPerks     = slotPacks + healthPacks
	slotHunters   = slotPerks + maxPickups
	slotWanderers = slotHunters + maxHunters
	slotTargets   = slotWanderers + maxWanderers
	slots         = slotTargets + maxTargets
)

var (
	// Poses that the host sends.
	playerTable     = game.NewTable[playerRow]()
	vitalsTable     = game.NewTable[vitalsRow]()
	statusTable     = game.NewTable[statusRow]()
	levelTable      = game.NewTable[levelRow]()
	clockTable      = game.NewTable[clockRow]()
	healthPackTable = game.NewTable[healthPackRow]()
	perkTable       = game.NewTable[perkRow]()
	hunterTable     = game.NewTable[hunterRow]()
	wandererTable   = game.NewTable[wandererRow]()
	targetTable     = game.NewTable[targetRow]()
	// Poses that the mirror adds.
	sliderTable = game.NewTable[sliderRow]()
	hudTable    = game.NewTable[hudRow]()
	// Cues.
	shotTable         = game.NewTable[shotRow]()
	hitTable          = game.NewTable[hitRow]()
	hurtTable         = game.NewTable[hurtRow]()
	scoreTable        = game.NewTable[scoreRow]()
	killTable         = game.NewTable[killRow]()
	popTable          = game.NewTable[popRow]()
	perkTakenTable    = game.NewTable[perkTakenRow]()
	healedTable       = game.NewTable[healedRow]()
	warpTable         = game.NewTable[warpRow]()
	levelClearedTable = game.NewTable[levelClearedRow]()
)

var kinds = game.NewKinds(
	playerTable, vitalsTable, statusTable, levelTable, healthPackTable, perkTable, hunterTable, wandererTable,
	targetTable, sliderTable, hudTable, shotTable, hitTable, hurtTable, scoreTable, killTable, popTable,
	perkTakenTable, healedTable, warpTable, levelClearedTable, clockTable,
)
