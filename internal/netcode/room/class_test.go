package room_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// bellQuiz is the toy as a quiz, in which each ring is an answer: a wrong one if the player stands still.
type bellQuiz struct{ *toy.Game }

type bellQuizMatch struct {
	game.Match
	marks  []game.Mark
	levels [32]game.Level
}

func (g bellQuiz) NewMatch(setup game.Setup) game.Match {
	return &bellQuizMatch{Match: g.Game.NewMatch(setup)}
}

func (m *bellQuizMatch) Move(p game.Player, in game.Input) {
	m.Match.Move(p, in)
	if in.Buttons.Has(toy.Ring) && m.Progress().Phase == game.Playing {
		m.marks = append(m.marks, game.Mark{Player: p, Right: in.Forward != 0})
		m.levels[p].Step += uint8(game.OneIf(m.levels[p].Adapts && m.levels[p].Step < game.MaxLevel))
	}
}

func (m *bellQuizMatch) TakeMarks() (taken []game.Mark) {
	taken, m.marks = m.marks, nil
	return taken
}

func (*bellQuizMatch) DeferVerdicts()        {}
func (*bellQuizMatch) GiveVerdict(game.Mark) {}

func (m *bellQuizMatch) SetLevel(p game.Player, level game.Level) { m.levels[p] = level }
func (m *bellQuizMatch) LevelOf(p game.Player) game.Level         { return m.levels[p] }

func schoolGames() game.Catalog {
	quiz := toy.New("quiz", 4, 0)
	quiz.Length, quiz.Info().DefaultBots = 5*game.Minute, 3
	quiz.Info().Preview = func(game.Setup) game.Preview { return game.Preview{} }
	return game.Catalog{toy.New("four", 4, 0), bellQuiz{quiz}}
}

// classroom is a class, and its teacher's connection.
type classroom struct {
	*netsim.World
	t       *testing.T
	teacher *netsim.Player
}

func newClass(t *testing.T, names ...string) (*classroom, []*netsim.Player) {
	t.Helper()
	c := &classroom{World: netsim.New(t, room.Config{Games: schoolGames(), Class: true}), t: t}
	c.Room.FilterNames(func(name string) bool { return strings.Contains(name, "Dick") })
	var pupils []*netsim.Player
	for _, name := range names {
		pupils = append(pupils, c.Join(name, link))
	}
	c.teacher = c.joinTeacher(c.NewToken())
	return c, pupils
}

func (c *classroom) joinTeacher(token room.Token) *netsim.Player {
	p, err := c.JoinAs(room.Applicant{Token: token, Name: "Ana", Owner: true}, link)
	require.NoError(c.t, err)
	c.Run(time.Second)
	return p
}

func (c *classroom) arrive(name string) *netsim.Player {
	p := c.Join(name, link)
	c.Run(time.Second)
	return p
}

// reopen carries the class on from its checkpoint, with only the teacher back.
func (c *classroom) reopen(how room.Reopening) *classroom {
	next := &classroom{World: netsim.New(c.t, room.Config{Games: schoolGames()}), t: c.t}
	var err error
	next.Room, err = room.Restore(schoolGames(), c.Room.Checkpoint(nil), how, 0)
	require.NoError(c.t, err)
	next.teacher = next.joinTeacher(c.teacher.Token)
	return next
}

func (c *classroom) do(verb wire.Verb, value int32, text string) {
	c.t.Helper()
	require.Empty(c.t, ask(c.World, c.teacher, wire.Request{Verb: verb, Value: value, Text: text}))
}

// send sends a text in parts, and returns any refusal.
func (c *classroom) send(verb wire.Verb, text string) string {
	parts := slices.Collect(slices.Chunk([]byte(text), wire.MaxText))
	for n, part := range parts {
		c.teacher.Client.Request(wire.Request{Verb: wire.Part, Value: int32(n), Text: string(part)})
	}
	return ask(c.World, c.teacher, wire.Request{Verb: verb, Value: int32(len(parts))})
}

