package signal

import (
	"encoding/csv"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/gradebook"
)

// markedRoom is a room whose host makes up its marks.
type markedRoom struct {
	*fakeHost
	owned
	t      *testing.T
	made   uint32
	round  wire.RoundID
	erased int
}

func newMarkedRoom(t *testing.T, tighten ...func(*Server)) *markedRoom {
	t.Helper()
	h := start(t, Config{}, tighten...).host(t, "attic")
	return &markedRoom{fakeHost: h, owned: h.ownRoom(t, `{"keep":true}`), t: t, round: wire.RoundID{Host: 1}}
}

var pupilNames = map[wire.PupilID]string{1: "Ana", 2: "Bo", 3: "=Cy()", 4: "محمد"}

func (r *markedRoom) mark(pupil wire.PupilID, question string, answer, given int32) wire.Mark {
	r.made++
	return wire.Mark{
		Answer: wire.Answer{
			ID: wire.MarkID{Host: 1, Number: r.made}, Asked: game.Question{Text: question, Answer: answer}, Given: given, Right: given == answer, TookMs: 1000 * int32(pupil),
		},
		Round: r.round, Pupil: pupil, Name: pupilNames[pupil], Erased: r.erased,
	}
}

func (r *markedRoom) send(batch wire.MarkBatch) {
	r.t.Helper()
	r.Send(signalling.Message{Type: signalling.Marks, Room: r.code, ResultID: "batch", Data: batch.Encode()})
	assert.Equal(r.t, "batch", r.Expect(r.t, signalling.Recorded).ResultID)
}

func (r *markedRoom) store(marks ...wire.Mark) {
	r.t.Helper()
	r.send(wire.MarkBatch{Marks: marks})
}

func (r *markedRoom) report(query string) gradebook.Report {
	r.t.Helper()
	return parse[gradebook.Report](r.t, http.StatusOK, r.f.callAs(r.t, r.owned, http.MethodGet, "/report"+query, ""))
}

// rows are each pupil's name, place, rounds, attempts and right answers.
func rowsOf(built gradebook.Report) (rows [][]any) {
	for _, p := range built.Pupils {
		rows = append(rows, []any{p.Name, p.Place, p.Rounds, p.Attempts, p.Right})
	}
	return rows
}

func TestReportAddsUpEachMarkOnce(t *testing.T) {
	r := newMarkedRoom(t)
	first := []wire.Mark{r.mark(1, "7 × 8", 56, 54), r.mark(2, "7 × 8", 56, 54), r.mark(2, "8 × ? = 56", 7, 7), r.mark(1, "2 × 3", 6, 6), r.mark(3, "", 0, 12)}
	r.store(first...)
	r.store(first[1], first[0], first[1])
	r.reportPlayers(t, r.code, 2, 2)
	r.f.advance(24 * time.Hour)
	r.round.Began++
	r.store(r.mark(1, "7 × 8", 56, 63), r.mark(2, "9 + 4", 13, 12))
	r.send(wire.MarkBatch{Names: []wire.PupilName{{Pupil: 1, Name: "Anabel"}}})

	term := r.report("")
	assert.Equal(t, [][]any{{"=Cy()", 3, 1, 1, 0}, {"Anabel", 1, 2, 3, 1}, {"Bo", 1, 2, 3, 1}}, rowsOf(term))
	assert.Equal(t, gradebook.Figures{Attempts: 7, Right: 2, Accuracy: 29, Seconds: 1.5}, term.Figures)
	assert.Equal(t, []gradebook.Fact{
		{Text: "7 × 8", Answer: 56, Figures: gradebook.Figures{Attempts: 3}, Given: []gradebook.Given{{Answer: 54, Times: 2}, {Answer: 63, Times: 1}}},
		{Text: "9 + 4", Answer: 13, Figures: gradebook.Figures{Attempts: 1}, Given: []gradebook.Given{{Answer: 12, Times: 1}}},
	}, term.Missed)
	assert.Equal(t, 1, term.Unattributed)
	assert.Equal(t, []gradebook.Cell{
		{A: 2, B: 3, Figures: gradebook.Figures{Attempts: 1, Right: 1, Accuracy: 100, Seconds: 1}, Grade: "secure"},
		{A: 7, B: 8, Figures: gradebook.Figures{Attempts: 4, Right: 1, Accuracy: 25, Seconds: 2}, Grade: "weak"},
	}, term.Tables)
	assert.Equal(t, 7, r.f.view(t, r.owned).Marks)

	require.Len(t, term.Rounds, 2)
	assert.Equal(t, 5, r.report("?round="+term.Rounds[0].ID).Attempts)
	assert.Equal(t, 2, r.report("?from=2027-01-16T00:00:00Z").Attempts)
	assert.Zero(t, r.report("?round=%3E").Attempts)
	assert.Equal(t, http.StatusBadRequest, r.f.callAs(t, r.owned, http.MethodGet, "/report?from=Monday", "").Status)
}

