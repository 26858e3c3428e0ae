//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/volley-game/volley/tests/browser/rig"
)

const colyseusPort = "2567"

// tryColyseus runs the server in the folder colyseus, and its players in a second process.
func (b *bench) tryColyseus() load {
	server, _, output := b.startScript("server.ts", colyseusPort, strconv.Itoa(roomSize))
	version, err := output.ReadString('\n')
	b.check("starting Colyseus (make colyseus fetches what it needs)", err)

	_, ask, answers := b.startScript("players.ts", colyseusPort, strconv.Itoa(peerPlayers))
	received := func() (t traffic) {
		fmt.Fprintln(ask)
		_, err := fmt.Fscanln(answers, &t.messages, &t.bytes)
		b.check("asking Colyseus's players", err)
		return t
	}
	// The first answer comes once all have joined.
	received()
	measured := b.loadOf(received, server)
	measured.remark = ", on " + strings.TrimSpace(version)
	return measured
}

// startScript runs a script with the Node that need-node.sh has fetched, or else with the machine's.
func (b *bench) startScript(script string, args ...string) (process, io.Writer, *bufio.Reader) {
	node, err := exec.LookPath(rig.InRepository(b, "bin/tools/node/bin/node"))
	if err != nil {
		node = "node"
	}
	cmd := exec.Command(node, append([]string{script}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = rig.InRepository(b, "tests/bench/colyseus"), append(os.Environ(), "NODE_ENV=production"), os.Stderr
	input, err := cmd.StdinPipe()
	b.check("starting "+script, err)
	output, err := cmd.StdoutPipe()
	b.check("starting "+script, err)
	return start(b, cmd), input, bufio.NewReader(output)
}
