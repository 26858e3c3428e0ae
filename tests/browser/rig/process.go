package rig

import (
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
)

// Process is a program that runs until its owner ends.
type Process struct {
	owner  Owner
	cmd    *exec.Cmd
	output transcript
	exited chan struct{}
}

// Start starts a command, whose output is shown if the owner fails. It has an empty state folder of its own.
func Start(o Owner, cmd *exec.Cmd) *Process {
	o.Helper()
	p := &Process{owner: o, cmd: cmd, exited: make(chan struct{})}
	cmd.Env = append(cmd.Environ(), stateVariable+"="+stateFolder(o))
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	Check(o, "starting a program (run make build first)", cmd.Start())
	go func() {
		_ = cmd.Wait() // Its output says why it ended.
		close(p.exited)
	}()
	o.Cleanup(func() {
		p.Stop()
		o.Logf("%s wrote:\n%s", cmd, &p.output)
	})
	return p
}

// Await returns the first group of a pattern, once the program has printed that.
func (p *Process) Await(pattern string) string {
	p.owner.Helper()
	var match []string
	Until(p.owner, pattern+" is printed", func() bool {
		running := p.running()
		match = regexp.MustCompile(pattern).FindStringSubmatch(p.Output())
		if match == nil && !running {
			p.owner.Fatalf("the program stopped before it printed %s", pattern)
		}
		return match != nil
	})
	return match[1]
}

// Output is all that the program has printed so far.
func (p *Process) Output() string { return p.output.String() }

// Terminate asks the program to stop, as a service manager does, and returns its exit code.
func (p *Process) Terminate() int {
	p.owner.Helper()
	p.Signal(syscall.SIGTERM)
	return p.ExitCode()
}

// Stop kills the program and waits for it.
func (p *Process) Stop() {
	_ = p.cmd.Process.Kill() // It fails only if the program has gone already.
	<-p.exited
}

func (p *Process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// transcript is output that may be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
