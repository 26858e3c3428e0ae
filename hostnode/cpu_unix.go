//go:build unix

package hostnode

import (
	"syscall"
	"time"
)

// processorTime is how long this process has run, on all cores together.
func processorTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
