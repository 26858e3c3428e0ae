package bridge

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// These write the types of web/src/wasm/evening.ts.

func evening(m *wire.Evening) value {
	return object(
		field{"stage", text(m.Stage.String())},
		field{"until", number(float64(m.Until))},
		field{"played", number(m.Played)},
		field{"queue", array(m.Queue, entry)},
		field{"fixed", truth(m.Fixed)},
		field{"plan", number(m.Plan)},
		field{"voted", truth(m.Voted)},
	)
}

func entry(e wire.Entry) value {
	var options []field
	for _, o := range e.Options {
		options = append(options, field{o.Name, number(o.Value)})
	}
	return object(
		field{"game", text(e.Game)}, field{"map", text(e.Map)}, field{"title", text(e.Title)},
		field{"options", object(options...)}, field{"minutes", number(e.Minutes)},
	)
}

func poll(m *wire.Poll) value {
	ballot := func(b wire.Ballot) value { return object(field{"id", number(b.ID)}, field{"choice", number(b.Choice)}) }
	return object(field{"choices", array(m.Choices, entry)}, field{"again", truth(m.Again)}, field{"votes", array(m.Votes, ballot)})
}

func table(m *wire.Table) value {
	return object(field{"rows", array(m.Rows, tableRow)}, field{"past", array(m.Past, pastEvening)})
}

func tableRow(r wire.TableRow) value {
	return object(
		field{"id", number(r.ID)}, field{"name", text(r.Name)}, field{"place", number(r.Place)},
		field{"points", number(r.Points)}, field{"gained", number(r.Gained)}, field{"wins", number(r.Wins)},
		field{"evenings", number(r.Evenings)}, field{"crowns", number(r.Crowns)}, field{"total", number(r.Total)},
	)
}

func pastEvening(e wire.PastEvening) value {
	medallist := func(m wire.Medallist) value {
		return object(field{"name", text(m.Name)}, field{"place", number(m.Place)}, field{"points", number(m.Points)})
	}
	return object(
		field{"date", number(float64(e.Date))}, field{"matches", number(e.Matches)}, field{"people", number(e.People)},
		field{"best", array(e.Best, medallist)},
	)
}

func result(m *wire.Result, info *game.Info) value {
	line := func(l game.ResultLine) value {
		return object(
			field{"id", number(l.ID)}, field{"name", text(l.Name)}, field{"bot", truth(l.Bot)}, field{"left", truth(l.Left)},
			field{"team", number(l.Team)}, field{"place", number(l.Place)}, field{"points", number(l.Points)},
			field{"score", number(l.Score)}, field{"kills", number(l.Kills)}, field{"deaths", number(l.Deaths)},
			field{"figures", figures(&l.Figures, info)},
		)
	}
	award := func(a wire.Award) value {
		return object(field{"title", text(a.Title)}, field{"unit", text(a.Unit)}, field{"winner", person(a.Winner)}, field{"figure", number(a.Figure)})
	}
	return object(
		field{"teamScores", array(m.TeamScores[:], number)}, field{"winningTeam", number(m.TeamScores.Leader())},
		field{"lines", array(m.Lines, line)}, field{"awards", array(m.Awards, award)},
	)
}
