//go:build !wasm

package mapcache

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

// plan has its key in common with its copies.
type plan struct{ key *int }

func newPlan(key int) *plan { return &plan{&key} }

func (p *plan) Share() *plan { return new(*p) }

func TestValueIsBuiltOnceForAllWhoAskAtOnce(t *testing.T) {
	var (
		cache  Cache[int, *plan]
		builds atomic.Int32
		askers sync.WaitGroup
		got    [20]*plan
	)
	for n := range got {
		askers.Go(func() {
			got[n] = cache.Get(n%2, func(key int) *plan {
				builds.Add(1)
				return newPlan(key)
			})
		})
	}
	askers.Wait()
	assert.EqualValues(t, 2, builds.Load())
	for n, value := range got {
		assert.Same(t, got[n%2].key, value.key)
		assert.Equal(t, n%2, *value.key)
	}
	assert.NotSame(t, got[0], got[2])
}

func TestValueThatWasAskedForLongestAgoGivesWay(t *testing.T) {
	var (
		cache  Cache[int, *plan]
		builds = map[int]int{}
	)
	get := func(key int) { cache.Get(key, func(int) *plan { builds[key]++; return newPlan(key) }) }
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
	var cache Cache[int, *plan]
	assert.Equal(t, 2, *cache.Get(1, func(int) *plan { return cache.Get(2, newPlan) }).key)
}
