package network_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/sums"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/pupil"
)

// A batch is on disk writeTime after it leaves the host, which hears so replyTime later.
const writeTime, replyTime = 10 * ms, 10 * ms

var schoolLink = netsim.Conditions{Delay: 10 * ms}

// school is a room of sums in play, with a server's store behind it.
type school struct {
	*netsim.World
	t       *testing.T
	teacher *netsim.Player
	sheets  map[wire.PupilID]*wire.Sheet
	// away stops the store.
	away bool

	batch    *wire.MarkBatch
	sentAt   time.Duration
	written  bool
	recalled []byte
}

func newSchool(t *testing.T, class bool) *school {
	t.Helper()
	cfg := room.Config{Games: game.Catalog{sums.Game{}}, Class: class, Nonce: 1, Bots: new(0), Options: map[string]int{"minutes": 60}}
	s := &school{World: netsim.New(t, cfg), t: t, sheets: map[wire.PupilID]*wire.Sheet{}}
	s.Room.KeepMarks("the room's secret")
	if class {
		var err error
		s.teacher, err = s.JoinAs(room.Applicant{Token: s.NewToken(), Name: "Teacher", Owner: true}, schoolLink)
		require.NoError(t, err)
		s.teacher.Client.Request(wire.Request{Verb: wire.Begin})
	}
	return s
}

// failOver kills the host, and has another go on from a checkpoint. Nobody has followed yet.
func (s *school) failOver(checkpoint []byte) *school {
	games := game.Catalog{sums.Game{}}
	next := &school{World: netsim.New(s.t, room.Config{Games: games}), t: s.t, sheets: s.sheets}
	var err error
	next.Room, err = room.Restore(games, checkpoint, room.Reopening{Nonce: 2}, next.Now)
	require.NoError(s.t, err)
	next.Room.KeepMarks("the room's secret")
	return next
}

// serve is the part of the host's loop, and of the server, in storing marks.
func (s *school) serve() {
	if s.batch == nil && s.Room.MarksDue(0) {
		s.batch, s.sentAt, s.written = s.Room.UnstoredMarks(), s.Now, false
	}
	if s.batch == nil || s.away {
		return
	}
	if !s.written && s.Now >= s.sentAt+writeTime {
		s.write()
	}
	if s.Now >= s.sentAt+writeTime+replyTime {
		s.Room.Recall(s.recalled)
		s.Room.MarksStored(s.batch)
		s.batch = nil
	}
}

func (s *school) write() {
	recalled := wire.Recalled{Host: s.batch.Recall.Host}
	for _, bookmark := range s.batch.Recall.Pupils {
		for _, a := range s.sheet(bookmark.Pupil).Since(bookmark.After) {
			recalled.Marks = append(recalled.Marks, wire.Mark{Answer: a, Pupil: bookmark.Pupil})
		}
	}
	for _, m := range s.batch.Marks {
		s.sheet(m.Pupil).Answers = append(s.sheet(m.Pupil).Answers, m.Answer)
	}
	s.written, s.recalled = true, recalled.Encode()
}

func (s *school) sheet(id wire.PupilID) *wire.Sheet {
	if s.sheets[id] == nil {
		s.sheets[id] = &wire.Sheet{}
	}
	return s.sheets[id]
}

// stored is the questions of all the marks on disk.
func (s *school) stored() (questions []string) {
	for _, sheet := range s.sheets {
		for _, a := range sheet.Answers {
			questions = append(questions, a.Asked.Text)
		}
	}
	return questions
}

func (s *school) until(what string, done func() bool) {
	s.t.Helper()
	s.Until(time.Minute, what, func() bool {
		s.serve()
		return done()
	})
}

func (s *school) run(span time.Duration) {
	end := s.Now + span
	s.until("the time has passed", func() bool { return s.Now >= end })
}

