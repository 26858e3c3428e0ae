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

func TestReadGivesBackWhatWasAppended(t *testing.T) {
	want := state{Tick: -7}
	want.Bodies[1].Alive, want.Bodies[1].At[2] = true, -0.1
	data := save.Append([]byte("head"), &want)

	got, err := save.Read[state](data[len("head"):])
	require.NoError(t, err)
	assert.Equal(t, want, *got)
}

func TestReadRefusesAnyOtherLength(t *testing.T) {
	data := save.Append(nil, &state{})
	for _, wrong := range [][]byte{nil, data[:len(data)-1], append(data, 0)} {
		_, err := save.Read[state](wrong)
		assert.ErrorIs(t, err, save.ErrLength)
	}
}

func TestReadRefusesAbsurdNumbersAtAnyDepth(t *testing.T) {
	for _, absurd := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -2 * save.Largest} {
		var s state
		s.Bodies[1].At[2] = absurd
		_, err := save.Read[state](save.Append(nil, &s))
		assert.ErrorIs(t, err, save.ErrNumber)
	}
}

func TestAppendPanicsOnAStateOfNoFixedSize(t *testing.T) {
	assert.Panics(t, func() { save.Append(nil, &struct{ Name string }{}) })
}
