package game_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

type marks struct {
	Right uint16 `wire:"count 4"`
}

type sampleRow struct {
	At    geom.Vec   `wire:"point 8 4 /4"`
	Yaw   geom.Angle `wire:"heading 2"`
	Shots uint8      `wire:"counter 3"`
	Add   marks
	marks
	Lead [2]int8
	Down bool
}

var samples = game.NewTable[sampleRow]()

func TestColumnsAreNamedForTheirPaths(t *testing.T) {
	var names []string
	for _, f := range samples.Layout.Fields {
		names = append(names, f.Name)
	}
	assert.Equal(t, "Sample", samples.Layout.Name)
	assert.Equal(t, []string{"x", "y", "z", "yaw", "shots", "addRight", "right", "lead0", "lead1", "down"}, names)
}

func TestSnapRoundsClampsAndWrapsAsTheTagsSay(t *testing.T) {
	row := sampleRow{At: geom.V(10.3, 10.3, -0.2), Yaw: geom.QuarterTurn + 99, Shots: 9, Add: marks{99}, Lead: [2]int8{-128, 127}, Down: true}
	assert.False(t, samples.Fits(row))
	samples.Snap(&row)
	assert.Equal(t, sampleRow{At: geom.V(10.25, 1.75, -0.25), Yaw: geom.QuarterTurn, Shots: 1, Add: marks{15}, Lead: [2]int8{-128, 127}, Down: true}, row)
	assert.True(t, samples.Fits(row))
}

func TestPoseKeepsARowUnroundedWithoutAllocating(t *testing.T) {
	want := sampleRow{At: geom.V(0.1, 0.2, 0.3), Yaw: geom.QuarterTurn, marks: marks{999}, Lead: [2]int8{-3, 4}}
	var (
		pose game.Pose
		got  sampleRow
	)
	assert.Empty(t, allocs.Of(10, func() {
		pose = samples.Pose(want)
		got = samples.Read(&pose)
		samples.Entity(0, got)
	}))
	assert.Equal(t, want, got)
	assert.InDelta(t, math.Pi/2, pose.Values[samples.Layout.Index("yaw")], 1e-9)
}

func TestTableRefusesWhatItCannotCarryByName(t *testing.T) {
	type textRow struct{ Name string }
	type typoRow struct {
		Ammo uint8 `wire:"cuont 4"`
	}
	assert.PanicsWithValue(t, "game: Text.Name cannot be a column: use a bool, an integer of up to 32 bits or a float64", func() { game.NewTable[textRow]() })
	assert.PanicsWithValue(t, "game: Typo.Ammo has the tag cuont 4: see game.Table for the tags", func() { game.NewTable[typoRow]() })
}
