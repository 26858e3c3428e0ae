package cluster

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/pupil"
)

// lesson is a class whose every answer is known.
type lesson struct {
	*server
	t    *testing.T
	room signalling.RoomCreated
	// pupils has those who have left too, and present only the others.
	pupils, present []*scriptedPupil
}

type scriptedPupil struct {
	*player
	name, token string
	script      *pupil.Script
}

func (l *lesson) enter(p *scriptedPupil) {
	p.player = l.join(l.t, headless.Config{
		Room: l.room.Code, Name: p.name, Token: p.token, Controls: p.script.Controls, FrameEvery: 50 * time.Millisecond,
	})
}

// teach has the teacher come, ask for one thing, and go away again once the room is at a stage.
func (l *lesson) teach(verb wire.Verb, until wire.Stage) {
	stages := make(chan wire.Stage, 64)
	teacher := l.join(l.t, headless.Config{Room: l.room.Code, OwnerKey: l.room.OwnerKey, Transport: headless.WebSocket, Notify: func(m wire.Message) {
		if evening, ok := m.(*wire.Evening); ok {
			stages <- evening.Stage
		}
	}})
	teacher.Request(wire.Request{Verb: verb})
	for stage := testkit.Await(l.t, stages); stage != until; {
		stage = testkit.Await(l.t, stages)
	}
	teacher.Drop()
}

// answer has each pupil give so many more answers, a quarter of them wrong. It returns as soon as all have had their verdicts.
func (l *lesson) answer(each int) {
	for i, p := range l.present {
		for n := range each {
			p.script.Add((i+n+len(p.script.Answers()))%4 != 0)
		}
	}
	l.untilAll("has answered", func(p *scriptedPupil) bool { return p.script.Done() })
}

func (l *lesson) untilAll(what string, holds func(*scriptedPupil) bool) {
	for _, p := range l.present {
		testkit.Until(l.t, p.name+" "+what, func() bool {
			require.NoError(l.t, p.Err())
			return holds(p)
		})
	}
}

func (l *lesson) untilStored() {
	l.untilAll("has every mark stored", func(p *scriptedPupil) bool { return p.Unstored() == 0 })
}

// fail breaks something, and waits for the class to be with its next host.
func (l *lesson) fail(breakIt func()) {
	epoch := l.present[0].Epoch()
	breakIt()
	l.untilAll("follows the room", func(p *scriptedPupil) bool { return p.Epoch() > epoch && p.Path() == headless.Direct })
}

func (l *lesson) get(route string) string {
	reply := l.site.Call(l.t, http.MethodGet, "/api/rooms/"+l.room.Code+route, "", "Authorization", "Bearer "+l.room.OwnerKey)
	require.Equal(l.t, http.StatusOK, reply.Status, reply.Body)
	return reply.Body
}

type pupilFigures struct {
	Name         string
	Right, Wrong int
}

func (l *lesson) given() (answers []string, figures []pupilFigures) {
	for _, p := range l.pupils {
		sum := pupilFigures{Name: p.name}
		for _, a := range p.script.Answers() {
			answers = append(answers, fmt.Sprintf("%s|%s|%d|%d|%t", p.name, a.Asked.Text, a.Asked.Answer, a.Given, a.Right))
			if a.Right {
				sum.Right++
			} else {
				sum.Wrong++
			}
		}
		figures = append(figures, sum)
	}
	return answers, figures
}

func (l *lesson) table(name string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(l.get("/report.csv?table=" + name))).ReadAll()
	require.NoError(l.t, err)
	return rows[1:]
}

func (l *lesson) assertReportMatches() {
	var answers []string
	for _, row := range l.table("answers") {
		answers = append(answers, strings.Join(row[2:7], "|"))
	}
	var figures []pupilFigures
	for _, row := range l.table("pupils") {
		right, _ := strconv.Atoi(row[4])
		wrong, _ := strconv.Atoi(row[5])
		figures = append(figures, pupilFigures{row[0], right, wrong})
	}
	wantAnswers, wantFigures := l.given()
	assert.ElementsMatch(l.t, wantAnswers, answers)
	assert.ElementsMatch(l.t, wantFigures, figures)
}

func TestReportOfThirtyPupilsMatchesToTheAnswer(t *testing.T) {
	l := &lesson{server: startSignal(t), t: t}
	host := startHost(t, "first", l.server)
	var err error
	l.room, err = signalling.CreateRoom(t.Context(), l.site.URL, signalling.RoomRequest{Settings: signalling.Settings{Class: true, Options: map[string]int{"minutes": 60}}})
	require.NoError(t, err)
	for i := range 30 {
		p := &scriptedPupil{name: fmt.Sprintf("Pupil %c%c", 'A'+i/5, 'a'+i%5), token: headless.NewToken(), script: pupil.NewScript(uint64(i))}
		l.enter(p)
		l.pupils = append(l.pupils, p)
	}
	l.present = slices.Clone(l.pupils)
	l.teach(wire.Begin, wire.Playing)
	l.answer(1)

	// One leaves for good, one leaves and returns, and one reloads.
	l.pupils[0].Leave()
	l.pupils[1].Leave()
	l.pupils[2].Drop()
	l.enter(l.pupils[1])
	l.enter(l.pupils[2])
	l.present = l.present[1:]

	// The server is stopped, so the host dies with these answers, and they are in no checkpoint.
	second := startHost(t, "second", l.server)
	l.untilStored()
	l.Freeze()
	l.answer(2)
	l.untilAll("has receipts", func(p *scriptedPupil) bool { return p.Unstored() == 2 })
	l.fail(func() {
		host.Stop()
		l.Thaw()
	})

	// The server and its host are killed with answers unstored, and one process takes their place.
	l.Freeze()
	l.answer(1)
	l.untilAll("has a receipt", func(p *scriptedPupil) bool { return p.Unstored() > 0 })
	l.fail(func() {
		second.Stop()
		l.Stop()
		l.args = []string{"serve", "--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort, "--state-dir", l.stateDir()}
		l.start(t)
	})

	// That is killed at the last verdict, and goes on from a checkpoint of up to five seconds before.
	l.answer(1)
	l.fail(func() {
		l.Stop()
		l.start(t)
	})
	l.untilStored()
	l.assertReportMatches()

	l.teach(wire.End, wire.ResultUp)
	var results []struct{ Players []pupilFigures }
	testkit.Until(t, "the result is stored", func() bool { return json.Unmarshal([]byte(l.get("/results")), &results) == nil && len(results) > 0 })
	_, figures := l.given()
	assert.ElementsMatch(t, figures, results[0].Players)

	for _, p := range l.present {
		p.Drop()
	}
	backup, bus := filepath.Join(t.TempDir(), "volley.backup"), nats.Start(t, t.TempDir())
	require.Zero(t, volley(t, "backup", backup, "--state-dir", l.stateDir()).ExitCode())
	require.Zero(t, volley(t, "restore", backup, "--nats", bus.URL).ExitCode())
	l.server = startServe(t, "--nats", bus.URL)
	l.assertReportMatches()
}
