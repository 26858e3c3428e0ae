// Package allocs finds what a function allocates. It imports nothing of Volley's.
//
// testing.AllocsPerRun counts for the whole process, so it blames the function for whatever the runtime
// and other goroutines allocate meanwhile, and the slower the machine the more that is. An average
// over many runs hides those, but hides a rare allocation of the function's own as well.
package allocs

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

// Of calls work once to warm up and then so many times more. It describes each place where those calls
// have allocated on their own goroutine. No other test may be in Of at the same time.
func Of(runs int, work func()) (places []string) {
	work()
	before := profile()
	// The profile sees tiny objects only as they start a block of 16 bytes. A collection closes the open block.
	runtime.GC()
	measured(runs, work)
	for place, count := range profile() {
		if count > before[place] {
			places = append(places, fmt.Sprintf("%d at %s", count-before[place], place))
		}
	}
	return places
}

// measured is the frame by which the work's allocations are known.
//
//go:noinline
func measured(runs int, work func()) {
	usual := runtime.MemProfileRate
	runtime.MemProfileRate = 1
	defer func() { runtime.MemProfileRate = usual }()
	for range runs {
		work()
	}
}

// profile counts all that has ever been allocated under measured, by stack.
func profile() map[string]int64 {
	runtime.GC() // which publishes the profile
	var records []runtime.MemProfileRecord
	n, whole := runtime.MemProfile(nil, true)
	for !whole {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, whole = runtime.MemProfile(records, true)
	}
	marker, counts := runtime.FuncForPC(reflect.ValueOf(measured).Pointer()).Name(), map[string]int64{}
	for i := range n {
		r := &records[i]
		calls := callsOf(r.Stack())
		// A stack that fills its record has lost its root, and may be the work's.
		ours := len(r.Stack()) == len(r.Stack0) || slices.ContainsFunc(calls, func(call string) bool { return strings.HasPrefix(call, marker+":") })
		if ours && !slices.ContainsFunc(calls, fillsTypeCache) {
			counts[strings.Join(calls, " < ")] += r.AllocObjects
		}
	}
	return counts
}

func callsOf(stack []uintptr) (calls []string) {
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		calls = append(calls, fmt.Sprintf("%s:%d", frame.Function, frame.Line))
	}
	return calls
}

// fillsTypeCache is true of the runtime's cache for a type assertion or switch, which it fills once, at a random call.
func fillsTypeCache(call string) bool {
	return strings.HasPrefix(call, "runtime.buildTypeAssertCache:") || strings.HasPrefix(call, "runtime.buildInterfaceSwitchCache:")
}
