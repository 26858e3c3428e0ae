package nonblock

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// conn is a TCP connection with its own Read and Write.
type conn struct {
	*net.TCPConn
	raw              syscall.RawConn
	reading, writing transfer
}

// transfer is a read or a write in progress. It is kept with the connection, so that neither allocates.
type transfer struct {
	mu sync.Mutex // guards the fields below, for the whole of a Read or a Write
	// attempt is read or write. It reports false to wait until the socket is ready.
	attempt func(fd uintptr) bool
	bytes   []byte
	done    int
	errno   syscall.Errno
}

func wrapTCP(c net.Conn) net.Conn {
	tcp, ok := c.(*net.TCPConn)
	if !ok {
		return c
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return c
	}
	wrapped := &conn{TCPConn: tcp, raw: raw}
	wrapped.reading.attempt, wrapped.writing.attempt = wrapped.reading.read, wrapped.writing.write
	return wrapped
}

// NetConn is the connection underneath.
func (c *conn) NetConn() net.Conn { return c.TCPConn }

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.reading.run(p, "read", c.raw.Read)
	if n == 0 && err == nil && len(p) > 0 {
		return 0, io.EOF
	}
	return n, c.explain("read", err)
}

func (c *conn) Write(p []byte) (int, error) {
	n, err := c.writing.run(p, "write", c.raw.Write)
	return n, c.explain("write", err)
}

// explain words an error as package net does, since net/http tells a lost connection by that.
func (c *conn) explain(operation string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	return &net.OpError{Op: operation, Net: "tcp", Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: err}
}

func (t *transfer) run(p []byte, name string, untilDone func(func(uintptr) bool) error) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bytes, t.done, t.errno = p, 0, 0
	err := untilDone(t.attempt)
	t.bytes = nil
	if err == nil && t.errno != 0 {
		err = os.NewSyscallError(name, t.errno)
	}
	return t.done, err
}

func (t *transfer) read(fd uintptr) bool {
	t.call(unix.SYS_READ, fd)
	return t.errno != unix.EAGAIN
}

func (t *transfer) write(fd uintptr) bool {
	for t.errno = 0; t.errno == 0 && t.done < len(t.bytes); {
		t.call(unix.SYS_WRITE, fd)
	}
	return t.errno != unix.EAGAIN
}

// call moves what it can of the bytes that are left. A call that never sleeps is never interrupted.
func (t *transfer) call(trap, fd uintptr) {
	left := t.bytes[t.done:]
	n, _, errno := unix.RawSyscall(trap, fd, uintptr(unsafe.Pointer(&left[0])), uintptr(len(left)))
	if t.errno = errno; errno == 0 {
		t.done += int(n)
	}
}
