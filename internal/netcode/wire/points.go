package wire

import "github.com/volley-game/volley/game"

// Limits on what a room remembers and tells of its evenings.
const (
	// MaxPastEvenings is a year of weekly ones.
	MaxPastEvenings = 52
	// MaxMedallists is the most people who are remembered of one podium.
	MaxMedallists = 4
	// MaxAwards is the most awards in a result.
	MaxAwards = 3
)

// Record is what one member has won.
type Record struct {
	// Points, Matches and Wins are the evening's.
	Points, Matches, Wins int32
	// Earned is the points of the last match that they played. Gained is all that the
	// evening's last match added, with any credit for matches missed.
	Earned, Gained int32
	// Settled counts the evening's matches that they have played or been credited for.
	Settled int32
	// Evenings, Crowns and Total are for all finished evenings: those played, those won, and their points.
	Evenings, Crowns, Total int32
}

// Table is everyone's points, the evening's best first. It is sent after each match.
type Table struct {
	Rows []TableRow
	// Past has the oldest evening first.
	Past []PastEvening
}

// TableRow is one line of a [Table].
type TableRow struct {
	Person
	// Place is shared by equal points, and is 0 for someone who has not played this evening.
	Place int
	Record
}

// PastEvening is a podium that the room remembers.
type PastEvening struct {
	// Date is as in [SavedEvening].
	Date            int64
	Matches, People int
	Best            []Medallist
}

// Medallist is someone on the podium of a [PastEvening].
type Medallist struct {
	Name   string
	Place  int
	Points int32
}

// Result is how the match ended. It is sent to all who are there while it is up.
type Result struct {
	TeamScores game.TeamScores
	// Lines have only the game's ScoreboardFigures.
	Lines  []game.ResultLine
	Awards []Award
}

// Award is a game.Award, and who has won it.
type Award struct {
	Title, Unit string
	Winner      Person
	Figure      int32
}

func (*Table) tag() uint8  { return tableTag }
func (*Result) tag() uint8 { return resultTag }

func (m *Table) code(c codec) {
	list(c, &m.Rows, MaxMembers+MaxAbsentees, func(c codec, row *TableRow) {
		c.person(&row.Person)
		number(c, &row.Place)
		c.record(&row.Record)
	})
	list(c, &m.Past, MaxPastEvenings, codec.pastEvening)
}

func (m *Result) code(c codec) {
	c.trimmed(m.TeamScores[:])
	list(c, &m.Lines, MaxMembers+MaxLeavers, func(c codec, l *game.ResultLine) {
		c.resultLine(l)
		c.flag(&l.Left)
		number(c, &l.Place)
		number(c, &l.Points)
	})
	list(c, &m.Awards, MaxAwards, func(c codec, a *Award) {
		c.text(&a.Title)
		c.text(&a.Unit)
		c.person(&a.Winner)
		number(c, &a.Figure)
	})
}

func (c codec) resultLine(l *game.ResultLine) {
	number(c, &l.ID)
	c.text(&l.Name)
	c.flag(&l.Bot)
	number(c, &l.Team)
	number(c, &l.Score)
	number(c, &l.Kills)
	number(c, &l.Deaths)
	c.trimmed(l.Figures[:])
}

func (c codec) record(r *Record) {
	for _, n := range []*int32{&r.Points, &r.Matches, &r.Wins, &r.Earned, &r.Gained, &r.Settled, &r.Evenings, &r.Crowns, &r.Total} {
		number(c, n)
	}
}

func (c codec) pastEvening(e *PastEvening) {
	wide(c, &e.Date)
	number(c, &e.Matches)
	number(c, &e.People)
	list(c, &e.Best, MaxMedallists, func(c codec, m *Medallist) {
		c.text(&m.Name)
		number(c, &m.Place)
		number(c, &m.Points)
	})
}
