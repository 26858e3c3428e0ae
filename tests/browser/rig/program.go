package rig

import (
	"fmt"
	"os"
	"runtime"
)

// Main gives a program what a test has: it calls run, cleans up, and exits with 1 if anything failed.
func Main(run func(Owner)) {
	p := &program{}
	done := make(chan struct{})
	go func() {
		defer close(done)
		Scope(p, run)
	}()
	<-done
	if p.failed {
		os.Exit(1)
	}
}

// Scope calls run, and then stops whatever it started, even after a failure. Scopes nest, and do not run side by side.
func Scope(o Reporter, run func(Owner)) {
	s := &scope{Reporter: o}
	defer s.cleanUp()
	lendState(s)
	run(s)
}

type scope struct {
	Reporter
	cleanups []func()
}

func (s *scope) Cleanup(cleanup func()) { s.cleanups = append(s.cleanups, cleanup) }

func (s *scope) cleanUp() {
	// Deferred, the last runs first, and one that fails does not stop the rest.
	for _, cleanup := range s.cleanups {
		defer cleanup()
	}
}

// program is as quiet as a test until it fails.
type program struct{ failed bool }

func (*program) Helper() {}

func (p *program) Logf(format string, args ...any) {
	if p.failed {
		fmt.Fprintf(os.Stderr, format+"\n", args...)
	}
}

func (p *program) Fatalf(format string, args ...any) {
	p.failed = true
	p.Logf(format, args...)
	runtime.Goexit()
}
