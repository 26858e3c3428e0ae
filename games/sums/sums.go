// Package sums is an arithmetic arena for a hundred, seen from above: each player is asked
// one problem at a time, and shoots its answer at the others. It imports only game and the
// shared parts under it.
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

// typedIn is the answer, plus one, that some controls hold, or 0.
func typedIn(c game.Controls) uint16 {
	if typed := c.Choice & (1<<characterShift - 1); typed <= game.MaxAnswer+1 {
		return typed
	}
	return 0
}

// Options, in the order of Setup.Options.
const (
	optionOperations = iota
	optionSmallest
	optionLargest
	optionTables
	optionMinutes
	optionChosenTables
	optionMissing
)

// slotsFor lays out the slots of a match of so many places: the people, their statuses,
// the round and the crowd.
type slotsFor int

func (s slotsFor) status(p game.Player) int { return int(s) + int(p) }
func (s slotsFor) round() int               { return 2 * int(s) }
func (s slotsFor) crowd() int               { return s.round() + 1 }
func (s slotsFor) count() int               { return s.crowd() + 1 }

var info = game.Info{
	Name:          "sums",
	Version:       6,
	MaxPlayers:    maxPlayers,
	DefaultBots:   8,
	SnapshotEvery: snapshotEvery,
	Maps:          []string{"town"},
	Options: []game.Option{
		optionOperations: {Name: "operations", Max: int32(len(syllabuses)) - 1, Choices: syllabusNames()},
		optionSmallest:   {Name: "smallest", Max: maxOperand, Default: 1},
		optionLargest:    {Name: "largest", Min: 1, Max: maxOperand, Default: 20},
		optionTables:     {Name: "tables", Min: 2, Max: maxFactor, Default: 9},
		optionMinutes:    {Name: "minutes", Max: maxMinutes, Default: 5},
		// A bit for each table, the lowest for the 1 times table.
		optionChosenTables: {Name: "chosenTables", Max: 1<<lastTable - 1},
		optionMissing:      {Name: "missing", Max: allMissing, Choices: []string{"none", "some", "all"}},
	},
	Preview: preview,
	Buttons: []string{"shoot", "ability", "again"},
	Slots:   slotsFor(maxPlayers).count(),
	Self:    avatarTable.Layout,
	Kinds:   kinds,
	Figures: figuresTable.Layout,
	Counts:  counts,
	Awards: []game.Award{
		{Title: "On a roll", Unit: "right in a row", Count: countBestStreak, AtLeast: 3},
		{Title: "Quick thinker", Unit: "right answers", UnitOfOne: "right answer", Count: countRight},
		{Title: "Joy collector", Unit: "joy won", UnitOfOne: "joy won", Count: countWon},
	},
	Presets: []game.Preset{
		{Title: "Mixed", Minutes: 3},
		{Title: "Times tables", Options: map[string]int{"operations": 8, "smallest": 2, "tables": 12}, Minutes: 3},
		{Title: "Missing numbers", Options: map[string]int{"missing": allMissing}, Minutes: 3},
	},
}

// Sheets implements game.Publisher.
func (Game) Sheets() []game.Sheet {
	// A syllabus is a bit for each of its operations.
	bits := make([]int, len(syllabuses))
	for n, syllabus := range syllabuses {
		for _, op := range syllabus {
			bits[n] |= 1 << op
		}
	}
	return []game.Sheet{{Name: "Constant", Rows: constants()}, {Name: "Signs", Rows: signs}, {Name: "Syllabuses", Rows: bits}}
}

// constants is the numbers that the page needs to draw the game truthfully.
func constants() map[string]any {
	return map[string]any{
		"maxPlayers": maxPlayers,
		"worldHalf":  worldHalf, "unitsPerMetre": unitsPerMetre, "lotSize": lotSize, "firstLot": firstLot,
		"sightRange": sightRange, "crowdSide": crowdSide, "walkSpeed": walkSpeed, "turnRate": turnRate,
		"bodyRadius": bodyRadius, "shotRange": shotRange, "shotRadius": shotRadius,
		"maxAnswer": game.MaxAnswer, "lastTable": lastTable, "characterShift": characterShift,
		"startJoy": startJoy, "maxJoy": maxJoy, "answerPoints": answerPoints,
		"calmRadius": calmRadius, "sparkRadius": sparkRadius,
		"scientist": Scientist, "executive": Executive, "artist": Artist, "therapist": Therapist,
		"open": open, "guarded": guarded, "empowered": empowered, "out": out,
		"missed": missed, "struck": struck, "absorbed": absorbed,
		"addition": addition, "subtraction": subtraction, "multiplication": multiplication, "division": division, "listed": listed,
		"blank": blank, "asking": asking, "solved": solved, "corrected": corrected, "checking": checking,
	}
}