func TestMergedPupilsAreOneRow(t *testing.T) {
	r := newMarkedRoom(t)
	r.store(r.mark(1, "1 + 1", 2, 2), r.mark(2, "1 + 2", 3, 3))
	r.send(wire.MarkBatch{Names: []wire.PupilName{{Pupil: 2, Name: "Ana", SameAs: 1}}})
	assert.Equal(t, [][]any{{"Ana", 1, 1, 2, 2}}, rowsOf(r.report("")))
	require.Equal(t, http.StatusNoContent, r.f.callAs(t, r.owned, http.MethodDelete, "/pupils/1", "").Status)
	assert.Zero(t, r.report("").Attempts)
}

func TestPupilsMergedAfterARoundAreOneRowOfItsResult(t *testing.T) {
	r := newMarkedRoom(t)
	r.store(r.mark(1, "1 + 1", 2, 2), r.mark(2, "1 + 2", 3, 3), r.mark(4, "1 + 2", 3, 4))
	result := resultOf(r.round.String(), "Ana")
	result.Figures, result.Players = []string{"right", "wrong", "seconds"}, []signalling.PlayerResult{
		{Name: "Spare", Pupil: "2", Place: 1, Score: 30, Figures: []float64{1, 0, 2}},
		{Name: "Ana", Pupil: "1", Place: 2, Score: 20, Figures: []float64{1, 0, 1}},
		{Name: "Di", Pupil: "4", Place: 3, Figures: []float64{0, 1, 0}},
		{Name: "Ed", Place: 3, Figures: []float64{0, 0, 0}},
		{Name: "Flo", Place: 3, Figures: []float64{0, 0, 0}},
	}
	r.finish(t, r.code, result)
	r.send(wire.MarkBatch{Names: []wire.PupilName{{Pupil: 2, Name: "Ana", SameAs: 1}}})

	var rows [][]any
	for _, p := range parse[[]shownMatch](t, http.StatusOK, r.f.callAs(t, r.owned, http.MethodGet, "/results", ""))[0].Players {
		rows = append(rows, []any{p["name"], p["place"], p["right"]})
	}
	assert.Equal(t, [][]any{{"Ana", 1.0, 2.0}, {"Di", 2.0, 0.0}, {"Ed", 2.0, 0.0}, {"Flo", 2.0, 0.0}}, rows)
}

func TestListingDoesNotCountTeachers(t *testing.T) {
	r := newMarkedRoom(t)
	status := report(r.code, 5, 5)
	status.Status.Teachers = 2
	r.Send(status)
	r.store()
	assert.Equal(t, 3, parse[listing](t, http.StatusOK, r.f.Call(t, http.MethodGet, "/api/rooms/"+r.code, "")).Players)
}

func TestPassOpensOnlyItsOwnPupilsMarks(t *testing.T) {
	r := newMarkedRoom(t)
	r.store(r.mark(1, "1 + 1", 2, 2), r.mark(2, "1 + 2", 3, 4))
	pass := owned{r.code, signed.Key(r.opened[r.code].MarksKey).Pass(1)}
	own := r.f.callAs(t, pass, http.MethodGet, "/report/own?pupil=2", "")
	assert.Equal(t, [][]any{{"Ana", 0, 1, 1, 1}}, rowsOf(parse[gradebook.Report](t, http.StatusOK, own)))
	assert.NotContains(t, own.Body, "1 + 2")

	for _, route := range [][2]string{{http.MethodGet, "/report"}, {http.MethodGet, "/report.csv"}, {http.MethodDelete, "/pupils"}, {http.MethodDelete, "/pupils/2"}} {
		assert.Equal(t, http.StatusUnauthorized, r.f.callAs(t, pass, route[0], route[1], "").Status, route)
	}
	other := r.ownRoom(t, "")
	for _, wrong := range []owned{{r.code, ""}, {r.code, signed.Key("").Pass(1)}, {other.code, pass.key}, {"AAAAAAAA", signed.Key("").Pass(1)}} {
		assert.Equal(t, http.StatusUnauthorized, r.f.callAs(t, wrong, http.MethodGet, "/report/own", "").Status)
	}
}

