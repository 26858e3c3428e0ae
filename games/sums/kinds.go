package sums

import "github.com/volley-game/volley/game"

var (
	// Poses that the host sends.
	personTable = game.NewTable[personRow]()
	statusTable = game.NewTable[statusRow]()
	roundTable  = game.NewTable[roundRow]()
	crowdTable  = game.NewTable[crowdRow]()

	// Cues that the host sends, only to the players whom they name.
	judgedTable = game.NewTable[judgedRow]()
	takenTable  = game.NewTable[takenRow]()
	outTable    = game.NewTable[outRow]()

	// Poses that the mirror adds.
	hudTable  = game.NewTable[hudRow]()
	cardTable = game.NewTable[cardRow]()
	shotTable = game.NewTable[shotRow]()

	// Cues that the mirror adds, at the moment that is drawn and ahead of the host's verdict.
	firedTable  = game.NewTable[firedRow]()
	landedTable = game.NewTable[landedRow]()
)

var kinds = game.NewKinds(
	personTable, statusTable, roundTable, crowdTable, judgedTable, takenTable,
	outTable, hudTable, cardTable, shotTable, firedTable, landedTable,
)
