// Package datagram smooths over how systems differ in reading and answering UDP. Of this module it may import only
// ipclass.
package datagram

import (
	"errors"
	"syscall"
	"time"
)

// MaxSize is the buffer that holds any datagram. Windows fails to read one that does not fit, where others cut it short.
const MaxSize = 1 << 16

// A socket that does nothing but fail is rested, so that it does not take a whole processor.
const (
	restAfter = 100
	restFor   = 10 * time.Millisecond
)

// Failures keeps a read loop going past the errors of single packets. It belongs to the goroutine that reads.
type Failures struct{ inARow int }

// Retry takes the result of each read, and reports whether it is a failure to skip. Those are the system's own
// errors, which a stranger's packet can cause. A closed socket and a deadline are not.
func (f *Failures) Retry(err error) bool {
	if _, system := errors.AsType[syscall.Errno](err); !system {
		f.inARow = 0
		return false
	}
	f.inARow++
	if f.inARow%restAfter == 0 {
		time.Sleep(restFor)
	}
	return true
}
