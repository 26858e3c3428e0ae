package signal

import (
	"net/http"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
)

// resultBytesPerToken prices a download in the rate of listings, as it may be thousands of times as long as one.
const resultBytesPerToken = 64 << 10

// playerColumns are those that every game has, before its own figures.
var playerColumns = []string{"name", "bot", "left", "team", "place", "score", "points", "kills", "deaths"}

// fieldsOf is a player's part in a match, by column.
func fieldsOf(match *archive.Result, p *signalling.PlayerResult) map[string]any {
	fields := map[string]any{}
	for i, value := range p.Figures {
		fields[match.Figures[i]] = value
	}
	for i, value := range []any{p.Name, p.Bot, p.Left, p.Team, p.Place, p.Score, p.Points, p.Kills, p.Deaths} {
		fields[playerColumns[i]] = value
	}
	return fields
}

func (s *Server) resultsOf(r *http.Request, f *found) ([]archive.Result, error) {
	usage, err := s.archive.Usage(r.Context(), f.Spec.Code)
	if err != nil {
		return nil, storeAway()
	}
	if err := s.checkListingRate(r, 1+usage.ResultBytes/resultBytesPerToken+usage.MarkBytes/markBytesPerToken); err != nil {
		return nil, err
	}
	results, err := s.archive.Results(r.Context(), f.Spec.Code)
	if err != nil || s.completeFigures(r.Context(), f.Spec.Code, results) != nil {
		return nil, storeAway()
	}
	return results, nil
}

// shownMatch is a result as the HTTP API shows it.
type shownMatch struct {
	Game       string           `json:"game"`
	Map        string           `json:"map"`
	StartedAt  time.Time        `json:"startedAt"`
	EndedAt    time.Time        `json:"endedAt"`
	TeamScores []int32          `json:"teamScores,omitempty"`
	Figures    []string         `json:"figures,omitempty"`
	Players    []map[string]any `json:"players"`
}

func (s *Server) resultsAsJSON(w http.ResponseWriter, r *http.Request, f *found) error {
	results, err := s.resultsOf(r, f)
	if err != nil {
		return err
	}
	matches := make([]shownMatch, len(results))
	for i, match := range results {
		players := make([]map[string]any, len(match.Players))
		for j := range players {
			players[j] = fieldsOf(&match, &match.Players[j])
		}
		matches[i] = shownMatch{match.Game, match.Map, match.StartedAt(), match.EndedAt, match.TeamScores, match.Figures, players}
	}
	writeJSON(w, http.StatusOK, matches)
	return nil
}

func (s *Server) resultsAsCSV(w http.ResponseWriter, r *http.Request, f *found) error {
	results, err := s.resultsOf(r, f)
	if err != nil {
		return err
	}
	writeResults(serveCSV(w, "volley-"+f.Spec.InviteCode()), results)
	return nil
}

// maxColumns bounds the figures of all a room's games together, which a stranger's tab may make up.
const maxColumns = 200

// writeResults writes a row for each player and match.
func writeResults(table spreadsheet, results []archive.Result) {
	columns := slices.Clone(playerColumns)
	for _, match := range results {
		for _, name := range match.Figures {
			if len(columns) < maxColumns && !slices.Contains(columns, name) {
				columns = append(columns, name)
			}
		}
	}
	_ = table.Write(append([]string{"match", "game", "map", "startedAt", "endedAt"}, columns...))
	for i, match := range results {
		for _, p := range match.Players {
			row := []string{cell(i + 1), cell(match.Game), cell(match.Map), match.StartedAt().Format(time.RFC3339), match.EndedAt.Format(time.RFC3339)}
			fields := fieldsOf(&match, &p)
			for _, name := range columns {
				row = append(row, cell(fields[name]))
			}
			_ = table.Write(row)
		}
	}
	table.Flush()
}
