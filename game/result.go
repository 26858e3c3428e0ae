package game

import (
	"cmp"
	"slices"
)

// Result is how a match ended.
type Result struct {
	Game, Map    string
	Began, Ended Tick
	// TeamScores.Leader is the team that won, or 0 after a draw or without teams.
	TeamScores TeamScores
	// Figures names the game's own columns, and unpacks each line's.
	Figures Layout
	// Lines has everyone who took part, best first once ranked.
	Lines []ResultLine
}

// ResultLine is one player's part in a [Result].
type ResultLine struct {
	// ID is the room's number for the person or bot.
	ID   uint32
	Name string
	// Left says that they gave up their place, and that the rest is as it stood then.
	Bot, Left bool
	// Place counts from 1. Equal scores share one, and the next is skipped.
	Place                int
	Team                 uint8
	Score, Kills, Deaths int32
	Figures              Values
	// Points is what a person has earned towards the evening.
	Points int32
}

// Rank sorts the lines by score, and gives each its place.
func (r *Result) Rank() {
	slices.SortStableFunc(r.Lines, func(a, b ResultLine) int { return cmp.Compare(b.Score, a.Score) })
	for i := range r.Lines {
		r.Lines[i].Place = i + 1
		if i > 0 && r.Lines[i].Score == r.Lines[i-1].Score {
			r.Lines[i].Place = r.Lines[i-1].Place
		}
	}
}

// Resumer is a [Match] in which a player who leaves and returns goes on with their figures, as well as their score.
type Resumer interface {
	// ResumeFigures follows Join, with what Figures gave when the player left.
	ResumeFigures(p Player, figures Values)
}
