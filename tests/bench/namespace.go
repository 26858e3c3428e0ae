//go:build linux

package main

import (
	"errors"
	"log"
	"os"
	"os/exec"

	"github.com/volley-game/volley/tests/netns"
)

// runIsolated runs this program again in a new network namespace, which is the
// players' side.
func runIsolated() (status int) {
	cmd := partCommand(isolated, os.Args[1:]...)
	cmd.Stdout, cmd.SysProcAttr = os.Stdout, netns.Isolated()
	err := cmd.Run()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		log.Printf("cannot make a network namespace: %v: run as root, or allow user namespaces", err)
	}
	if err != nil {
		return 1
	}
	return 0
}
