//go:build linux

// Package netns makes the network namespaces of the hosting tests and the benchmark.
// They have no way out to any real network. It must not import the product.
package netns

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/tests/browser/rig"
)

// Isolated starts a process in a network namespace and a mount namespace of its own,
// where it may make more. Anyone but root gets the right to by a user namespace.
func Isolated() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGTERM}
	if os.Geteuid() != 0 {
		attributes.Cloneflags = syscall.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return attributes
}

// Namespace is a network namespace. A new one has no name, and ends with its owner and its
// last process.
type Namespace struct {
	owner      rig.Owner
	home, away *os.File
}

// Own is the namespace that this process was started in.
func Own(o rig.Owner) *Namespace {
	home := openCurrent(o)
	return &Namespace{owner: o, home: home, away: home}
}

// New makes one that has only a loopback interface, which is down.
func New(o rig.Owner) *Namespace {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n := &Namespace{owner: o, home: openCurrent(o)}
	rig.Check(o, "making a network namespace", unix.Unshare(unix.CLONE_NEWNET))
	n.away = openCurrent(o)
	n.enter(n.home)
	return n
}

func openCurrent(o rig.Owner) *os.File {
	file, err := os.Open("/proc/thread-self/ns/net")
	rig.Check(o, "opening a network namespace", err)
	o.Cleanup(func() { file.Close() })
	return file
}

// Path is how ip and nsenter know the namespace.
func (n *Namespace) Path() string { return fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), n.away.Fd()) }

// Do runs work inside the namespace. The devices and processes that it makes stay there.
func (n *Namespace) Do(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n.enter(n.away)
	defer n.enter(n.home)
	work()
}

// IP has ip carry out some commands inside the namespace, in order.
func (n *Namespace) IP(commands ...string) {
	cmd := exec.Command("ip", "-batch", "-")
	cmd.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	n.Do(func() {
		output, err := cmd.CombinedOutput()
		if err != nil {
			n.owner.Fatalf("ip %q: %v: %s(this needs iproute2)", commands, err, output)
		}
	})
}

func (n *Namespace) enter(file *os.File) {
	rig.Check(n.owner, "entering a network namespace", unix.Setns(int(file.Fd()), unix.CLONE_NEWNET))
}