func (c *classroom) start() {
	c.do(wire.Begin, 0, "")
	reach(c.t, c.World, c.teacher, wire.Playing)
	c.Run(time.Second)
}

func (c *classroom) register() *wire.Register { return last[*wire.Register](c.t, c.teacher) }

func (c *classroom) rows() map[string]wire.RegisterRow {
	rows := map[string]wire.RegisterRow{}
	for _, row := range c.register().Rows {
		rows[row.Name] = row
	}
	require.Len(c.t, rows, len(c.register().Rows))
	return rows
}

func (c *classroom) asked() []game.Question { return last[*wire.Start](c.t, c.teacher).Setup.Questions }

func TestClassWaitsForItsTeacherWhoDoesNotPlay(t *testing.T) {
	c, p := newClass(t, "Ana", "Bo", "Cy", "Di")
	second := c.joinTeacher(c.NewToken())
	assert.Equal(t, "quiz", c.Room.Status().Game)
	assert.Equal(t, 2, c.Room.Status().Teachers)
	assert.Zero(t, count(p[0], isBot))
	assert.True(t, last[*wire.Settings](t, p[0]).ChatOff)
	assert.Equal(t, wire.WarmUp, eveningOf(t, p[0]).Stage)
	for _, teacher := range []*netsim.Player{c.teacher, second} {
		m := member(t, p[0], teacher.ID)
		assert.True(t, m.Teacher && m.Leader && m.Player == game.Nobody)
	}

	c.start()
	ring(c.World, p[1], 3)
	c.do(wire.End, 0, "")
	assert.Equal(t, []placing{{"Bo", 1, 3, false}, {"Ana", 2, 0, false}, {"Cy", 2, 0, false}, {"Di", 2, 0, false}}, placings(t, c.Room.LastResult()))

	c.teacher.Drop()
	second.Drop()
	c.Run(11 * time.Minute)
	assert.Equal(t, wire.ResultUp, eveningOf(t, p[0]).Stage)
	assert.Empty(t, last[*wire.Poll](t, p[0]).Choices)
	assert.Empty(t, last[*wire.Table](t, p[0]).Rows)
	for _, pupil := range p {
		assert.Contains(t, ask(c.World, pupil, begin), "only the room's leader")
		assert.Empty(t, netsim.Received[*wire.Register](pupil))
		assert.Empty(t, netsim.Received[*wire.Lesson](pupil))
	}
	c.teacher = c.joinTeacher(c.teacher.Token)
	assert.Len(t, c.rows(), 4, "the teacher is in no row")
	for _, verb := range []wire.Verb{wire.Lead, wire.Switch, wire.Plan, wire.PutEntry} {
		assert.Contains(t, ask(c.World, c.teacher, wire.Request{Verb: verb, Value: int32(p[0].ID)}), "one lesson at a time")
	}
}

func TestClassNeedsAQuizAndHasNoPlaylist(t *testing.T) {
	_, err := room.New(room.Config{Games: schoolGames(), Class: true, Game: "four"}, 0)
	require.EqualError(t, err, "a class needs a game that asks questions")
	_, err = room.New(room.Config{Games: schoolGames(), Class: true, Playlist: playlist("quiz")}, 0)
	require.EqualError(t, err, "a class has no playlist")
}

func TestHelperTeachesAndLeavesTheResult(t *testing.T) {
	c, p := newClass(t, "Ana", "Mr Bo")
	c.start()
	c.do(wire.Promote, int32(p[1].ID), "")
	assert.Len(t, last[*wire.Register](t, p[1]).Rows, 1)
	require.Empty(t, ask(c.World, p[1], endMatch))
	assert.Equal(t, []placing{{"Ana", 1, 0, false}}, placings(t, c.Room.LastResult()))
}

