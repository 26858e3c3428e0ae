package hostnode

import (
	"time"

	"golang.org/x/sys/windows"
)

// processorTime is how long this process has run, on all cores together.
func processorTime() (time.Duration, error) {
	var created, exited, kernel, user windows.Filetime
	err := windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user)
	length := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100
	}
	return length(kernel) + length(user), err
}
