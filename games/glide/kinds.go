package glide

import "github.com/volley-game/volley/game"

const (
	slotStatuses = maxPlayers
	slotClock    = slotStatuses + maxPlayers
	slotStrings  = slotClock + 1
	slotLoose    = slotStrings + coreStrings
	slotPieces   = slotLoose + maxLoose
	slots        = slotPieces + maxPlayers*trailPieces
)

var (
	// Poses that the host sends.
	craftTable      = game.NewTable[craftRow]()
	statusTable     = game.NewTable[statusRow]()
	clockTable      = game.NewTable[clockRow]()
	pieceTable      = game.NewTable[pieceRow]()
	coreStringTable = game.NewTable[coreStringRow]()
	looseTable      = game.NewTable[looseRow]()

	// Cues that the host sends.
	clipTable  = game.NewTable[clipRow]()
	crashTable = game.NewTable[crashRow]()

	// Poses that the mirror adds.
	hudTable    = game.NewTable[hudRow]()
	coreTable   = game.NewTable[coreRow]()
	ribbonTable = game.NewTable[ribbonRow]()

	// Cues that the mirror adds.
	catchTable  = game.NewTable[catchRow]()
	vanishTable = game.NewTable[vanishRow]()
	grazeTable  = game.NewTable[grazeRow]()
	lapseTable  = game.NewTable[lapseRow]()
)

var kinds = game.NewKinds(
	craftTable, statusTable, pieceTable, coreStringTable, looseTable, clipTable, crashTable,
	hudTable, coreTable, ribbonTable, catchTable, vanishTable, grazeTable, lapseTable, clockTable,
)