// child answers the first so many problems that it is shown, and again if one stays up. Every second one is wrong.
type child struct {
	*netsim.Player
	quota int
	// answered has each question once, and told those whose verdict has been drawn.
	answered, told []string
	// pressedAt is when the newest was first answered, and slowest is the longest wait for a verdict.
	pressedAt, slowest time.Duration
	// shown is the time from the first frame of each verdict to its last.
	shown []time.Duration
}

func (c *child) sitIn(s *school, p *netsim.Player) {
	c.Player = p
	frames := 0
	p.Play = func() game.Controls {
		if p.Frame == nil || pupil.Find(p.Frame.Poses, "Card") == nil || pupil.Field(pupil.Find(p.Frame.Poses, "Round"), "practice") > 0 {
			return game.Controls{}
		}
		asked, _, ok := pupil.Asked(p.Frame, nil)
		if !ok {
			frames = 0
			return game.Controls{Choice: sums.Choice(0, sums.Scientist) * uint16(game.OneIf(len(c.answered) == 0))}
		}
		if !slices.Contains(c.answered, asked.Text) {
			if len(c.answered) == c.quota {
				return game.Controls{}
			}
			c.answered, c.pressedAt = append(c.answered, asked.Text), s.Now
		}
		frames++
		given := int(asked.Answer) + slices.Index(c.answered, asked.Text)%2
		return game.Controls{Choice: sums.Choice(given, sums.Scientist), Buttons: sums.Shoot * game.Buttons(game.OneIf(frames%30 < 15))}
	}
	toldAt, verdicts := s.Now, []float64{sumsConstant("solved"), sumsConstant("corrected")}
	p.OnFrame = func(f *game.Frame) {
		card := pupil.Find(f.Poses, "Card")
		if card == nil || !slices.Contains(verdicts, pupil.Field(card, "face")) {
			return
		}
		if n := int(pupil.Field(card, "number")); n <= len(c.answered) && !slices.Contains(c.told, c.answered[n-1]) {
			c.told, c.slowest = append(c.told, c.answered[n-1]), max(c.slowest, s.Now-c.pressedAt)
			c.shown, toldAt = append(c.shown, 0), s.Now
		}
		c.shown[len(c.shown)-1] = s.Now - toldAt
	}
}

func (s *school) seat(quota int) *child { return s.seatOn(schoolLink, quota) }

func (s *school) seatOn(link netsim.Conditions, quota int) *child {
	c := &child{quota: quota}
	if s.teacher != nil {
		s.run(game.CountdownTime.Duration() + time.Second)
	}
	c.sitIn(s, s.Join("Ana", link))
	return c
}

func (c *child) status(field string) int {
	return int(pupil.Field(pupil.Find(c.Frame.Poses, "Status"), field))
}

func lastOf[M wire.Message](t *testing.T, p *netsim.Player) M {
	t.Helper()
	all := netsim.Received[M](p)
	require.NotEmpty(t, all)
	return all[len(all)-1]
}

func TestHostThatDiesAtAnyMomentOfAnAnswerNeitherLosesItNorCountsItTwice(t *testing.T) {
	t.Parallel()
	// The third answer is then not yet marked, not yet stored, stored but not told, or told.
	type fate struct{ stored, told int }
	fates := map[fate]bool{}
	for after := time.Duration(0); after <= 120*ms; after += 10 * ms {
		for _, fresh := range []bool{false, true} {
			what := fmt.Sprintf("killed %v after the press, with a fresh checkpoint: %t", after, fresh)
			s := newSchool(t, true)
			ana := s.seat(5)
			s.until("the first answer is given", func() bool { return len(ana.answered) == 1 })
			checkpoint := s.Room.Checkpoint(nil)
			s.until("the third answer is given", func() bool { return len(ana.answered) == 3 })
			s.run(after)
			if fresh {
				checkpoint = s.Room.Checkpoint(nil)
			}
			fates[fate{len(s.stored()), len(ana.told)}] = true
			assert.Subset(t, s.stored(), ana.told, "she need not return: %s", what)

			s = s.failOver(checkpoint)
			again, err := s.JoinWith(ana.Token, "Ana", schoolLink)
			require.NoError(t, err)
			ana.sitIn(s, again)
			s.until("all are told: "+what, func() bool { return len(ana.told) == 5 })
			s.run(time.Second)
			assert.Equal(t, ana.answered, s.stored(), what)
			assert.Equal(t, []int{5, 3 * int(sumsConstant("answerPoints"))}, []int{ana.status("answered"), ana.status("score")}, what)
		}
	}
	assert.Equal(t, map[fate]bool{{2, 2}: true, {3, 2}: true, {3, 3}: true}, fates)
}

