package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// stopTimeout outlasts the server's own wait for its rooms to be saved.
	stopTimeout  = 10 * time.Second
	startTimeout = time.Minute
)

// server is the project's own binary, run on a loopback port behind the workshop.
type server struct {
	root, binary string
	flags        []string
	status       *status

	// address is read by the proxy. The rest belongs to the workshop's loop.
	address atomic.Pointer[string]
	cancel  context.CancelFunc
	stopped chan struct{}
}

// start returns once the server answers.
func (s *server) start(ctx context.Context) error {
	address, err := freeAddress()
	if err != nil {
		return err
	}
	ctx, s.cancel = context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, s.binary, append(s.flags, "--listen", address)...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	// Its banner is left out, as the address on it is not the one to open.
	cmd.Dir, cmd.WaitDelay = s.root, stopTimeout
	detach(cmd)
	log, err := cmd.StderrPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	stopped := make(chan struct{})
	s.stopped = stopped
	var lastWords string
	go func() {
		defer close(stopped)
		lastWords = s.follow(log)
		if err := cmd.Wait(); ctx.Err() == nil {
			s.status.failed(fmt.Sprintf("The server has stopped (%v), and starts again at the next change.\n%s", err, lastWords))
		}
	}()
	for deadline := time.Now().Add(startTimeout); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if !s.running() {
			return errors.New("the server has not started: " + lastWords)
		}
		if conn, err := net.Dial("tcp", address); err == nil {
			s.address.Store(&address)
			return conn.Close()
		}
	}
	return errors.New("the server does not answer")
}

// follow passes the server's log on, shows a game's panic in the page, and returns the last line.
func (s *server) follow(log io.Reader) (last string) {
	for lines := bufio.NewReader(log); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return last
		}
		fmt.Fprint(os.Stderr, line)
		last = line
		if text, ok := panicIn(line); ok {
			s.status.failed(text)
		}
	}
}

// panicIn lays out the line in which a host node logs a room's panic.
func panicIn(line string) (text string, ok bool) {
	head, quoted, ok := strings.Cut(strings.TrimSpace(line), " stack=")
	if !ok || !strings.Contains(head, "msg=panic") {
		return "", false
	}
	_, value, _ := strings.Cut(head, " value=")
	stack, _ := strconv.Unquote(quoted) // without it, the value still says much
	// The frames above the panic are those of the host's recovery.
	if _, below, ok := strings.Cut(stack, "\npanic("); ok {
		stack = "panic(" + below
	}
	return "The game panicked, which ended its room: " + value + "\n\n" + stack, true
}

func (s *server) running() bool {
	if s.stopped == nil {
		return false
	}
	select {
	case <-s.stopped:
		return false
	default:
		return true
	}
}

// stop waits until the server has saved its rooms and gone.
func (s *server) stop() {
	if s.running() {
		s.cancel()
		<-s.stopped
	}
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
