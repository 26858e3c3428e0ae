package signal

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/gradebook"
)

func (s *Server) reportAsCSV(w http.ResponseWriter, r *http.Request, f *found) error {
	name := cmp.Or(r.URL.Query().Get("table"), "pupils")
	if !slices.Contains([]string{"pupils", "facts", "answers"}, name) {
		return signalling.Invalid.Because("table must be pupils, facts or answers.")
	}
	scope, err := scopeIn(r)
	if err != nil {
		return err
	}
	built, err := s.reportOf(r, f.Spec.Code, scope)
	if err != nil {
		return err
	}
	table := serveCSV(w, "volley-"+f.Spec.InviteCode()+"-"+name)
	switch name {
	case "pupils":
		writePupils(table, built)
	case "facts":
		writeFacts(table, built)
	default:
		if s.writeAnswers(r, table, f.Spec.Code, scope, built) != nil {
			// Half of a file must not pass for the whole.
			panic(http.ErrAbortHandler)
		}
	}
	table.Flush()
	return nil
}

func writePupils(table spreadsheet, built *gradebook.Report) {
	table.row("name", "place", "rounds", "attempts", "right", "wrong", "accuracy %", "seconds per right answer")
	for _, p := range built.Pupils {
		table.row(p.Name, unlessZero(p.Place), p.Rounds, p.Attempts, p.Right, p.Wrong(), p.Accuracy, unlessZero(p.Seconds))
	}
}

func writeFacts(table spreadsheet, built *gradebook.Report) {
	table.row("question", "answer", "topic", "attempts", "wrong", "accuracy %", "wrong answers")
	for _, fact := range built.Missed {
		given := make([]string, len(fact.Given))
		for i, g := range fact.Given {
			given[i] = fmt.Sprintf("%d (×%d)", g.Answer, g.Times)
		}
		table.row(fact.Text, fact.Answer, fact.Topic, fact.Attempts, fact.Wrong(), fact.Accuracy, strings.Join(given, ", "))
	}
}

// writeAnswers reads a pupil at a time, so that a year's need not fit in memory.
func (s *Server) writeAnswers(r *http.Request, table spreadsheet, code string, scope archive.Scope, built *gradebook.Report) error {
	table.row("round", "startedAt", "name", "question", "answer", "given", "right", "seconds", "topic")
	for _, p := range built.Pupils {
		answers := map[string][]wire.Answer{}
		scope.Pupil = p.ID
		collect := func(sheet *archive.Sheet) { answers[sheet.Round] = append(answers[sheet.Round], sheet.Answers...) }
		if err := s.archive.EachSheet(r.Context(), code, scope, collect); err != nil {
			return err
		}
		for n, round := range built.Rounds {
			for _, a := range answers[round.ID] {
				var answer any
				if a.Asked.Text != "" {
					answer = a.Asked.Answer
				}
				table.row(n+1, round.StartedAt.Format(time.RFC3339), p.Name, a.Asked.Text, answer, a.Given, a.Right, float64(a.TookMs/10)/100, a.Topic)
			}
		}
		if err := table.Error(); err != nil {
			return err
		}
	}
	return nil
}

// unlessZero leaves a cell empty, so that it does not count towards a column's mean.
func unlessZero[N int | float64](n N) any {
	if n == 0 {
		return nil
	}
	return n
}
