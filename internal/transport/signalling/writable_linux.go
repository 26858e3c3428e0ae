package signalling

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// writable also holds for a socket that has failed, so that the write finds out. The call does not wait, and is a
// raw one for the reason that package nonblock gives.
func writable(fd uintptr) bool {
	socket, noWait := unix.PollFd{Fd: int32(fd), Events: unix.POLLOUT}, unix.Timespec{}
	ready, _, errno := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&socket)), 1, uintptr(unsafe.Pointer(&noWait)), 0, 0, 0)
	return ready > 0 || errno != 0
}
