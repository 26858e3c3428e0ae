package signal

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/directory"
)

func resultOf(id string, names ...string) *signalling.MatchResult {
	result := &signalling.MatchResult{ID: id, Game: "flags", Map: "skyline", LastedMs: 60_000, Figures: []string{"captures"}}
	for i, name := range names {
		result.Players = append(result.Players, signalling.PlayerResult{Name: name, Place: i + 1, Score: int32(-i), Team: 1, Figures: []float64{1.5}})
	}
	return result
}

// finish reports a result, and waits until it is stored.
func (h *fakeHost) finish(t *testing.T, code string, result *signalling.MatchResult) {
	t.Helper()
	h.Send(signalling.Message{Type: signalling.Result, Room: code, Result: result})
	assert.Equal(t, result.ID, h.Expect(t, signalling.Recorded).ResultID)
}

// winners are the first names in a room's results.
func (f *fixture) winners(t *testing.T, o owned) (names []string) {
	t.Helper()
	for _, m := range parse[[]shownMatch](t, http.StatusOK, f.callAs(t, o, http.MethodGet, "/results", "")) {
		names = append(names, m.Players[0]["name"].(string))
	}
	return names
}

func TestResultsAreReadOldestFirstAndOneThatIsSentAgainCountsOnce(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room := h.ownRoom(t, "")
	assert.JSONEq(t, `[]`, f.callAs(t, room, http.MethodGet, "/results", "").Body)
	h.finish(t, room.code, resultOf("b", "Ana"))
	assert.JSONEq(t, `[{"game":"flags","map":"skyline","startedAt":"2027-01-15T07:59:00Z","endedAt":"2027-01-15T08:00:00Z","figures":["captures"],
		"players":[{"name":"Ana","bot":false,"left":false,"team":1,"place":1,"score":0,"points":0,"kills":0,"deaths":0,"captures":1.5}]}]`,
		f.callAs(t, room, http.MethodGet, "/results", "").Body)

	f.advance(time.Minute)
	late := resultOf("c", "Cy")
	late.AgoMs = 30_000
	for _, result := range []*signalling.MatchResult{resultOf("a", "Ben"), late, resultOf("b", "Zoe"), resultOf("../x", "Eve")} {
		h.finish(t, room.code, result)
	}
	assert.Equal(t, []string{"Ana", "Cy", "Ben"}, f.winners(t, room))
	assert.Equal(t, 1, f.refused(t, "invalid_result"))
}

func TestCSVHasARowForEachPlayerAndNoFormula(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, sums := h.ownRoom(t, ""), resultOf("b", "x;=1+1")
	sums.Game, sums.Figures = "sums", []string{"right"}
	h.finish(t, room.code, resultOf("a", `Зоя, "Z"`, "=1+1", "Anne-Marie"))
	h.finish(t, room.code, sums)
	const when = "2027-01-15T07:59:00Z,2027-01-15T08:00:00Z"
	assert.Equal(t, "\ufeffmatch,game,map,startedAt,endedAt,name,bot,left,team,place,score,points,kills,deaths,captures,right\r\n"+
		"1,flags,skyline,"+when+`,"Зоя, ""Z""",false,false,1,1,0,0,0,0,1.5,`+"\r\n"+
		"1,flags,skyline,"+when+",'=1+1,false,false,1,2,-1,0,0,0,1.5,\r\n"+
		"1,flags,skyline,"+when+",Anne-Marie,false,false,1,3,-2,0,0,0,1.5,\r\n"+
		"2,sums,skyline,"+when+",x;'=1+1,false,false,1,1,0,0,0,0,,1.5\r\n",
		f.callAs(t, room, http.MethodGet, "/results.csv", "").Body)
}

func TestRoomThatIsNotKeptHoldsItsResultsForAWeek(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	played, unused := h.ownRoom(t, ""), h.ownRoom(t, "")
	h.finish(t, played.code, resultOf("a", "Ana"))
	f.advance(directory.EmptyLife)
	f.untilGone(t, unused)

	f.advance(archive.ResultsLife - time.Minute)
	f.sweep(t)
	assert.Equal(t, "unknown_room", f.Room(t, played.code)["code"])
	assert.True(t, f.view(t, played).Ended)
	assert.Equal(t, []string{"Ana"}, f.winners(t, played))
	f.advance(time.Hour)
	f.sweep(t)
	f.untilGone(t, played)
}

func TestRoomLosesItsOldestResultsAtItsBoundAndAFullServerSaysSo(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.stored.RoomResults = 10 })
	h := f.host(t, "attic")
	room := h.ownRoom(t, "")
	for n := range 12 {
		f.advance(time.Second)
		h.finish(t, room.code, resultOf(fmt.Sprint(n), fmt.Sprint(n)))
	}
	assert.Equal(t, strings.Fields("2 3 4 5 6 7 8 9 10 11"), f.winners(t, room))

	f = start(t, keyAndRooms(t), func(s *Server) { s.limits.stored.ResultBytes = quota.Cap{Each: 1, Total: 1 << 20} })
	h = f.host(t, "attic")
	room = h.ownRoom(t, "")
	assert.Empty(t, f.view(t, room).Warning)
	h.finish(t, room.code, resultOf("a", "Ana"))
	h.finish(t, room.code, resultOf("b", "Ben"))
	assert.Equal(t, []string{"Ana"}, f.winners(t, room))
	assert.Contains(t, f.view(t, room).Warning, "no space for more results")
}

func FuzzResultsAsCSV(f *testing.F) {
	f.Add([]byte(`{"game":"=a","figures":["x","name"],"players":[{"name":" \"@b\n-c","figures":[1e300]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var result archive.Result
		if json.Unmarshal(data, &result.MatchResult) != nil {
			return
		}
		for i, p := range result.Players {
			result.Players[i].Figures = p.Figures[:min(len(p.Figures), len(result.Figures))]
		}
		var file bytes.Buffer
		writeResults(spreadsheet{csv.NewWriter(&file)}, []archive.Result{result})
		rows, err := csv.NewReader(&file).ReadAll()
		require.NoError(t, err)
		require.Len(t, rows, 1+len(result.Players))
		for _, row := range rows[1:] {
			for _, text := range []string{row[1], row[2], row[5]} {
				assert.NotRegexp(t, `^\s*[=+\-@]`, text)
			}
		}
	})
}