func TestPauseStopsEverythingAndNothingJumpsAfterIt(t *testing.T) {
	c, _ := newClass(t)
	p := c.Join("Ana", netsim.Conditions{Delay: 60 * time.Millisecond})
	c.start()
	p.Play = func() game.Controls { return game.Controls{Right: game.FullTilt} }
	c.Run(2 * time.Second)
	x, mispredicted := p.Body().Values[0], p.Stats().Mispredictions
	p.OnFrame = func(*game.Frame) {
		step := p.Body().Values[0] - x
		require.True(t, step >= 0 && step < 3*toy.Speed*game.TickSeconds, "a step of %f m", step)
		x += step
	}

	c.do(wire.Pause, 1, "")
	tick, stoodAt, left := c.Room.Status().Tick, x, c.register().SecondsLeft
	c.Run(time.Minute)
	assert.True(t, last[*wire.Class](t, p).Paused)
	assert.Equal(t, tick, c.Room.Status().Tick)
	assert.InDelta(t, stoodAt, x, 0)
	assert.Equal(t, wire.Connected, c.rows()["Ana"].State)
	c.do(wire.Extend, 0, "")
	assert.Equal(t, left+60, c.register().SecondsLeft)

	c.do(wire.Pause, 0, "")
	c.Run(3 * time.Second)
	assert.InDelta(t, 3.3*toy.Speed, x-stoodAt, 1)
	assert.Equal(t, mispredicted, p.Stats().Mispredictions)
	assert.InDelta(t, 120, p.Stats().RTT.Milliseconds(), 20)
}

func TestPauseOutlastsAHostAndShowsTheWorldToWhoeverComesBack(t *testing.T) {
	c, p := newClass(t, "Ana")
	c.start()
	c.do(wire.Pause, 1, "")
	next := c.reopen(room.Reopening{})
	ana := follow(t, next.World, p[0])
	next.Run(30 * time.Second)
	assert.Equal(t, c.Room.Status().Tick, next.Room.Status().Tick)
	assert.True(t, last[*wire.Class](t, ana).Paused)
	require.NotNil(t, ana.Body())

	next.do(wire.Pause, 0, "")
	ring(next.World, ana, 2)
	assert.Equal(t, 2, next.rows()["Ana"].Right)
}

func TestRegisterShowsWhoIsIdleStrugglingOrGone(t *testing.T) {
	c, p := newClass(t, "Fine", "Wrong", "Idle", "Gone")
	c.start()
	p[3].Drop()
	c.Run(30 * time.Second)
	ring(c.World, p[0], 4)
	slips := 3
	p[1].Play = func() game.Controls {
		slips--
		return game.Controls{Buttons: game.Buttons(game.OneIf(slips >= 0))}
	}
	c.Run(time.Second)
	for name, want := range map[string]wire.PupilState{"Fine": wire.Connected, "Wrong": wire.Struggling, "Idle": wire.Idle, "Gone": wire.Disconnected} {
		assert.Equal(t, want, c.rows()[name].State, name)
	}
}

func TestRegisterOutlastsAHost(t *testing.T) {
	c, p := newClass(t, "Ana")
	c.start()
	c.Run(time.Minute)
	ring(c.World, p[0], 3)
	next := c.reopen(room.Reopening{})
	follow(t, next.World, p[0])
	next.Run(time.Second)
	assert.Equal(t, wire.RegisterRow{Person: wire.Person{ID: p[0].ID, Name: "Ana"}, State: wire.Connected, Right: 3}, next.rows()["Ana"])
}

