package room_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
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

func TestEachPupilGetsOnlyTheirOwnPass(t *testing.T) {
	c, p := markedClass(t, "Ana", "Bo")
	ring(c.World, p[0], 1)
	assert.Equal(t, c.Room.PupilIDOf(p[0].ID), marksKey.OpenPass(last[*wire.Pass](t, p[0]).Text))
	assert.Empty(t, netsim.Received[*wire.Pass](p[1]))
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
