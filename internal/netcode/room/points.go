package room

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Points by a person's place among the people in a match. The last figure is for all further places.
var (
	soloPoints = []int32{10, 8, 6, 5, 4, 3, 2, 1}
	partPoints = []int32{4, 3, 2, 1, 0}
)

// What a team game gives for the side, on top of partPoints. Any winner takes more than any loser.
const (
	winPoints  = 6
	drawPoints = 3
	lossPoints = 1
)

// SetDate tells the room the date at a time of its clock, for its list of past evenings.
func (r *Room) SetDate(date time.Time, now time.Duration) { r.epoch = date.Add(-now).Unix() }

// records yields every member, with or without a seat, and what they have won.
func (r *Room) records() iter.Seq2[wire.Person, *wire.Record] {
	return func(yield func(wire.Person, *wire.Record) bool) {
		for _, s := range r.seats {
			if s.member && !yield(wire.Person{ID: s.id, Name: s.name}, &s.record) {
				return
			}
		}
		for i := range r.absentees {
			if a := &r.absentees[i]; !yield(a.Person, &a.Record) {
				return
			}
		}
	}
}

// competes reports whether a line of a result takes points: that of a person who has not left the room.
func (r *Room) competes(line *game.ResultLine) bool {
	return !line.Bot && r.seatOf(SeatID(line.ID)) != nil
}

// pointsFor is what a line of a ranked result earns, and whether it is a win.
func (r *Room) pointsFor(result *game.Result, line *game.ResultLine) (points int32, won bool) {
	ahead := 0
	for i := range result.Lines {
		if other := &result.Lines[i]; other.Score > line.Score && r.competes(other) {
			ahead++
		}
	}
	if line.Team == 0 {
		return soloPoints[min(ahead, len(soloPoints)-1)], line.Place == 1
	}
	part := partPoints[min(ahead, len(partPoints)-1)]
	switch result.TeamScores.Leader() {
	case line.Team:
		return winPoints + part, true
	case 0:
		return drawPoints + part, false
	}
	return lossPoints + part, false
}

// givePoints fills in a result's points, and adds them to the evening's. A class has none, since they would rank it.
func (r *Room) givePoints(result *game.Result) {
	if r.class != nil {
		return
	}
	e, won := &r.evening, map[uint32]bool{}
	var sum int32
	for i := range result.Lines {
		if line := &result.Lines[i]; r.competes(line) {
			line.Points, won[line.ID] = r.pointsFor(result, line)
			sum += line.Points
		}
	}
	if len(won) == 0 {
		return
	}
	if e.Played == 0 && r.epoch != 0 {
		e.Date = r.epoch + int64(r.now/time.Second)
	}
	e.Played++
	e.Pars = append(e.Pars[max(0, len(e.Pars)+1-wire.MaxPlaylist):], sum/int32(len(won)))
	for who, record := range r.records() {
		record.Gained = 0
		if line := lineOf(result, who.ID); line != nil && r.competes(line) {
			record.Earned, record.Matches = line.Points, record.Matches+1
			record.Wins += int32(game.OneIf(won[line.ID]))
			e.settle(record, line.Points, 1)
		} else if s := r.seatOf(who.ID); s != nil && s.peer != nil && record.Matches > 0 {
			e.settle(record, 0, 0)
		}
	}
	r.news.table = true
}

// settle adds a member's points, and a credit for each match that they have missed before the
// last so many. A credit is what they last earned, and at most the missed match's mean: enough to
// keep a latecomer in the running, and never a reason to sit out.
func (e *evening) settle(record *wire.Record, points int32, played int) {
	missed := within(e.Played-int(record.Settled), played, len(e.Pars))
	for _, par := range e.Pars[len(e.Pars)-missed : len(e.Pars)-played] {
		points += min(par, record.Earned)
	}
	record.Points, record.Gained, record.Settled = record.Points+points, points, int32(e.Played)
}

// recallPoints fills in the points of a result that has been given them before, on another host.
func (r *Room) recallPoints(result *game.Result) {
	for who, record := range r.records() {
		if line := lineOf(result, who.ID); line != nil && int(record.Settled) == r.evening.Played {
			line.Points = record.Earned
		}
	}
}

func lineOf(result *game.Result, id SeatID) *game.ResultLine {
	if i := slices.IndexFunc(result.Lines, func(l game.ResultLine) bool { return l.ID == uint32(id) }); i >= 0 {
		return &result.Lines[i]
	}
	return nil
}

// table has everyone who has ever won a point.
func (r *Room) table() *wire.Table {
	table := &wire.Table{Past: r.evening.Past}
	for who, record := range r.records() {
		if record.Matches > 0 || record.Evenings > 0 {
			table.Rows = append(table.Rows, wire.TableRow{Person: who, Record: *record})
		}
	}
	rows := table.Rows
	slices.SortStableFunc(rows, func(a, b wire.TableRow) int { return cmp.Compare(b.Points, a.Points) })
	for i := range rows {
		if rows[i].Matches > 0 {
			rows[i].Place = 1 + slices.IndexFunc(rows, func(row wire.TableRow) bool { return row.Points == rows[i].Points })
		}
	}
	return table
}

// recordEvening adds the evening to the all-time table and to the past ones, if anything has been played.
func (r *Room) recordEvening() {
	const podiumPlaces = 3
	e := &r.evening
	past, places := wire.PastEvening{Date: e.Date, Matches: e.Played}, map[SeatID]int{}
	for _, row := range r.table().Rows {
		if row.Place == 0 {
			continue
		}
		places[row.ID] = row.Place
		if row.Place <= podiumPlaces && len(past.Best) < wire.MaxMedallists {
			past.Best = append(past.Best, wire.Medallist{Name: shorten(row.Name), Place: row.Place, Points: row.Points})
		}
	}
	if past.People = len(places); past.People == 0 {
		return
	}
	for who, record := range r.records() {
		if place := places[who.ID]; place > 0 {
			record.Evenings, record.Total = record.Evenings+1, record.Total+record.Points
			record.Crowns += int32(game.OneIf(place == 1))
		}
	}
	e.Past = append(e.Past[max(0, len(e.Past)+1-wire.MaxPastEvenings):], past)
	r.news.table = true
}

func (r *Room) clearPoints() {
	reset := func(record *wire.Record) {
		*record = wire.Record{Evenings: record.Evenings, Crowns: record.Crowns, Total: record.Total}
	}
	for _, record := range r.records() {
		reset(record)
	}
	for i := range r.kicked {
		reset(&r.kicked[i].Record)
	}
	r.evening.Played, r.evening.Pars, r.evening.Date = 0, nil, 0
	r.news.table = true
}
