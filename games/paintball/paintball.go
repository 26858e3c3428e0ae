// Package paintball is the default game: a walled arena made from a seed, in
// which up to sixteen players hunt wanderers, floating targets and each other,
// and are hunted in turn. It imports only game and the shared parts under it.
//
// An avatar is what a player predicts, and one function steps it for both the
// match and the mirror. Everything else belongs to the match alone.
package paintball

import "github.com/volley-game/volley/game"

// Game is paintball.
type Game struct{}

// Info describes paintball.
func (Game) Info() *game.Info { return &info }

// NewMatch starts a match with nobody in it.
func (Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup) }

// NewMirror starts a client's copy of a match.
func (Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(newArena(setup.Seed)) }

const maxPlayers = 16

// Buttons.
const (
	Fire game.Buttons = 1 << iota
	Sights
	Jump
	Sprint
	Reload
)

// Indexes of Setup.Options.
const (
	optionWanderers = iota
	optionTargets
	optionHunters
	optionPerkSeconds
	optionMinutes
)

// Indexes of Info.Commands.
const (
	commandMode = iota
	commandAddTargets
	commandAddWanderers
	commandAddHunters
	commandAddPerks
)

var info = game.Info{
	Name:          "paintball",
	Version:       5,
	MaxPlayers:    maxPlayers,
	DefaultBots:   4,
	SnapshotEvery: 1,
	Maps:          []string{"arena"},
	Options: []game.Option{
		// The first level's counts. Zero turns that kind off for the whole match.
		optionWanderers: {Name: "wanderers", Max: 24, Default: 6},
		optionTargets:   {Name: "targets", Max: 24, Default: 10},
		optionHunters:   {Name: "hunters", Max: maxLevelHunters, Default: 1},
		// The time between the arena's own perks. Zero turns every perk off.
		optionPerkSeconds: {Name: "perkSeconds", Max: 120, Default: 20},
		// Zero is a match without an end.
		optionMinutes: {Name: "minutes", Max: 30},
	},
	Commands: []game.Command{
		commandMode:         {Name: "mode", Max: int32(peaceful)},
		commandAddTargets:   {Name: "addTargets", Min: 1, Max: 10, LeaderOnly: true},
		commandAddWanderers: {Name: "addWanderers", Min: 1, Max: 10, LeaderOnly: true},
		commandAddHunters:   {Name: "addHunters", Min: 1, Max: 10, LeaderOnly: true},
		commandAddPerks:     {Name: "addPerks", Min: 1, Max: 10, LeaderOnly: true},
	},
	Buttons:           []string{"fire", "sights", "jump", "sprint", "reload"},
	Slots:             slots,
	Self:              avatarTable.Layout,
	Kinds:             kinds,
	Figures:           figuresTable.Layout,
	ScoreboardFigures: scoreboardFigures,
	Counts:            counts,
	Awards:            awards,
	Presets: []game.Preset{
		{Title: "The hunt", Minutes: 4, Most: 8},
		// A crowd clears the usual level in seconds.
		{Title: "Big hunt", Minutes: 4, Fewest: 5, Options: map[string]int{"wanderers": 16, "targets": 20, "hunters": 2}},
		{Title: "Hunted", Minutes: 3, Options: map[string]int{"hunters": maxLevelHunters, "perkSeconds": 10}},
	},
}