func TestVerdictComesWithinATenthOfASecondOfTheRoundTripAndTheWrite(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	ana := s.seat(8)
	s.until("all are told", func() bool { return len(ana.told) == 8 })
	t.Log("the slowest verdict took", ana.slowest)
	assert.Less(t, ana.slowest, 2*schoolLink.Delay+writeTime+replyTime+100*ms)
}

func TestVerdictIsShownForItsWholeTimeOnASlowLink(t *testing.T) {
	t.Parallel()
	for _, roundTrip := range []time.Duration{20 * ms, 300 * ms, 600 * ms} {
		s := newSchool(t, true)
		ana := s.seatOn(netsim.Conditions{Delay: roundTrip / 2}, 5)
		s.until("one is told", func() bool { return len(ana.told) == 1 })
		before := ana.Stats().Mispredictions
		s.until("all are told", func() bool { return len(ana.told) == 5 })
		s.run(2 * time.Second)
		assert.InDeltaSlice(t, []time.Duration{500 * ms, 2000 * ms, 500 * ms, 2000 * ms, 500 * ms}, ana.shown, float64(50*ms), roundTrip)
		assert.EqualValues(t, 4, ana.Stats().Mispredictions-before, "only the verdicts are news at %v", roundTrip)
		assert.Equal(t, ana.answered, s.stored())
	}
}

func TestClassPausesWhileItsStoreIsAway(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	ana := s.seat(2)
	s.away = true
	s.until("the class is paused", func() bool { return len(ana.answered) > 0 && lastOf[*wire.Class](t, ana.Player).Paused })
	tick := s.Room.Status().Tick
	s.run(30 * time.Second)
	assert.Equal(t, tick, s.Room.Status().Tick)
	assert.Empty(t, ana.told)
	assert.Zero(t, ana.status("score"))
	assert.Equal(t, wire.SavingStalled, lastOf[*wire.Class](t, s.teacher).Saving)

	s.away = false
	s.until("all are told", func() bool { return len(ana.told) == 2 })
	assert.Equal(t, ana.answered, s.stored())
	assert.Equal(t, wire.SavingFirst, lastOf[*wire.Class](t, s.teacher).Saving)
}

func TestMarksQueueForAStoreThatIsAwayIfTheTeacherPlaysOnOrThereIsNone(t *testing.T) {
	t.Parallel()
	for _, class := range []bool{true, false} {
		s := newSchool(t, class)
		ana := s.seat(4)
		s.away = true
		if class {
			s.until("the class is paused", func() bool { return lastOf[*wire.Class](t, s.teacher).Paused })
			ana.Client.Request(wire.Request{Verb: wire.PlayOn})
			s.run(time.Second)
			require.Empty(t, ana.told, "it is not for a pupil to say")
			s.teacher.Client.Request(wire.Request{Verb: wire.PlayOn})
		}
		s.until("all are told", func() bool { return len(ana.told) == 4 })
		require.Empty(t, s.stored())

		s.away = false
		s.run(time.Second)
		assert.Equal(t, ana.answered, s.stored())
		assert.Equal(t, 4, ana.status("answered"))
	}
}

