// Command dev is `make dev`: it builds Volley and runs it, and does both again whenever a
// source file changes. The server keeps its rooms across each restart, and an open page
// reloads itself into its seat when it finds that the server's page is newer. It runs from
// the repository's root, and passes its arguments on to `volley serve`.
package main

import (
	"context"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

const (
	pollEvery = 300 * time.Millisecond
	// stopTimeout outlasts the server's own wait for its rooms to be saved.
	stopTimeout = 10 * time.Second
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("dev: ")
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	stop := func() {}
	defer func() { stop() }()
	for ctx.Err() == nil {
		built := fingerprint(".")
		if err := command(ctx, "make", "--no-print-directory", "--silent", "build").Run(); err != nil {
			log.Println("the build failed: any server that runs is of the last good one")
		} else {
			stop()
			stop = serve(ctx, os.Args[1:])
		}
		for ctx.Err() == nil && fingerprint(".") == built {
			time.Sleep(pollEvery)
		}
	}
}

// serve starts the server, and returns what stops it and waits for that.
func serve(ctx context.Context, flags []string) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	server := command(ctx, "bin/volley", append([]string{"serve", "--state-dir", "bin/dev-state"}, flags...)...)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	server.WaitDelay = stopTimeout
	detach(server)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := server.Run(); ctx.Err() == nil {
			log.Printf("the server has stopped (%v): it starts again at the next change", err)
		}
	}()
	return func() {
		cancel()
		<-stopped
	}
}

func command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd
}