func TestPupilGetsTheirPlaceBackOnAnotherDeviceWithTheTeachersSay(t *testing.T) {
	for name, lose := range map[string]func(*classroom, *netsim.Player){
		"seat held": func(_ *classroom, p *netsim.Player) { p.Drop() },
		"seat gone": func(c *classroom, p *netsim.Player) { ask(c.World, p, wire.Request{Verb: wire.Leave}) },
	} {
		t.Run(name, func(t *testing.T) {
			c, p := newClass(t, "Ana", "Bo")
			c.start()
			ring(c.World, p[0], 3)
			lose(c, p[0])
			again := c.arrive("ana")
			assert.Equal(t, "Ana", last[*wire.Class](t, again).Claim)
			assert.Nil(t, again.Body(), "nothing is marked under a second ID")
			assert.Equal(t, p[0].ID, c.rows()["ana 2"].Claim)

			c.do(wire.Merge, int32(again.ID), strconv.Itoa(int(p[0].ID)))
			c.Run(time.Second)
			ring(c.World, again, 2)
			assert.Len(t, c.rows(), 2)
			assert.Equal(t, wire.RegisterRow{Person: wire.Person{ID: p[0].ID, Name: "Ana"}, State: wire.Connected, Right: 5}, c.rows()["Ana"])
			c.do(wire.End, 0, "")
			assert.Equal(t, []placing{{"Ana", 1, 5, false}, {"Bo", 2, 0, false}}, placings(t, c.Room.LastResult()))
			assert.Equal(t, p[0].ID, follow(t, c.reopen(room.Reopening{SleptSeconds: 1 << 20}).World, again).ID)
		})
	}
}

func TestRefusedClaimLeavesTwoPupils(t *testing.T) {
	c, p := newClass(t, "Ana")
	p[0].Drop()
	other := c.arrive("Ana")
	assert.Contains(t, ask(c.World, other, wire.Request{Verb: wire.Merge, Value: int32(other.ID), Text: "1"}), "only the room's leader")
	c.do(wire.Merge, int32(other.ID), "")
	c.Run(time.Second)
	assert.NotNil(t, other.Body())
	assert.Len(t, c.rows(), 2)

	ask(c.World, other, wire.Request{Verb: wire.Leave})
	c.do(wire.Kick, int32(other.ID), "")
	assert.Len(t, c.rows(), 1, "a pupil who is absent can be removed too")
}

func TestNamesAreTheTeachersChoice(t *testing.T) {
	rename := func(name string) wire.Request { return wire.Request{Verb: wire.Rename, Text: name} }
	c, p := newClass(t, "Dick")
	assert.NotContains(t, c.rows(), "Dick")
	assert.Contains(t, ask(c.World, p[0], rename("Di\u200bck")), "cannot be used")
	assert.Contains(t, c.send(wire.SetNames, "Ian\nIAN"), `"Ian" and "IAN" read alike`)
	assert.Contains(t, c.send(wire.SetNames, strings.Repeat("a", 41)), "name 1 is too long")

	long := []string{"Александра Константинопольская-Иванова", "Александра Константинопольская-Петрова"}
	require.Empty(t, c.send(wire.SetNames, "Dick Whittington\n"+strings.Join(long, "\n")))
	assert.Empty(t, ask(c.World, p[0], rename("Dick")), "it is in the class list")
	c.do(wire.SetName, int32(p[0].ID), "Dick W")
	assert.Contains(t, ask(c.World, p[0], rename("Rex")), "only your teacher")

	c.do(wire.SetNaming, int32(wire.ListedNames), "")
	first, second := c.arrive("Rex"), c.arrive("Max")
	assert.True(t, last[*wire.Class](t, first).MustPick)
	assert.Nil(t, first.Body())
	assert.Contains(t, ask(c.World, first, rename("Rex")), "from the class list")
	require.Empty(t, ask(c.World, first, rename(long[0])))
	assert.Equal(t, []string{"Dick Whittington", long[1]}, last[*wire.Class](t, second).Free)
	assert.Contains(t, ask(c.World, second, rename(long[0])), "has that name already")
	require.Empty(t, ask(c.World, second, rename(long[1])))
	assert.NotNil(t, first.Body())

	c.do(wire.SetNaming, int32(wire.GeneratedNames), "")
	c.arrive("Rex")
	rows := c.reopen(room.Reopening{SleptSeconds: 1 << 20}).rows()
	assert.Len(t, rows, 4)
	assert.NotContains(t, rows, "Rex")
	assert.Contains(t, rows, long[0])
	assert.Contains(t, rows, long[1])
}

