//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/volley-game/volley/tests/browser/rig"
)

// partVariable names the part that a process of this program plays.
const partVariable = "VOLLEY_BENCH_PART"

const (
	isolated = "isolated"
	crowd    = "crowd"
	barePion = "bare-pion"
	bareUDP  = "bare-udp"
)

// playPart runs until the process is killed. Each part prints one line once it is ready.
func playPart(part string, args []string) {
	play := map[string]func([]string) error{crowd: playCrowd, barePion: serveBarePion, bareUDP: serveBareUDP}[part]
	if err := play(args); err != nil {
		log.Fatalf("%s: %v", part, err)
	}
}

func partCommand(part string, args ...string) *exec.Cmd {
	cmd := exec.Command("/proc/self/exe", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), partVariable+"="+part), os.Stderr
	cmd.SysProcAttr = diesWithUs()
	return cmd
}

func diesWithUs() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }

// startPart waits for a part's first line, and returns it.
func startPart(o rig.Owner, part string, args ...string) (process, string) {
	cmd := partCommand(part, args...)
	out, err := cmd.StdoutPipe()
	rig.Check(o, "starting "+part, err)
	p := start(o, cmd)
	line, err := bufio.NewReader(out).ReadString('\n')
	rig.Check(o, "waiting for "+part, err)
	return p, strings.TrimSpace(line)
}

// process is a running program, by its id.
type process int

func start(o rig.Owner, cmd *exec.Cmd) process {
	cmd.SysProcAttr = diesWithUs()
	rig.Check(o, "starting "+cmd.Path, cmd.Start())
	o.Cleanup(func() {
		// Both fail only as the end that is asked for.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	return process(cmd.Process.Pid)
}

// number is the nth number in one of the process's files under /proc.
func (p process) number(o rig.Owner, file string, n int) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, file))
	rig.Check(o, "reading a process's "+file, err)
	value, err := strconv.ParseFloat(strings.Fields(string(text))[n], 64)
	rig.Check(o, "reading a process's "+file, err)
	return value
}

// cpu is the time that the process has run, in itself and in the kernel.
func (p process) cpu(o rig.Owner) time.Duration {
	const userField, systemField, clockTick = 13, 14, 10 * time.Millisecond
	return time.Duration(p.number(o, "stat", userField)+p.number(o, "stat", systemField)) * clockTick
}

// megabytes is the process's resident memory.
func (p process) megabytes(o rig.Owner) float64 {
	return p.number(o, "statm", 1) * float64(os.Getpagesize()) / 1e6
}

// awaitLine reads a program's output up to a line that has a word, and discards the rest.
func awaitLine(o rig.Owner, output io.Reader, word string) {
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.Contains(lines.Text(), word) {
			go io.Copy(io.Discard, output) //nolint:errcheck // It ends when the program does.
			return
		}
	}
	o.Fatalf("a program ended before it said %q", word)
}
