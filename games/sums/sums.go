// Package sums is an arithmetic arena for a hundred, seen from above: players shoot
// answers at the problems that float by each other. It imports only game and the shared
// parts under it.
//
// No work of a tick compares every player with every other. All that asks who is near
// goes through one index, so the cost follows the crowd in view and not the room.
package sums

import "github.com/volley-game/volley/game"

// Game is sums. The zero value has places for a hundred.
type Game struct{ scaled *game.Info }

// ForPlayers is sums with another number of places, up to 512, to measure how it scales.
func ForPlayers(places int) Game {
	scaled := info
	scaled.MaxPlayers, scaled.Slots = places, slotsFor(places).count()
	return Game{&scaled}
}

// Info describes sums.
func (g Game) Info() *game.Info {
	if g.scaled != nil {
		return g.scaled
	}
	return &info
}

// NewMatch starts a match with nobody in it.
func (g Game) NewMatch(setup game.Setup) game.Match { return newMatch(setup, g.Info().MaxPlayers) }

// NewMirror starts a client's copy of a match.
func (g Game) NewMirror(setup game.Setup) game.Mirror { return newMirror(setup, g.Info().MaxPlayers) }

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
	Version:       1,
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
	Self:    personTable.Layout("Self"),
	Kinds:   kinds,
	Constants: []game.Constant{
		{Name: "maxPlayers", Value: maxPlayers},
		{Name: "worldHalf", Value: worldHalf},
		{Name: "unitsPerMetre", Value: unitsPerMetre},
		{Name: "lotSize", Value: lotSize},
		{Name: "firstLot", Value: firstLot},
		{Name: "sightRange", Value: sightRange},
		{Name: "crowdSide", Value: crowdSide},
		{Name: "walkSpeed", Value: walkSpeed},
		{Name: "turnRate", Value: turnRate},
		{Name: "bodyRadius", Value: bodyRadius},
		{Name: "shotRange", Value: shotRange},
		{Name: "shotRadius", Value: shotRadius},
		{Name: "maxAnswer", Value: maxAnswer},
		{Name: "characterShift", Value: characterShift},
		{Name: "startJoy", Value: startJoy},
		{Name: "maxJoy", Value: maxJoy},
		{Name: "settleSeconds", Value: game.Tick(settleTime).Seconds()},
		{Name: "calmRadius", Value: calmRadius},
		{Name: "sparkRadius", Value: sparkRadius},
		{Name: "scientist", Value: float64(Scientist)},
		{Name: "executive", Value: float64(Executive)},
		{Name: "artist", Value: float64(Artist)},
		{Name: "therapist", Value: float64(Therapist)},
		{Name: "open", Value: float64(open)},
		{Name: "guarded", Value: float64(guarded)},
		{Name: "empowered", Value: float64(empowered)},
		{Name: "out", Value: float64(out)},
		{Name: "missed", Value: float64(missed)},
		{Name: "right", Value: float64(right)},
		{Name: "wrong", Value: float64(wrong)},
		{Name: "late", Value: float64(late)},
		{Name: "absorbed", Value: float64(absorbed)},
		{Name: "returned", Value: float64(returned)},
	},
}
