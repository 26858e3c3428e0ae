// Package rig runs the built volley binary and real browsers against it, for
// tests, screenshots and benchmarks. It reaches the product only as a player
// does, and must not import signal, turn, hostnode or room.
package rig

import "time"

const (
	// patience is generous because two browsers may be drawing in software on a busy machine.
	patience     = 2 * time.Minute
	pollInterval = 50 * time.Millisecond
	lockWait     = 2 * time.Second
)

// Reporter is told of failures.
type Reporter interface {
	Helper()
	Logf(format string, args ...any)
	// Fatalf does not return.
	Fatalf(format string, args ...any)
}

// Owner also stops what the rig starts. A testing.TB is one.
type Owner interface {
	Reporter
	Cleanup(func())
}

// Until waits for a condition, which what describes. The condition may act to bring itself about.
func Until(o Owner, what string, holds func() bool) {
	o.Helper()
	if !Within(patience, holds) {
		o.Fatalf("gave up waiting until %s", what)
	}
}

// Within reports whether a condition comes to hold in time.
func Within(limit time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Check fails the owner on an error, saying what was being done.
func Check(o Owner, doing string, err error) {
	o.Helper()
	if err != nil {
		o.Fatalf("%s: %v", doing, err)
	}
}

// Settle waits for a condition, and leaves it to the caller to say what is wrong if it never holds.
func Settle(holds func() bool) { Within(patience, holds) }
