package glide

import (
	"slices"

	"github.com/volley-game/volley/game"
)

const (
	kindCraft = game.Body + iota
	// kindStatus is what only its own player is told.
	kindStatus
	kindPiece
	kindString
	kindLoose

	// The host's events.
	kindClip
	kindCrash

	// What the mirror adds. A ribbon is the next few beads of the trail of its slot.
	kindHud
	kindCore
	kindRibbon

	// The mirror's cues: a core that the player has taken, one that has gone otherwise,
	// the player's own pass through a trail, and a gap in what it has seen.
	kindCatch
	kindVanish
	kindGraze
	kindLapse
)

// Slots.
const (
	slotStatuses = maxPlayers
	slotStrings  = slotStatuses + maxPlayers
	slotLoose    = slotStrings + coreStrings
	slotPieces   = slotLoose + maxLoose
	slots        = slotPieces + maxPlayers*trailPieces
)

const (
	ribbonBeads     = 5
	pieceNumberBits = 10
)

func point(suffix string) []game.Field {
	return []game.Field{game.Measure("x"+suffix, 16, 5), game.Measure("y"+suffix, 16, 5), game.Measure("z"+suffix, 16, 5)}
}

// at is a layout that begins with a point.
func at(name string, rest ...game.Field) game.Layout {
	return game.Layout{Name: name, Fields: append(point(""), rest...)}
}

// points is a layout of one field, and then five points that jump to each new value.
func points(name string, first game.Field) game.Layout {
	fields := slices.Concat([]game.Field{first}, point("0"), point("1"), point("2"), point("3"), point("4"))
	for i := range fields {
		fields[i].Blend = game.Hold
	}
	return game.Layout{Name: name, Fields: fields}
}

// trailFields end a craft's layout and begin a status's, as players are not sent their own craft.
var trailFields = []game.Field{game.Measure("reach", 11, 0), game.Flag("guarded"), game.Count("medal", 2)}

var kinds = game.Kinds{
	kindCraft: at("Craft", append([]game.Field{
		game.Direction("yaw", 10), game.Pitch("pitch", 8), game.Pitch("bank", 7), game.Count("phase", 2), game.Flag("boosting"),
	}, trailFields...)...),
	kindStatus: {Name: "Status", Fields: slices.Concat(trailFields, []game.Field{
		game.Count("energy", 14), game.Count("rank", 5), game.Count("rivals", 5),
		game.Count("cores", 20), game.Count("clips", 16), game.Count("clipped", 16), game.Count("crashes", 16), game.Count("bestEnergy", 14),
	})},
	kindPiece:  points("Piece", game.Counter("number", pieceNumberBits)),
	kindString: {Name: "CoreString", Fields: []game.Field{game.Count("taken", stringCores)}},
	kindLoose:  at("Loose", game.Count("worth", 10)),

	kindClip:  at("Clip", game.Count("clipper", 5), game.Count("victim", 5), game.Count("lost", 14)),
	kindCrash: at("Crash", game.Count("player", 5), game.Count("lost", 14)),

	kindHud: {Name: "Hud", Fields: []game.Field{
		game.Exact("speed"), game.Exact("charge"), game.Exact("stall"), game.Exact("lift"), game.Exact("height"), game.Exact("strayed"),
	}},
	kindCore:   at("Core", game.Count("worth", 10), game.Flag("loose")),
	kindRibbon: points("Ribbon", game.Count("beads", 3)),

	kindCatch:  at("Catch", game.Count("worth", 10)),
	kindVanish: at("Vanish"),
	kindGraze:  at("Graze", game.Count("victim", 5)),
	kindLapse:  {Name: "Lapse"},
}

var (
	craftPhase = kinds[kindCraft].Index("phase")
	craftReach = kinds[kindCraft].Index("reach")
	craftGuard = kinds[kindCraft].Index("guarded")
	looseWorth = kinds[kindLoose].Index("worth")
)

// pose is the craft in its layout, less what the trail adds.
func (c *craft) pose() [game.MaxFields]float64 {
	return game.Row(c.At, c.Yaw.Radians(), c.Pitch, c.Bank, float64(c.Phase), game.OneIf(c.Boosting))
}
