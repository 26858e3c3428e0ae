package signalling

import "golang.org/x/sys/unix"

// writable also holds for a socket that has failed, so that the write finds out.
func writable(fd uintptr) bool {
	ready, err := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLOUT}}, 0)
	return ready > 0 || err != nil
}
