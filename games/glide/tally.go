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
)

var counts = []game.Counter{
	countSeconds:    game.Seconds("seconds"),
	countMetres:     game.Metres("metres"),
	countCores:      {Name: "cores"},
	countBestEnergy: {Name: "bestEnergy"},
	countClips:      {Name: "clips"},
	countClipped:    {Name: "clipped"},
	countCrashes:    {Name: "crashes"},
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
