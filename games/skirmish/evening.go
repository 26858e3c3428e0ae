package skirmish

import "github.com/volley-game/volley/game"

// The most kills win the match itself, so the awards are for other things.
var awards = []game.Award{
	{Title: "Unstoppable", Unit: "kills in one life", Count: countBestStreak, AtLeast: 4},
	{Title: "Up close", Unit: "knife kills", Count: countKnifings, AtLeast: 2},
	{Title: "Team player", Unit: "assists", Count: countAssists, AtLeast: 3},
	{Title: "Sharpshooter", Unit: "headshots", Count: countHeadshots, AtLeast: 2},
	{Title: "Demolition", Unit: "kills by blast", Count: countBlasts, AtLeast: 2},
	{Title: "Long shot", Unit: "metres", Count: countBestRange, AtLeast: 25},
	{Title: "Heavy hitter", Unit: "damage", Count: countDamage, AtLeast: 2 * maxHealth},
}

var matchPresets = []game.Preset{
	{Title: "Free-for-all", Map: "harbour", Minutes: 5, Most: maxPlayers},
	{Title: "Alley brawl", Map: "bazaar", Minutes: 4, Most: 8},
	{Title: "Teams", Map: "harbour", Options: map[string]int{"mode": int(teamDeathmatch)}, Minutes: 5, Fewest: 2, Most: maxPlayers},
	{Title: "Teams in the bazaar", Map: "bazaar", Options: map[string]int{"mode": int(teamDeathmatch)}, Minutes: 5, Fewest: 4, Most: maxPlayers},
	{Title: "Duel", Map: "bazaar", Options: map[string]int{"mode": int(duel), "kills": 10}, Minutes: 4, Fewest: 2, Most: 2},
}
