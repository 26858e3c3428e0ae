package room_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const marksKey signed.Key = "the room's secret"

// markedClass is in play, and keeps its marks.
func markedClass(t *testing.T, names ...string) (*classroom, []*netsim.Player) {
	t.Helper()
	c, pupils := newClass(t, names...)
	c.Room.KeepMarks(marksKey)
	require.Empty(t, ask(c.World, c.teacher, wire.Request{Verb: wire.Begin}))
	c.Run(10 * time.Second)
	return c, pupils
}

func heldReceipts(p *netsim.Player) (held []string) {
	stored := map[string]bool{}
	for _, r := range netsim.Received[*wire.Receipt](p) {
		stored[r.Text] = r.Stored
	}
	for text, isStored := range stored {
		if !isStored {
			held = append(held, text)
		}
	}
	return held
}

func TestMarksOfAFailedHostReachTheNextByTheirReceipts(t *testing.T) {
	c, p := markedClass(t, "Ana")
	before := c.Room.Checkpoint(nil)
	ring(c.World, p[0], 2)
	lost := c.Room.UnstoredMarks().Marks
	require.NotEmpty(t, lost)

	w := netsim.New(t, room.Config{Games: schoolGames()})
	var err error
	w.Room, err = room.Restore(schoolGames(), before, room.Reopening{Nonce: 7}, w.Now)
	require.NoError(t, err)
	w.Room.KeepMarks(marksKey)
	ana := follow(t, w, p[0])
	for _, receipt := range append(heldReceipts(p[0]), heldReceipts(p[0])...) {
		ask(w, ana, wire.Request{Verb: wire.HandIn, Text: receipt})
	}
	assert.ElementsMatch(t, lost, w.Room.UnstoredMarks().Marks)

	ring(w, ana, 1)
	batch := w.Room.UnstoredMarks()
	again := batch.Marks[len(lost)]
	assert.Equal(t, []any{lost[0].Pupil, lost[0].Round}, []any{again.Pupil, again.Round}, "the checkpoint is older than her first mark")
	assert.NotEqual(t, lost[0].ID, again.ID)

	require.NotEmpty(t, heldReceipts(ana))
	w.Room.MarksStored(batch)
	w.Run(time.Second)
	assert.Empty(t, heldReceipts(ana))
	assert.Nil(t, w.Room.UnstoredMarks())
}

func TestForgedReceiptIsNoMark(t *testing.T) {
	c, p := markedClass(t, "Ana")
	mark := wire.Mark{Pupil: 1, Answer: wire.Answer{Right: true}}
	for _, forged := range []string{"", "x", signed.Key("another room's").Receipt(&mark), marksKey.Receipt(&mark) + "A", marksKey.Pass(1)} {
		ask(c.World, p[0], wire.Request{Verb: wire.HandIn, Text: forged})
	}
	assert.Nil(t, c.Room.UnstoredMarks())
}

func TestEachPupilGetsOnlyTheirOwnPass(t *testing.T) {
	c, p := markedClass(t, "Ana", "Bo")
	ring(c.World, p[0], 1)
	assert.Equal(t, c.Room.PupilIDOf(p[0].ID), marksKey.OpenPass(last[*wire.Pass](t, p[0]).Text))
	assert.Empty(t, netsim.Received[*wire.Pass](p[1]))
	assert.Empty(t, netsim.Received[*wire.Receipt](p[1]))
}

func TestRenameAndMergeReachTheStoredMarks(t *testing.T) {
	c, p := markedClass(t, "Ana", "Spare laptop")
	ring(c.World, p[0], 1)
	ring(c.World, p[1], 1)
	ana, spare := c.Room.PupilIDOf(p[0].ID), c.Room.PupilIDOf(p[1].ID)
	c.Room.MarksStored(c.Room.UnstoredMarks())
	require.Empty(t, ask(c.World, c.teacher, wire.Request{Verb: wire.Merge, Value: int32(p[1].ID), Text: strconv.Itoa(int(p[0].ID))}))
	require.Empty(t, ask(c.World, c.teacher, wire.Request{Verb: wire.SetName, Value: int32(p[0].ID), Text: "Anabel"}))
	assert.Equal(t, []wire.PupilName{{Pupil: ana, Name: "Anabel"}, {Pupil: spare, Name: "Anabel", SameAs: ana}}, c.Room.UnstoredMarks().Names)
}

func TestErasedPupilLeavesNoNameInTheRoom(t *testing.T) {
	c, p := markedClass(t, "Ana", "Bo")
	require.Empty(t, ask(c.World, c.teacher, wire.Request{Verb: wire.SetNames, Text: "Ana\nBo"}))
	ring(c.World, p[0], 1)
	erasures := wire.Erasures{}.With(c.Room.PupilIDOf(p[0].ID).String())
	names := func() (names []string) {
		k, err := wire.DecodeCheckpoint(c.Room.Checkpoint(nil))
		require.NoError(t, err)
		assert.Empty(t, k.Absentees)
		assert.Empty(t, k.Leavers)
		for _, s := range k.Seats {
			if !s.Owner {
				names = append(names, s.Name)
			}
		}
		return append(names, k.Class.Names...)
	}
	c.Run(2 * wire.SegmentTicks.Duration())
	require.Positive(t, c.Room.Recorded())
	c.Room.Erase(erasures)
	assert.Equal(t, []string{"Bo", "Bo"}, names())
	assert.Zero(t, c.Room.Recorded(), "a replay would name them")

	_, err := c.JoinWith(p[0].Token, "Ana", link)
	require.NoError(t, err)
	c.Room.Erase(erasures)
	assert.Len(t, names(), 3, "an erasure is obeyed once")
	c.Room.Erase(erasures.With(wire.Everybody))
	assert.Empty(t, names())
}

func TestErasureReachesAPupilsOtherNames(t *testing.T) {
	c, p := markedClass(t, "ana", "Ana again", "Bo", "Mr Cy")
	require.Empty(t, ask(c.World, c.teacher, wire.Request{Verb: wire.SetNames, Text: "Ana\nBo"}))
	ring(c.World, p[0], 1)
	c.do(wire.End, 0, "")
	c.do(wire.Merge, int32(p[1].ID), strconv.Itoa(int(p[0].ID)))
	c.do(wire.Promote, int32(p[3].ID), "")

	erasures := wire.Erasures{}.With(c.Room.PupilIDOf(p[0].ID).String())
	c.Room.Erase(erasures)
	c.Run(time.Second)
	assert.Len(t, c.Room.LastResult().Lines, 2)
	assert.Equal(t, []string{"Bo"}, last[*wire.Lesson](t, c.teacher).Names)
	c.Room.Erase(erasures.With(wire.Everybody))
	assert.Empty(t, c.Room.LastResult().Lines)
}
