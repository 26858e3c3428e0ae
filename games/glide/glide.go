// Package glide is a flying game for up to 24: gliders gather cores to lengthen their
// trails of light, and cut each other's trails by crossing them. It imports only game
// and the shared parts under it.
//
// A craft is what a player predicts, and one function flies it for both the match and
// the mirror. Nothing that others do touches it, so they never cause a correction.
package glide

import "github.com/volley-game/volley/game"

// Game is glide.
type Game struct{}

// Info describes glide.
func (Game) Info() *game.Info { return &info }

// NewMatch starts a match with nobody in it.
func (Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup) }

// NewMirror starts a client's copy of a match.
func (Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(newWorld(setup.Seed)) }

const maxPlayers = 24

// Boost is the one button.
const Boost game.Buttons = 1

// holdBit, in Controls.Choice, keeps a newcomer's craft waiting while their page shows
// the fall. The other bits are a count, and any change of them asks for every trail again.
const holdBit = 1

// optionMinutes indexes Setup.Options. Zero minutes is a match without an end.
const optionMinutes = 0

var info = game.Info{
	Name:          "glide",
	Version:       4,
	MaxPlayers:    maxPlayers,
	DefaultBots:   12,
	SnapshotEvery: 2,
	Maps:          []string{"isles"},
	Options:       []game.Option{optionMinutes: {Name: "minutes", Max: 30}},
	Buttons:       []string{"boost"},
	Slots:         slots,
	Self:          avatarTable.Layout,
	Kinds:         kinds,
	Figures:       figuresTable.Layout,
	Counts:        counts,
	Awards:        awards,
	Presets:       []game.Preset{{Title: "Longest trail", Minutes: 3}},
}

// Sheets implements game.Publisher.
func (Game) Sheets() []game.Sheet { return []game.Sheet{{Name: "Constant", Rows: constants()}} }

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	return map[string]any{
		"maxPlayers": maxPlayers,
		"holdBit":    holdBit, "cruiseSpeed": cruiseSpeed, "topSpeed": topSpeed, "skimHeight": skimHeight,
		"rangeRadius": rangeRadius, "ceiling": ceiling, "sightRange": sightRange, "companions": companions,
		"maxCores": maxCores, "maxBeads": maxBeads,
		"ribbonBeads": ribbonBeads,
		"arriving":    arriving, "tumbling": tumbling, "dozing": dozing,
	}
}