func TestNextHostAsksNothingUntilItKnowsWhatHasBeenAnswered(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	ana := s.seat(3)
	s.until("the first answer is given", func() bool { return len(ana.answered) == 1 })
	checkpoint := s.Room.Checkpoint(nil)
	s.until("two are told", func() bool { return len(ana.told) == 2 })

	s = s.failOver(checkpoint)
	s.away = true
	again, err := s.JoinWith(ana.Token, "Ana", schoolLink)
	require.NoError(t, err)
	ana.sitIn(s, again)
	s.run(5 * time.Second)
	assert.True(t, lastOf[*wire.Class](t, again).Paused)

	s.away = false
	s.until("all are told", func() bool { return len(ana.told) == 3 })
	assert.Equal(t, ana.answered, s.stored())
}

func TestRoundThatIsEndedWhileItWaitsForItsMarksDoesNotHoldUpTheNext(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	ana := s.seat(1)
	s.until("one is told", func() bool { return len(ana.told) == 1 })
	who := room.Applicant{Token: s.teacher.Token, Owner: true}

	s = s.failOver(s.Room.Checkpoint(nil))
	s.away = true
	teacher, err := s.JoinAs(who, schoolLink)
	require.NoError(t, err)
	_, err = s.JoinWith(ana.Token, "Ana", schoolLink)
	require.NoError(t, err)
	s.run(5 * time.Second)
	require.True(t, lastOf[*wire.Class](t, teacher).Paused)
	for _, verb := range []wire.Verb{wire.End, wire.Begin} {
		teacher.Client.Request(wire.Request{Verb: verb})
		s.run(time.Second)
	}
	require.NotNil(t, s.Room.LastResult())
	s.until("the next round is in play", func() bool { return lastOf[*wire.Evening](t, teacher).Stage == wire.Playing })
}

func TestNextHostGivesAPupilsMarksToNobodyWhoHasHerOldDevice(t *testing.T) {
	t.Parallel()
	s := newSchool(t, true)
	ana := s.seat(1)
	s.until("one is told", func() bool { return len(ana.told) == 1 })
	ana.Drop()
	spare := s.Join("Spare", schoolLink)
	s.run(time.Second)
	s.teacher.Client.Request(wire.Request{Verb: wire.Merge, Value: int32(spare.ID), Text: fmt.Sprint(ana.ID)})
	s.run(time.Second)
	bo, err := s.JoinWith(ana.Token, "Bo", schoolLink)
	require.NoError(t, err)
	require.NotEqual(t, ana.ID, bo.ID)
	s.run(time.Second)
	who := room.Applicant{Token: s.teacher.Token, Owner: true}

	s = s.failOver(s.Room.Checkpoint(nil))
	teacher, err := s.JoinAs(who, schoolLink)
	require.NoError(t, err)
	s.run(time.Second)
	rights := map[room.SeatID]int{}
	for _, row := range lastOf[*wire.Register](t, teacher).Rows {
		rights[row.ID] = row.Right
	}
	assert.Equal(t, map[room.SeatID]int{ana.ID: 1, bo.ID: 0}, rights)
}

func TestMarksThatAreRecalledLateCountUnlessTheirPupilHasAnsweredAgain(t *testing.T) {
	t.Parallel()
	for _, answersAgain := range []bool{false, true} {
		s := newSchool(t, false)
		ana := s.seat(0)
		s.run(time.Second)
		checkpoint := s.Room.Checkpoint(nil)
		ana.quota = 1
		s.until("one is told", func() bool { return len(ana.told) == 1 })

		s = s.failOver(checkpoint)
		s.away = true
		again, err := s.JoinWith(ana.Token, "Ana", schoolLink)
		require.NoError(t, err)
		ana = &child{quota: int(game.OneIf(answersAgain))}
		ana.sitIn(s, again)
		ana.OnFrame = nil
		s.run(5 * time.Second)
		require.Equal(t, ana.quota, ana.status("answered"))

		s.away = false
		s.run(time.Second)
		assert.Equal(t, 1, ana.status("answered"), "answers again: %t", answersAgain)
	}
}
