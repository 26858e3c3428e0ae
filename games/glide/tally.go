package glide

import "github.com/volley-game/volley/game"

// A player's statistics.
const (
	countSeconds game.Count = iota // in the air
	countMetres
	countCores
	countBestEnergy
	countClips
	countClipped
	countCrashes
	countBestCut // the most energy cut off another's trail at once
)

var counts = []game.Counter{
	countSeconds:    game.Seconds("seconds"),
	countMetres:     game.Metres("metres"),
	countCores:      {Name: "cores"},
	countBestEnergy: {Name: "bestEnergy"},
	countClips:      {Name: "clips"},
	countClipped:    {Name: "clipped"},
	countCrashes:    {Name: "crashes"},
	countBestCut:    {Name: "bestCut"},
}

var awards = []game.Award{
	{Title: "Scissors", Unit: "trails clipped", Count: countClips, AtLeast: 2},
	{Title: "Comet", Unit: "energy at once", Count: countBestEnergy, AtLeast: 20},
	{Title: "Giant killer", Unit: "energy in one cut", Count: countBestCut, AtLeast: 15},
	{Title: "Magpie", Unit: "cores gathered", Count: countCores, AtLeast: 20},
	{Title: "Crash tester", Unit: "crashes", Count: countCrashes, AtLeast: 3},
	{Title: "Long haul", Unit: "m flown", Count: countMetres, AtLeast: 1000},
}

func (s *playerState) countInput() {
	if s.Craft.aloft() {
		s.Tally.Add(countSeconds, 1)
		s.Tally.Travel(countMetres, s.Craft.Speed)
	}
}

// figuresRow is glide's columns of a result.
type figuresRow struct{ Cores, Crashes, BestEnergy uint32 }

var figuresTable = game.NewTable[figuresRow]()

// Figures is a player's columns of a result.
func (m *match) Figures(p game.Player) game.Values {
	t := &m.Players[p].Tally
	return figuresTable.Values(figuresRow{Cores: t.Of(countCores), Crashes: t.Of(countCrashes), BestEnergy: t.Of(countBestEnergy)})
}
