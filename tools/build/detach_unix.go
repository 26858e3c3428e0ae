//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// detach keeps Ctrl-C from the server, which would take a second signal as an order to stop
// without saving.
func detach(server *exec.Cmd) { server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
