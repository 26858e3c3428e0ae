package skirmish

import "github.com/volley-game/volley/game"

// A player's statistics.
const (
	countShots game.Count = iota
	countHits             // shots of which any pellet hit
	countKills
	countDeaths
	countDamage
	countSeconds // alive
	countBestStreak
	countBestRange // metres, of the longest kill by gun
	countHeadshots // kills
	countKnifings  // kills
	countRewards   // used
	countWins
	countAssists
	countBlasts // kills by a frag or a mortar
)

var counts = []game.Counter{
	countShots:      {Name: "shots"},
	countHits:       {Name: "hits"},
	countKills:      {Name: "kills"},
	countDeaths:     {Name: "deaths"},
	countDamage:     {Name: "damage"},
	countSeconds:    game.Seconds("seconds"),
	countBestStreak: {Name: "bestStreak"},
	countBestRange:  {Name: "bestRange"},
	countHeadshots:  {Name: "headshots"},
	countKnifings:   {Name: "knifings"},
	countRewards:    {Name: "rewards"},
	countWins:       {Name: "wins"},
	countAssists:    {Name: "assists"},
	countBlasts:     {Name: "blasts"},
}

// figuresRow is skirmish's columns of a result.
type figuresRow struct{ Shots, Hits, Headshots, Knifings, Damage uint32 }

var figuresTable = game.NewTable[figuresRow]()

// Figures is a player's columns of a result.
func (m *Match) Figures(p game.Player) game.Values {
	t := &m.Players[p].Tally
	return figuresTable.Values(figuresRow{
		Shots: t.Of(countShots), Hits: t.Of(countHits), Headshots: t.Of(countHeadshots), Knifings: t.Of(countKnifings), Damage: t.Of(countDamage),
	})
}
