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
	Version:       4,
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
	},
	Commands: []game.Command{
		commandMode:         {Name: "mode", Max: int32(peaceful)},
		commandAddTargets:   {Name: "addTargets", Min: 1, Max: 10, LeaderOnly: true},
		commandAddWanderers: {Name: "addWanderers", Min: 1, Max: 10, LeaderOnly: true},
		commandAddHunters:   {Name: "addHunters", Min: 1, Max: 10, LeaderOnly: true},
		commandAddPerks:     {Name: "addPerks", Min: 1, Max: 10, LeaderOnly: true},
	},
	Buttons: []string{"fire", "sights", "jump", "sprint", "reload"},
	Slots:   slots,
	Self:    avatarTable.Layout,
	Kinds:   kinds,
	Figures: figuresTable.Layout,
	Counts:  counts,
}
