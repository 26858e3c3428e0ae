// Package sums is an arithmetic arena for a hundred, seen from above: players shoot
// answers at the problems that float by each other. It imports only game and the shared
// parts under it.
//
// No work of a tick compares every player with every other. All that asks who is near
// goes through one index, so the cost follows the crowd in view and not the room.
package sums

import "github.com/volley-game/volley/game"

// Game is sums.
type Game struct{}

// Info describes sums.
func (Game) Info() *game.Info { return &info }

// NewMatch starts a match with nobody in it.
func (Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup) }

// NewMirror starts a client's copy of a match.
func (Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(setup) }

const maxPlayers = 100

// Buttons.
const (
	Shoot game.Buttons = 1 << iota
	Ability
	Again
)

// Controls.Choice holds the typed answer plus one, and above that the wanted character.
const characterShift = answerBits

// Choice is the [game.Controls.Choice] of a player who has typed an answer.
func Choice(answer int, c Character) uint16 { return uint16(answer+1) | uint16(c)<<characterShift }

// Options, in the order of Setup.Options.
const (
	optionOperations = iota
	optionSmallest
	optionLargest
	optionTables
	optionMinutes
)

// Commands, all of them the leader's.
const (
	commandFinish = iota
	commandHold
	commandNext
)

// slotsFor lays out the slots of a match of so many places: the people, their statuses,
// their reports, the round and the crowd.
type slotsFor int

func (s slotsFor) status(p game.Player) int { return int(s) + int(p) }
func (s slotsFor) report(p game.Player) int { return 2*int(s) + int(p) }
func (s slotsFor) round() int               { return 3 * int(s) }
func (s slotsFor) crowd() int               { return s.round() + 1 }
func (s slotsFor) count() int               { return s.crowd() + 1 }

var info = game.Info{
	Name:          "sums",
	Version:       3,
	MaxPlayers:    maxPlayers,
	DefaultBots:   8,
	SnapshotEvery: snapshotEvery,
	Maps:          []string{"town"},
	Options: []game.Option{
		optionOperations: {Name: "operations", Max: int32(len(syllabuses)) - 1, Choices: []string{
			"all three", "addition", "subtraction", "multiplication",
			"addition and subtraction", "addition and multiplication", "subtraction and multiplication",
		}},
		optionSmallest: {Name: "smallest", Max: maxOperand, Default: 1},
		optionLargest:  {Name: "largest", Min: 1, Max: maxOperand, Default: 20},
		optionTables:   {Name: "tables", Min: 2, Max: maxFactor, Default: 9},
		optionMinutes:  {Name: "minutes", Max: maxMinutes, Default: 5},
	},
	Commands: []game.Command{
		commandFinish: {Name: "finish", Max: 1, LeaderOnly: true},
		commandHold:   {Name: "hold", Max: 1, LeaderOnly: true},
		commandNext:   {Name: "next", Max: 1, LeaderOnly: true},
	},
	Buttons: []string{"shoot", "ability", "again"},
	Slots:   slotsFor(maxPlayers).count(),
	Self:    avatarTable.Layout,
	Kinds:   kinds,
	Figures: reportTable.Layout,
	Counts:  counts,
}

// Sheets implements game.Publisher.
func (Game) Sheets() []game.Sheet { return []game.Sheet{{Name: "Constant", Rows: constants()}} }

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	return map[string]any{
		"maxPlayers": maxPlayers,
		"worldHalf":  worldHalf, "unitsPerMetre": unitsPerMetre, "lotSize": lotSize, "firstLot": firstLot,
		"sightRange": sightRange, "crowdSide": crowdSide, "walkSpeed": walkSpeed, "turnRate": turnRate,
		"bodyRadius": bodyRadius, "shotRange": shotRange, "shotRadius": shotRadius,
		"maxAnswer":      maxAnswer,
		"characterShift": characterShift, "startJoy": startJoy,
		"maxJoy":        maxJoy,
		"settleSeconds": game.Tick(settleTime).Seconds(),
		"calmRadius":    calmRadius, "sparkRadius": sparkRadius,
		"scientist": Scientist, "executive": Executive, "artist": Artist, "therapist": Therapist,
		"open": open, "guarded": guarded, "empowered": empowered, "out": out,
		"missed": missed, "right": right, "wrong": wrong, "late": late, "absorbed": absorbed, "returned": returned,
	}
}