func TestDeletedPupilStaysDeletedAndMayStartAgain(t *testing.T) {
	r := newMarkedRoom(t)
	onItsWay := r.mark(1, "1 + 1", 2, 2)
	r.store(r.mark(1, "1 + 1", 2, 2), r.mark(2, "1 + 2", 3, 3))
	renamed := resultOf("b", "Annie", "Bo")
	renamed.Players[0].Pupil = "1"
	r.finish(t, r.code, resultOf("a", "Ana", "Bo"))
	r.finish(t, r.code, renamed)

	require.Equal(t, http.StatusNoContent, r.f.callAs(t, r.owned, http.MethodDelete, "/pupils/1", "").Status)
	assert.Equal(t, wire.Erasures{Count: 1, Pupils: []string{"1"}}, r.Expect(t, signalling.Erase).Erasures)
	r.send(wire.MarkBatch{Marks: []wire.Mark{onItsWay}, Names: []wire.PupilName{{Pupil: 1, Name: "Ana"}}})
	assert.Equal(t, [][]any{{"Bo", 1, 1, 1, 1}}, rowsOf(r.report("")))
	assert.Equal(t, []string{"Bo", "Bo"}, r.f.winners(t, r.owned))

	r.erased = 1
	r.store(r.mark(1, "2 + 2", 4, 4))
	assert.Equal(t, 2, r.f.view(t, r.owned).Marks)

	require.Equal(t, http.StatusNoContent, r.f.callAs(t, r.owned, http.MethodDelete, "/pupils", "").Status)
	require.NoError(t, r.f.server.storage.Each(t.Context(), "", func(key string, _ []byte) {
		assert.NotRegexp(t, `^(marks|pupils|results)\.`, key)
	}))
}

func TestFullRoomKeepsItsMarksAndSaysWhatItLacks(t *testing.T) {
	r := newMarkedRoom(t, func(s *Server) { s.limits.stored.RoomMarkBytes = 1 })
	kept := r.mark(1, "1 + 1", 2, 2)
	r.store(kept)
	assert.Contains(t, r.f.view(t, r.owned).Warning, "little space")
	r.store(kept, r.mark(1, "1 + 2", 3, 3), r.mark(2, "1 + 2", 3, 3))
	assert.Equal(t, 1, r.report("").Attempts)
	assert.Contains(t, r.f.view(t, r.owned).Warning, "lacks 2 of the answers")
}

func TestMarksThatMakeNoSenseAreRefused(t *testing.T) {
	r := newMarkedRoom(t)
	slow := r.mark(1, "1 + 1", 2, 2)
	slow.TookMs = -1
	r.store(slow, r.mark(0, "1 + 1", 2, 2), r.mark(1, strings.Repeat("1", 500), 2, 2), r.mark(1, "\xff", 2, 2))
	r.Send(signalling.Message{Type: signalling.Marks, Room: r.code, Data: []byte{wire.MarksFormat, 255}})
	r.Expect(t, signalling.Recorded)
	assert.Zero(t, r.report("").Attempts)
	assert.Equal(t, 5, r.f.refused(t, "invalid_marks"))
}

func TestNextHostRecallsTheMarksAfterEachBookmark(t *testing.T) {
	r := newMarkedRoom(t)
	ana := []wire.Mark{r.mark(1, "1 + 1", 2, 2), r.mark(1, "1 + 2", 3, 4), r.mark(1, "1 + 3", 4, 4)}
	bo, cy := r.mark(2, "2 + 2", 4, 4), r.mark(3, "3 + 3", 6, 6)
	r.store(append(ana, bo, cy)...)

	batch := wire.MarkBatch{Recall: wire.Recall{Host: 9, Round: r.round, Pupils: []wire.Bookmark{
		{Pupil: 1, After: ana[0].ID}, {Pupil: 2}, {Pupil: 3, After: wire.MarkID{Host: 1, Number: 99}}, {Pupil: 4},
	}}}
	r.Send(signalling.Message{Type: signalling.Marks, Room: r.code, ResultID: "recall", Data: batch.Encode()})
	recalled, err := wire.DecodeRecalled(r.Expect(t, signalling.Recorded).Data)
	require.NoError(t, err)
	assert.Equal(t, wire.Recalled{Host: 9, Marks: []wire.Mark{
		{Answer: ana[1].Answer, Pupil: 1}, {Answer: ana[2].Answer, Pupil: 1}, {Answer: bo.Answer, Pupil: 2},
	}}, recalled)
}

