package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/maps"
)

// The first slot of each kind of entity. The players' bodies begin at 0.
const (
	slotCards   = maxPlayers
	slotFlags   = slotCards + maxPlayers
	slotContest = slotFlags + 2
	slotPickups = slotContest + 1
	slotDoors   = slotPickups + maps.MaxPickups
	slotRovers  = slotDoors + maps.MaxDoors
	slots       = slotRovers + maps.MaxRovers
)

var (
	// Poses that the host sends.
	playerTable  = game.NewTable[playerRow]()
	cardTable    = game.NewTable[cardRow]()
	flagTable    = game.NewTable[flagRow]()
	contestTable = game.NewTable[contestRow]()
	pickupTable  = game.NewTable[pickupRow]()
	doorTable    = game.NewTable[doorRow]()
	roverTable   = game.NewTable[roverRow]()
	// Poses that the mirror adds.
	figureTable  = game.NewTable[figureRow]()
	hudTable     = game.NewTable[hudRow]()
	viewTable    = game.NewTable[viewRow]()
	lapTable     = game.NewTable[lapRow]()
	ballTable    = game.NewTable[ballRow]()
	arcTable     = game.NewTable[arcRow]()
	chassisTable = game.NewTable[chassisRow]()
	// Cues that the mirror adds.
	movedTable   = game.NewTable[movedRow]()
	handledTable = game.NewTable[handledRow]()
	shotTable    = game.NewTable[shotRow]()
	impactTable  = game.NewTable[impactRow]()
	ownTable     = game.NewTable[ownRow]()
	// Cues that the host sends.
	hitTable   = game.NewTable[hitRow]()
	hurtTable  = game.NewTable[hurtRow]()
	blowTable  = game.NewTable[blowRow]()
	killTable  = game.NewTable[killRow]()
	newsTable  = game.NewTable[newsRow]()
	takenTable = game.NewTable[takenRow]()
	callTable  = game.NewTable[callRow]()
)

var kinds = game.NewKinds(
	playerTable, cardTable, flagTable, contestTable, pickupTable, doorTable, roverTable, figureTable, hudTable,
	viewTable, lapTable, ballTable, arcTable, chassisTable, movedTable, handledTable, shotTable, impactTable,
	ownTable, hitTable, hurtTable, blowTable, killTable, newsTable, takenTable, callTable,
)
