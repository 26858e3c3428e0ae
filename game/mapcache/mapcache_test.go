//go:build !wasm

package mapcache

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestValueIsBuiltOnceForAllWhoAskAtOnce(t *testing.T) {
	var (
		cache  Cache[int, *int]
		builds atomic.Int32
		askers sync.WaitGroup
		got    [20]*int
	)
	for n := range got {
		askers.Go(func() {
			got[n] = cache.Get(n%2, func(key int) *int {
				builds.Add(1)
				return &key
			})
		})
	}
	askers.Wait()
	assert.EqualValues(t, 2, builds.Load())
	for n, value := range got {
		assert.Same(t, got[n%2], value)
		assert.Equal(t, n%2, *value)
	}
}

func TestValueThatWasAskedForLongestAgoGivesWay(t *testing.T) {
	var (
		cache  Cache[int, int]
		builds = map[int]int{}
	)
	get := func(key int) { cache.Get(key, func(int) int { builds[key]++; return key }) }
	const popular = -1
	for seed := range 100 {
		get(popular)
		get(seed)
	}
	get(99)
	get(0)
	assert.Len(t, cache.entries, kept)
	assert.Equal(t, []int{1, 1, 2}, []int{builds[popular], builds[99], builds[0]})
}

func TestSlowBuildHoldsUpNoOtherKey(t *testing.T) {
	var cache Cache[int, int]
	assert.Equal(t, 2, cache.Get(1, func(int) int { return cache.Get(2, func(key int) int { return key }) }))
}
