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
	"sync/atomic"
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
	// stalled says that the class has paused for the store.
	stalled atomic.Bool
}

func (l *lesson) enter(p *scriptedPupil) {
	p.player = l.join(l.t, headless.Config{
		Room: l.room.Code, Name: p.name, Token: p.token, Controls: p.script.Controls, FrameEvery: 50 * time.Millisecond,
		Notify: func(m wire.Message) {
			if class, ok := m.(*wire.Class); ok {
				p.stalled.Store(class.Saving == wire.SavingStalled)
			}
		},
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

// set has each pupil give one more answer, a quarter of them wrong.
func (l *lesson) set() {
	for i, p := range l.present {
		p.script.Add((i+len(p.script.Answers()))%4 != 0)
	}
}

// untilTold returns as soon as all have had their verdicts.
func (l *lesson) untilTold() {
	l.untilAll("has answered", func(p *scriptedPupil) bool { return p.script.Done() })
}

func (l *lesson) answer(each int) {
	for range each {
		l.set()
	}
	l.untilTold()
}

// stall stops the server, and has the class answer until it pauses.
func (l *lesson) stall() {
	l.untilAll("plays", func(p *scriptedPupil) bool { return !p.stalled.Load() })
	l.Freeze()
	l.set()
	l.untilAll("is paused", func(p *scriptedPupil) bool { return p.stalled.Load() })
	for _, p := range l.present {
		require.False(l.t, p.script.Done(), "%s has had the verdict of a mark that is not stored", p.name)
	}
}

// lose has a pupil go, and never return.
func (l *lesson) lose() {
	l.present[0].Drop()
	l.present = l.present[1:]
}

func (l *lesson) untilAll(what string, holds func(*scriptedPupil) bool) {
	for _, p := range l.present {
		testkit.Until(l.t, p.name+" "+what, func() bool {
			require.NoError(l.t, p.Err())
			return holds(p)
		})
	}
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
	l.answer(2)

	// The host dies before any verdict. Its first batch has reached the server, which stores it, and the other answers are asked again.
	second := startHost(t, "second", l.server)
	l.stall()
	l.fail(func() {
		host.Stop()
		l.Thaw()
	})
	l.untilTold()

	// The server and its host are killed with answers unstored, and one process takes their place.
	l.stall()
	l.fail(func() {
		second.Stop()
		l.Stop()
		l.args = []string{"serve", "--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort, "--state-dir", l.stateDir()}
		l.start(t)
	})
	l.untilTold()

	// That is killed at the last verdict, and goes on from a checkpoint of up to five seconds before, without one of the pupils.
	l.answer(1)
	l.fail(func() {
		l.Stop()
		l.lose()
		l.start(t)
	})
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
