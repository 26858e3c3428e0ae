package datagram

import (
	"errors"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// bell wakes the goroutine that reads a socket which Go's poller does not watch. The poller watches the bell instead:
// a timer, and an epoll instance that holds the socket. Each rings once each time that it is armed.
type bell struct {
	epoll, timer *os.File
}

func newBell(socket int) (*bell, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	timer, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC|unix.TFD_NONBLOCK)
	if err != nil {
		unix.Close(epoll)
		return nil, err
	}
	err = errors.Join(unix.SetNonblock(epoll, true), unix.EpollCtl(epoll, unix.EPOLL_CTL_ADD, socket, &unix.EpollEvent{Events: unix.EPOLLONESHOT}))
	b := &bell{os.NewFile(uintptr(epoll), "epoll"), os.NewFile(uintptr(timer), "timerfd")}
	if err != nil {
		return nil, errors.Join(err, b.close())
	}
	return b, nil
}

// close ends any wait with an error.
func (b *bell) close() error { return errors.Join(b.epoll.Close(), b.timer.Close()) }

// awaitPacket returns once the socket can be read.
func (b *bell) awaitPacket(socket func(func(fd uintptr)) error) error {
	arm := func(epoll uintptr) (err error) {
		event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT}
		closed := socket(func(fd uintptr) { err = unix.EpollCtl(int(epoll), unix.EPOLL_CTL_MOD, int(fd), &event) })
		return errors.Join(err, closed)
	}
	// Taking the event is what disarms it.
	rung := func(epoll uintptr) bool {
		var event unix.EpollEvent
		n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, epoll, uintptr(unsafe.Pointer(&event)), 1, 0, 0, 0)
		return errno == 0 && n == 1
	}
	return await(b.epoll, arm, rung)
}

// sleep wakes a thread once, and on time. [time.Sleep] waits in whole milliseconds, so it wakes one early and then late.
func (b *bell) sleep(span time.Duration) error {
	if span <= 0 {
		return nil
	}
	arm := func(timer uintptr) error {
		return unix.TimerfdSettime(int(timer), 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(span.Nanoseconds())}, nil)
	}
	return await(b.timer, arm, func(uintptr) bool { return true })
}

// await arms a descriptor, and parks the goroutine until the poller reports it and it has rung.
func await(file *os.File, arm func(fd uintptr) error, rung func(fd uintptr) bool) error {
	raw, err := file.SyscallConn()
	if err != nil {
		return err
	}
	armed := false
	closed := raw.Read(func(fd uintptr) (done bool) {
		if armed {
			return rung(fd)
		}
		armed, err = true, arm(fd)
		return err != nil
	})
	return errors.Join(err, closed)
}
