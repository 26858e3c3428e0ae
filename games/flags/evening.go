package flags

import "github.com/volley-game/volley/game"

// Only the last two can be earned on the course.
var awards = []game.Award{
	{Title: "Flag runner", Unit: "metres with the flag", Count: countCarried, AtLeast: 50},
	{Title: "Last line", Unit: "carriers stopped", Count: countStops, AtLeast: 2},
	{Title: "Keeper", Unit: "flags returned", Count: countReturns, AtLeast: 2},
	{Title: "Unstoppable", Unit: "takedowns in one life", Count: countBestStreak, AtLeast: 3},
	{Title: "Bulldozer", Unit: "tackles", Count: countTackles, AtLeast: 2},
	{Title: "Wall runner", Unit: "wall-runs", Count: countWallRuns, AtLeast: 3},
	{Title: "Marathon", Unit: "metres run", Count: countMetres, AtLeast: 300},
}

var presets = []game.Preset{
	{Title: "Rooftops", Map: "skyline", Minutes: 6, Most: maxPlayers},
	{Title: "On the moon", Map: "crater", Minutes: 6, Fewest: 2, Most: maxPlayers},
	{Title: "First to two", Map: "skyline", Options: map[string]int{"captures": 2}, Minutes: 4, Most: 8},
	{Title: "Time trial", Map: "course", Minutes: 3, Most: maxPlayers},
}