func TestPupilWithMarksCannotTakeAnotherName(t *testing.T) {
	c, p := markedClass(t, "Ana")
	ring(c.World, p[0], 1)
	assert.Contains(t, ask(c.World, p[0], wire.Request{Verb: wire.Rename, Text: "Bo"}), "only your teacher")
}

func TestLevelsAreRememberedWithThePupil(t *testing.T) {
	c, p := newClass(t, "Ana")
	c.do(wire.SetLevel, 0, "2")
	c.arrive("Bo")
	c.do(wire.SetLevel, int32(p[0].ID), "1 adapts")
	assert.Contains(t, ask(c.World, c.teacher, wire.Request{Verb: wire.SetLevel, Text: "6"}), "from 0 to 5")
	c.start()
	ring(c.World, p[0], 2)

	next := c.reopen(room.Reopening{SleptSeconds: 1 << 20})
	follow(t, next.World, p[0])
	next.Run(time.Second)
	assert.Equal(t, game.Level{Step: 3, Adapts: true}, next.rows()["Ana"].Level)
	assert.Equal(t, game.Level{Step: 2}, next.rows()["Bo"].Level)
}

func TestOwnQuestionsComeBackAfterAPractice(t *testing.T) {
	c, _ := newClass(t, "Ana")
	var own []game.Question
	var text strings.Builder
	for n := range game.MaxQuestions {
		own = append(own, game.Question{Text: strings.Repeat("𝑥", game.MaxQuestionText), Answer: game.MaxAnswer - int32(n)})
		text.WriteString(strconv.Itoa(game.MaxAnswer-n) + " " + own[n].Text + "\n")
	}
	require.Empty(t, c.send(wire.SetQuestions, text.String()))
	c.Run(5 * time.Second)
	assert.Contains(t, c.send(wire.SetQuestions, text.String()+"1 one more"), "at most 200 questions")
	c.Run(5 * time.Second)
	assert.Contains(t, c.send(wire.SetQuestions, "4 2 + 2\n0.5 1 ÷ 2"), "question 2 needs a whole number")
	assert.Contains(t, ask(c.World, c.teacher, wire.Request{Verb: wire.SetQuestions, Value: 1, Text: "4 2 + 2"}), "lost on the way")
	c.start()
	assert.Equal(t, own, c.asked())

	require.Empty(t, c.send(wire.Practise, "56 7 × 8"))
	assert.NotNil(t, c.Room.LastResult(), "the round that was in play has its result")
	c = c.reopen(room.Reopening{})
	reach(t, c.World, c.teacher, wire.Playing)
	assert.Equal(t, []game.Question{{Text: "7 × 8", Answer: 56}}, c.asked())
	assert.True(t, last[*wire.Class](t, c.teacher).Practising)
	assert.Equal(t, own, c.reopen(room.Reopening{SleptSeconds: 1 << 20}).asked())

	c.do(wire.End, 0, "")
	assert.Equal(t, wire.WarmUp, eveningOf(t, c.reopen(room.Reopening{NewMatch: true}).teacher).Stage, "no round starts by itself")
	c.start()
	assert.Equal(t, own, c.asked())
	assert.False(t, last[*wire.Class](t, c.teacher).Practising)
}

func FuzzClassSurvivesAnyRequest(f *testing.F) {
	for _, verb := range wire.Verbs() {
		for value := range int32(3) {
			f.Add(uint8(verb), value, "2")
			f.Add(uint8(verb), value, "4 2 + 2\n7 Bo")
		}
	}
	f.Fuzz(func(t *testing.T, verb uint8, value int32, text string) {
		c, p := newClass(t, "Ana", "Bo")
		request := wire.Request{Verb: wire.Verb(int(verb) % len(wire.Verbs())), Value: value, Text: text}
		ask(c.World, p[1], request)
		ask(c.World, c.teacher, request)
		c.reopen(room.Reopening{})
	})
}
