package wire

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
)

const tapeStart = 7 * SegmentTicks

var (
	tapeInfo   = toy.New("toy", 5, 0).Info()
	tapeStates = []State{
		{Entity: game.Entity{Kind: toy.Dots.Kind, Generation: 1, Values: game.Values{5, 0, -5}}},
		{Entity: game.Entity{Kind: toy.Dots.Kind, Generation: 1, Age: 3, Values: game.Values{9, 0, -5}}, Resting: true},
		{},
		{Entity: game.Entity{Kind: toy.Motes.Kind, Generation: 2, Values: game.Values{1, 2, 3}}},
	}
	tapeEvent = game.Event{Kind: toy.Bells.Kind, Values: game.Values{1, 500}}
	// The first ran late, and so is from before the segment.
	tapeSteps = []Step{
		{Input: game.Input{Tick: tapeStart - game.MaxLateness, Seen: 810.5, Snapshot: 812}, Self: []int32{-9000, 2, 3, 77}, Readouts: []Change{{Slot: 9, State: tapeStates[3]}}},
		{Input: game.Input{Tick: tapeStart, Seen: 830, Controls: game.Controls{Yaw: -300, Buttons: 1}}, Readouts: []Change{{Slot: 9, State: tapeStates[3]}}},
		{Input: game.Input{Tick: tapeStart + 1, Seen: 831}, Self: []int32{-8990, 2, 3, 77}, Readouts: []Change{}},
	}
)

func sampleTape() Tape {
	var slot, events TrackWriter
	var steps StepWriter
	before := &State{}
	for i := range tapeStates {
		slot.AddState(tapeInfo, tapeStart+game.Tick(i*i), &tapeStates[i], before)
		before = &tapeStates[i]
	}
	events.AddEvent(tapeInfo, tapeStart+4, &tapeEvent)
	events.AddEvent(tapeInfo, tapeStart+4, &tapeEvent)
	for i := range tapeSteps {
		steps.AddStep(tapeInfo, tapeStart+1, &tapeSteps[i])
	}
	return steps.AppendTo(events.AppendTo(slot.AppendTo(nil, Track{SlotTrack, 2}), Track{Kind: EventTrack}), Track{OwnTrack, 4})
}

func TestTapeGivesBackEachRecordAtItsTick(t *testing.T) {
	var head Playhead
	head.Load(tapeInfo, tapeStart, sampleTape(), game.Nobody)
	for i := range tapeStates {
		at := tapeStart + game.Tick(i*i)
		require.Nil(t, head.State(2, at-1))
		require.Equal(t, &tapeStates[i], head.State(2, at))
	}
	assert.Nil(t, head.State(2, game.LastTick))
	for _, there := range []bool{true, true, false} {
		e, at, ok := head.Event(tapeStart + 4)
		require.Equal(t, there, ok)
		assert.True(t, !ok || e == tapeEvent && at == tapeStart+4)
	}
	assert.False(t, head.StepsLeft(), "the world has no player's own tracks")

	head.Load(tapeInfo, tapeStart, sampleTape().AppendChosen(nil, func(track Track) bool { return track.Owner() == 4 }), 4)
	for i := range tapeSteps {
		require.Equal(t, &tapeSteps[i], head.Step(tapeSteps[i].Input.Tick))
	}
	assert.False(t, head.StepsLeft())
}

// Every record takes at least a bit, so no tape yields more than that.
func FuzzTape(f *testing.F) {
	seed(f, sampleTape())
	f.Fuzz(func(t *testing.T, tape []byte) {
		var head Playhead
		records := 0
		for _, owner := range []game.Player{game.Nobody, 4} {
			head.Load(tapeInfo, tapeStart, tape, owner)
			for slot := range tapeInfo.Slots {
				for state := head.State(slot, game.LastTick); state != nil; state = head.State(slot, game.LastTick) {
					require.Less(t, int(state.Kind), len(tapeInfo.Kinds))
					records++
				}
			}
			for _, _, ok := head.Event(game.LastTick); ok; _, _, ok = head.Event(game.LastTick) {
				records++
			}
			for head.Step(game.LastTick) != nil {
				records++
			}
		}
		require.LessOrEqual(t, records, 8*len(tape))
	})
}

func TestBulkMessageArrivesWholeAfterOneThatWasAbandoned(t *testing.T) {
	var sender BulkSender
	var receiver BulkReceiver
	var got Message
	sent := &Footage{Start: tapeStart, Owner: 3, Tape: bytes.Repeat([]byte{1, 2, 3}, 5000)}
	for _, pieces := range []int{2, 100} {
		sender.Load(sent)
		for ; pieces > 0 && sender.Busy(); pieces-- {
			piece := sender.Next()
			require.Less(t, len(new(writer).writeMessage(piece)), MaxMessage, "it is one fragment")
			var err error
			got, err = receiver.Add(piece)
			require.NoError(t, err)
		}
	}
	assert.Equal(t, sent, got)

	sender.Load(&Footage{Tape: make(Tape, MaxBulk)})
	assert.False(t, sender.Busy())
}