func TestEmptyRoomStaysAwakeWhileItsHostHandsInMarks(t *testing.T) {
	r := newMarkedRoom(t)
	r.reportPlayers(t, r.code, 0, 1)
	sleepAfter := r.f.server.limits.SleepAfter
	for range 4 {
		r.store(r.mark(1, "1 + 1", 2, 2))
		r.f.advance(sleepAfter / 2)
		require.False(t, r.f.view(t, r.owned).Asleep)
	}
	r.f.advance(sleepAfter)
	assert.True(t, r.f.view(t, r.owned).Asleep)
}

func TestReportsCSVKeepsTextAsText(t *testing.T) {
	r := newMarkedRoom(t)
	r.store(r.mark(3, "3-4", 1, 2), r.mark(4, "7 × 8", 56, 56))
	read := func(table string) [][]string {
		body, marked := strings.CutPrefix(r.f.callAs(t, r.owned, http.MethodGet, "/report.csv?table="+table, "").Body, "\ufeff")
		require.True(t, marked)
		rows, err := csv.NewReader(strings.NewReader(body)).ReadAll()
		require.NoError(t, err)
		return rows[1:]
	}
	assert.Equal(t, [][]string{{"'=Cy()", "2", "1", "1", "0", "1", "0", ""}, {"محمد", "1", "1", "1", "1", "0", "100", "4"}}, read("pupils"))
	assert.Equal(t, [][]string{{"'3-4", "1", "", "1", "1", "0", "2 (×1)"}}, read("facts"))
	assert.Equal(t, []string{"1", "2027-01-15T08:00:00Z", "محمد", "7 × 8", "56", "56", "true", "4", ""}, read("answers")[1])
}

// The page writes the results of its offline rooms itself, and its test reads the same cases.
func TestTextIsWrittenAsThePageWritesIt(t *testing.T) {
	data, err := os.ReadFile("testdata/cells.json")
	require.NoError(t, err)
	var cases [][2]string
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		file := httptest.NewRecorder()
		table := serveCSV(file, "cells")
		table.row(c[0])
		table.Flush()
		assert.Equal(t, "\ufeff"+c[1]+"\r\n", file.Body.String())
	}
}

func TestYearOfAHundredPupilsFitsInARoom(t *testing.T) {
	// Three rounds on each of 200 days, of five minutes at an answer every four seconds.
	const sheets, answers = 100 * 200 * 3, 75
	sheet := wire.Sheet{StartedAt: time.Now().UnixMilli()}
	for i := range answers {
		sheet.Answers = append(sheet.Answers, wire.Answer{
			ID: wire.MarkID{Host: 1 << 63, Number: uint32(10_000 + 100*i)}, Asked: game.Question{Text: "12 × 11", Answer: 132}, Topic: "multiplication", Given: 132, TookMs: 3500,
		})
	}
	bytes := sheets * (len(sheet.Encode()) + 100)
	t.Log(len(sheet.Encode()), "bytes a sheet,", bytes>>20, "MiB a year")
	assert.Less(t, bytes, defaultLimits().stored.RoomMarkBytes*9/10)
}

func TestSleepingRoomWakesToForgetAPupilAndDropsItsOlderCheckpoints(t *testing.T) {
	r := newMarkedRoom(t)
	checkpoint := func(data string) {
		r.Send(signalling.Message{Type: signalling.Checkpoint, Room: r.code, Data: []byte(data)})
		r.store()
	}
	checkpoint("with Ana")
	r.f.advance(time.Minute)
	r.Expect(t, signalling.Close)

	require.Equal(t, http.StatusNoContent, r.f.callAs(t, r.owned, http.MethodDelete, "/pupils/1", "").Status)
	r.f.advance(0)
	r.Expect(t, signalling.Open)
	status := report(r.code, 0, 0)
	r.Send(status)
	status.Status.Erased = r.Expect(t, signalling.Erase).Erasures.Count
	r.Send(status)
	checkpoint("without")
	r.f.advance(time.Minute)
	r.Expect(t, signalling.Close)
	r.f.advance(0)
	saved := r.f.server.directory.Saved(r.code)
	assert.False(t, saved.Awake())
	assert.Equal(t, [][]byte{[]byte("without")}, saved.Checkpoints)
}
