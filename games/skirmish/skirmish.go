// Package skirmish is an arcade gunfight for up to twelve players: fast movement, a
// short time to kill, loadouts, grenades and rewards for streaks. It imports only game
// and the shared parts under it.
//
// An avatar is what a player predicts, and one function steps it for both the match and
// the mirror. Health, damage and rewards belong to the match alone.
package skirmish

import "github.com/volley-game/volley/game"

// Game is skirmish.
type Game struct{}

// Info describes skirmish.
func (Game) Info() *game.Info { return &info }

// NewMatch starts a match with nobody in it.
func (Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup) }

// NewMirror starts a client's copy of a match.
func (Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(newArena(setup)) }

const maxPlayers = 12

// Buttons. Controls.Choice is the loadout that the player wants.
const (
	Fire game.Buttons = 1 << iota
	Sights
	Jump
	Sprint
	Reload
	Crouch
	Swap
	Knife
	Frag
	Tactical
	// Reward uses the first reward that is held, for devices with few buttons.
	Reward
	Radar
	Armour
	Mortar
	Sentry
)

// Indexes of Setup.Options.
const (
	optionMode = iota
	optionKills
	optionMinutes
)

type mode int32

const (
	freeForAll mode = iota
	teamDeathmatch
	duel
)

var modes = [...]struct {
	format game.Format
	// goals is the kills that win, by how many play. Each takes middling players about five minutes.
	goals [maxPlayers + 1]int32
}{
	freeForAll:     {game.Format{Places: maxPlayers}, [...]int32{15, 15, 15, 20, 25, 25, 30, 30, 30, 35, 35, 35, 35}},
	teamDeathmatch: {game.Format{Places: maxPlayers, Teams: 2}, [...]int32{15, 15, 15, 23, 40, 50, 65, 75, 95, 105, 120, 135, 150}},
	duel:           {game.Format{Places: 2}, [...]int32{15, 15, 15, maxPlayers: 0}},
}

var info = game.Info{
	Name:          "skirmish",
	Version:       4,
	MaxPlayers:    maxPlayers,
	Teams:         2,
	FormatOf:      func(setup game.Setup) game.Format { return modes[setup.Options[optionMode]].format },
	DefaultBots:   6,
	SnapshotEvery: 1,
	Withholds:     true,
	Maps:          []string{"harbour", "bazaar"},
	Options: []game.Option{
		optionMode: {Name: "mode", Max: int32(duel), Choices: []string{"freeForAll", "teams", "duel"}},
		// The kills that win. Zero suits the number to the mode, and to how many play.
		optionKills:   {Name: "kills", Max: 100},
		optionMinutes: {Name: "minutes", Min: 1, Max: 30, Default: 10},
	},
	Buttons: []string{
		"fire", "sights", "jump", "sprint", "reload", "crouch", "swap", "knife", "frag", "tactical",
		"reward", "radar", "armour", "mortar", "sentry",
	},
	Slots:   slots,
	Self:    avatarTable.Layout,
	Kinds:   kinds,
	Figures: figuresTable.Layout,
	Counts:  counts,
	Awards:  awards,
	Presets: matchPresets,
}
