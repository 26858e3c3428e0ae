package room

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNobodyInAClassIsPlacedLast(t *testing.T) {
	for _, c := range []struct {
		scores []int32
		places []int
	}{
		{nil, nil},
		{[]int32{7}, nil},
		{[]int32{0, 0, 0, 0}, nil},
		{[]int32{3, 2, 1}, []int{1}},
		{[]int32{9, 0, 0, 0, 0, 0}, []int{1}},
		{[]int32{9, 9, 2, 1}, []int{1, 1}},
		{[]int32{9, 2, 2, 1}, []int{1}},
		{[]int32{14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}, []int{1, 2, 3, 4, 5}},
	} {
		assert.Equal(t, c.places, placesInClass(c.scores), "of %v", c.scores)
	}
}
