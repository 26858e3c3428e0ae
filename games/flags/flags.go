// Package flags is capture the flag for two teams of runners: parkour, a tackle and four
// weapons. It imports only game, the shared parts under that, and its own packages.
//
// An avatar is what a player predicts, and one function steps it for both the match and
// the mirror. Health, packs and the flags belong to the match alone.
package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/maps"
)

// Game is flags.
type Game struct{}

// Info describes flags.
func (Game) Info() *game.Info { return &info }

// NewMatch starts a match with nobody in it.
func (Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup) }

// NewMirror starts a client's copy of a match.
func (Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(maps.Build(setup.Map)) }

const maxPlayers = 16

// Buttons. Controls.Choice is the player's character, below Characters.
const (
	Fire game.Buttons = 1 << iota
	Jump
	Sprint
	Crouch
	// Dash goes the way of the stick. The page presses it on a double tap of a direction.
	Dash
	Tackle
	// Reload also starts a timed run again.
	Reload
	// These draw a weapon.
	Plasma
	Katana
	Rail
	Rifle
	Next
	Previous
	// Use gets into a rover and out of it. A driver's Jump is the handbrake.
	Use
)

// Indexes of Setup.Options.
const (
	optionCaptures = iota
	optionMinutes
)

// formatOf has no teams on the course, where all run for themselves.
func formatOf(setup game.Setup) game.Format {
	if setup.Map == maps.Course {
		return game.Format{Places: maxPlayers}
	}
	return game.Format{Places: maxPlayers, Teams: 2}
}

var info = game.Info{
	Name:          "flags",
	Version:       4,
	MaxPlayers:    maxPlayers,
	Teams:         2,
	FormatOf:      formatOf,
	DefaultBots:   8,
	SnapshotEvery: 1,
	Maps:          maps.Names(),
	Options: []game.Option{
		optionCaptures: {Name: "captures", Min: 1, Max: 10, Default: 3},
		optionMinutes:  {Name: "minutes", Min: 1, Max: 30, Default: 8},
	},
	Buttons: []string{
		"fire", "jump", "sprint", "crouch", "dash", "tackle", "reload", "plasma", "katana", "rail", "rifle", "next", "previous", "use",
	},
	Slots:   slots,
	Self:    avatarTable.Layout,
	Kinds:   kinds,
	Figures: figuresTable.Layout,
	Counts:  counts,
	Awards:  awards,
	Presets: presets,

	ScoreboardFigures: courseFigures,
}
