package save_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/save"
)

type state struct {
	Tick   int64
	Bodies [2]struct {
		Alive bool
		At    [3]float64
	}
}

func accept() bool { return true }

func TestLoadGivesBackWhatWasAppended(t *testing.T) {
	want := state{Tick: -7}
	want.Bodies[1].Alive, want.Bodies[1].At[2] = true, -0.1
	data := save.Append([]byte("head"), &want)

	var got state
	require.NoError(t, save.Load(data[len("head"):], accept, &got))
	assert.Equal(t, want, got)
}

func TestLoadRefusesAnyOtherLength(t *testing.T) {
	data := save.Append(nil, &state{})
	for _, wrong := range [][]byte{nil, data[:len(data)-1], append(data, 0)} {
		assert.ErrorIs(t, save.Load(wrong, accept, &state{}), save.ErrLength)
	}
}

func TestLoadRefusesAbsurdNumbersAtAnyDepth(t *testing.T) {
	for _, absurd := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -2 * save.Largest} {
		var s state
		s.Bodies[1].At[2] = absurd
		assert.ErrorIs(t, save.Load(save.Append(nil, &s), accept, &state{}), save.ErrNumber)
	}
}

func TestRefusedLoadPutsEveryPartBack(t *testing.T) {
	head, rest := state{Tick: 1}, []state{{Tick: 2}}
	data := save.Append(nil, &state{Tick: 3}, []state{{Tick: -4}})
	require.ErrorIs(t, save.Load(data, func() bool { return rest[0].Tick >= 0 }, &head, rest), save.ErrRules)
	assert.Equal(t, []int64{1, 2}, []int64{head.Tick, rest[0].Tick})
}

func TestAppendPanicsOnAStateOfNoFixedSize(t *testing.T) {
	assert.Panics(t, func() { save.Append(nil, &struct{ Name string }{}) })
}
