package paintball

import "github.com/volley-game/volley/game"

// A player's statistics.
const (
	countShots game.Count = iota
	countHits             // the rest of the shots are misses
	countTargets
	countWanderers
	countHunters
	countKills
	countDeaths
	countScore      // points won
	countPenalties  // points lost to misses
	countBestStreak // hits in a row
	countBestRange  // metres, of the longest hit
	countWalked
	countJumps
	countReloads
	countSeconds        // in the world
	countSightedSeconds // looking through the sights
	countLevelWins
)

var counts = []game.Counter{
	countShots:          {Name: "shots"},
	countHits:           {Name: "hits"},
	countTargets:        {Name: "targets"},
	countWanderers:      {Name: "wanderers"},
	countHunters:        {Name: "hunters"},
	countKills:          {Name: "kills"},
	countDeaths:         {Name: "deaths"},
	countScore:          {Name: "score"},
	countPenalties:      {Name: "penalties"},
	countBestStreak:     {Name: "bestStreak"},
	countBestRange:      {Name: "bestRange"},
	countWalked:         game.Metres("walked"),
	countJumps:          {Name: "jumps"},
	countReloads:        {Name: "reloads"},
	countSeconds:        game.Seconds("seconds"),
	countSightedSeconds: game.Seconds("sightedSeconds"),
	countLevelWins:      {Name: "levelWins"},
}

var awards = []game.Award{
	{Title: "Champion", Unit: "levels won", Count: countLevelWins, AtLeast: 2},
	{Title: "Hunter's bane", Unit: "hunters down", Count: countHunters, AtLeast: 2},
	{Title: "Steady hand", Unit: "hits in a row", Count: countBestStreak, AtLeast: 5},
	{Title: "Long shot", Unit: "m away", Count: countBestRange, AtLeast: 25},
	{Title: "Target practice", Unit: "targets popped", Count: countTargets, AtLeast: 5},
	{Title: "Painter", Unit: "players splatted", Count: countKills, AtLeast: 2},
}

func (s *playerState) countInput(did actions) {
	t := &s.Tally
	t.Add(countSeconds, 1)
	t.Travel(countWalked, s.Avatar.Body.Velocity.Flat().Len())
	if s.Avatar.Hands == handsSights {
		t.Add(countSightedSeconds, 1)
	}
	if did.jumped {
		t.Add(countJumps, 1)
	}
	if did.reloaded {
		t.Add(countReloads, 1)
	}
}

func (s *playerState) countMiss() {
	s.Tally.Add(countShots, 1)
	s.Streak = 0
}

func (s *playerState) countHit(distance float64) {
	s.Streak++
	s.Tally.Add(countShots, 1)
	s.Tally.Add(countHits, 1)
	s.Tally.Best(countBestStreak, int(s.Streak))
	s.Tally.Best(countBestRange, int(distance+0.5))
}

// pay changes the score. Gains and losses are counted apart, as no count may fall.
func (s *playerState) pay(points int32) {
	before := s.Score
	s.Earn(points)
	s.Tally.Add(countScore, int(s.Score-before))
	s.Tally.Add(countPenalties, int(before-s.Score))
}

// figuresRow is paintball's columns of a result.
type figuresRow struct{ LevelWins, LevelPoints, Shots, Hits, Targets, Wanderers, Hunters, BestStreak uint32 }

// scoreboardFigures is LevelWins and LevelPoints.
const scoreboardFigures = 2

var figuresTable = game.NewTable[figuresRow]()

// Figures is a player's columns of a result.
func (m *Match) Figures(p game.Player) game.Values {
	t := &m.Players[p].Tally
	return figuresTable.Values(figuresRow{
		LevelWins: t.Of(countLevelWins), LevelPoints: uint32(m.Players[p].LevelPoints),
		Shots: t.Of(countShots), Hits: t.Of(countHits), Targets: t.Of(countTargets), Wanderers: t.Of(countWanderers),
		Hunters: t.Of(countHunters), BestStreak: t.Of(countBestStreak),
	})
}
