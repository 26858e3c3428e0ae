package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/parkour"
)

// A player's statistics.
const (
	countSeconds game.Count = iota // in the world
	countMetres                    // on foot
	countWallRuns
	countKills
	countDeaths
	countBestStreak // kills in one life
	countTackles    // that landed
	countCaptures
	countReturns
	countWins
	countLaps
	countCarried // metres, on foot with the flag
	countStops   // carriers killed or floored
)

var counts = []game.Counter{
	countSeconds:    game.Seconds("seconds"),
	countMetres:     game.Metres("metres"),
	countWallRuns:   {Name: "wallRuns"},
	countKills:      {Name: "kills"},
	countDeaths:     {Name: "deaths"},
	countBestStreak: {Name: "bestStreak"},
	countTackles:    {Name: "tackles"},
	countCaptures:   {Name: "captures"},
	countReturns:    {Name: "returns"},
	countWins:       {Name: "wins"},
	countLaps:       {Name: "laps"},
	countCarried:    game.Metres("carried"),
	countStops:      {Name: "stops"},
}

// countInput counts one input, before which the player's move was another or the same.
func (s *playerState) countInput(before parkour.Move) {
	runner := &s.Avatar.Runner
	s.Tally.Add(countSeconds, 1)
	if s.afoot() {
		s.Tally.Travel(countMetres, runner.Velocity.Flat().Len())
	}
	if runner.Move == parkour.WallRun && before != parkour.WallRun {
		s.Tally.Add(countWallRuns, 1)
	}
}

// figuresRow is flags' columns of a result. The course's scoreboard has the first courseFigures.
type figuresRow struct {
	Laps              uint32
	BestLap           float64 `wire:"count 16 /60"` // seconds, or 0
	Captures, Returns uint32
}

const courseFigures = 2

var figuresTable = game.NewTable[figuresRow]()

// Figures is a player's columns of a result.
func (m *Match) Figures(p game.Player) game.Values {
	s := &m.Players[p]
	return figuresTable.Values(figuresRow{
		Captures: s.Tally.Of(countCaptures), Returns: s.Tally.Of(countReturns), Laps: s.Tally.Of(countLaps), BestLap: game.Tick(s.Best).Seconds(),
	})
}
