//go:build linux

package main

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/tests/browser/rig"
)

// runIsolated runs this program again in a new network namespace, which is the
// players' side. Anyone but root gets the right to by a user namespace.
func runIsolated() (status int) {
	cmd := partCommand(isolated, os.Args[1:]...)
	cmd.Stdout, cmd.SysProcAttr.Cloneflags = os.Stdout, syscall.CLONE_NEWNET
	if os.Geteuid() != 0 {
		cmd.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	err := cmd.Run()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		log.Printf("cannot make a network namespace: %v: run as root, or allow user namespaces", err)
	}
	if err != nil {
		return 1
	}
	return 0
}

// namespace is a second network namespace. It has no name, and ends with its last process.
type namespace struct {
	owner      rig.Owner
	home, away *os.File
}

func newNamespace(o rig.Owner) *namespace {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	current := func() *os.File {
		file, err := os.Open("/proc/thread-self/ns/net")
		rig.Check(o, "opening a network namespace", err)
		o.Cleanup(func() { file.Close() })
		return file
	}
	n := &namespace{owner: o, home: current()}
	rig.Check(o, "making a network namespace", unix.Unshare(unix.CLONE_NEWNET))
	n.away = current()
	n.enter(n.home)
	return n
}

// do runs work inside the namespace. The devices and processes that it makes stay there.
func (n *namespace) do(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n.enter(n.away)
	defer n.enter(n.home)
	work()
}

func (n *namespace) enter(file *os.File) {
	rig.Check(n.owner, "entering a network namespace", unix.Setns(int(file.Fd()), unix.CLONE_NEWNET))
}

// ip configures the calling thread's namespace.
func ip(o rig.Owner, command string) {
	if out, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput(); err != nil {
		o.Fatalf("ip %s: %v: %s(the benchmark needs iproute2)", command, err, out)
	}
}
