package saved_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/saved"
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
	data := saved.Append([]byte("head"), &want)

	got, err := saved.Read[state](data[len("head"):])
	require.NoError(t, err)
	assert.Equal(t, want, *got)
}

func TestReadRefusesAnyOtherLength(t *testing.T) {
	data := saved.Append(nil, &state{})
	for _, wrong := range [][]byte{nil, data[:len(data)-1], append(data, 0)} {
		_, err := saved.Read[state](wrong)
		assert.ErrorIs(t, err, saved.ErrLength)
	}
}

func TestReadRefusesAbsurdNumbersAtAnyDepth(t *testing.T) {
	for _, absurd := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -2 * saved.Largest} {
		var s state
		s.Bodies[1].At[2] = absurd
		_, err := saved.Read[state](saved.Append(nil, &s))
		assert.ErrorIs(t, err, saved.ErrNumber)
	}
}

func TestAppendPanicsOnAStateOfNoFixedSize(t *testing.T) {
	assert.Panics(t, func() { saved.Append(nil, &struct{ Name string }{}) })
}
