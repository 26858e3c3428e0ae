package allocs_test

import (
	"io"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit/allocs"
)

var kept atomic.Pointer[[16]byte]

func TestOneAllocationInAThousandRunsIsFound(t *testing.T) {
	for range 2 {
		runs := 0
		places := allocs.Of(1000, func() {
			if runs++; runs == 500 {
				kept.Store(new([16]byte))
			}
		})
		require.Len(t, places, 1)
		assert.Regexp(t, "^1 at .*"+t.Name(), places[0])
	}
}

func TestAnotherGoroutinesAllocationsAreNotCounted(t *testing.T) {
	var (
		made atomic.Int64
		stop atomic.Bool
	)
	defer stop.Store(true)
	go func() {
		for ; !stop.Load(); runtime.Gosched() {
			kept.Store(new([16]byte))
			made.Add(1)
		}
	}()
	assert.Empty(t, allocs.Of(10, func() {
		for before := made.Load(); made.Load() < before+2; {
			runtime.Gosched()
		}
	}))
}

var reader any = strings.NewReader("")

func TestTheRuntimesCacheOfATypeAssertionIsNotCounted(t *testing.T) {
	seekers := 0
	assert.Empty(t, allocs.Of(100_000, func() {
		if _, ok := reader.(io.Seeker); ok {
			seekers++
		}
	}))
	assert.Positive(t, seekers)
}
