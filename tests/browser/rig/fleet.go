package rig

import (
	"encoding/json"
	"net/http"
	"os/exec"
	"strconv"
	"syscall"
)

// Fleet is a signalling server, whose relay and host nodes are processes of their own.
type Fleet struct {
	*Server
	anyPort string
	hosts   map[string]*Process
}

const fleetSecret = "a-secret-of-the-fleet"

// StartFleet starts one on an IP address, with no host node yet.
func StartFleet(o Owner, ip string) *Fleet {
	o.Helper()
	anyPort := ip + ":0"
	relay := Start(o, exec.Command(Binary(o), "turn", "--turn-listen", anyPort, "--turn-secret", fleetSecret))
	signal := Start(o, exec.Command(Binary(o), "signal", "--listen", anyPort, "--host-token", fleetSecret,
		"--turn-secret", fleetSecret, "--turn-url", relay.Await(`--turn-url '(.*)'`)))
	return &Fleet{Server: &Server{Process: signal, URL: signal.Await(`Local +(\S+)\n`)}, anyPort: anyPort, hosts: map[string]*Process{}}
}

// AddHost starts a host node, and waits until it takes rooms.
func (f *Fleet) AddHost() *Process {
	f.owner.Helper()
	name := "host-" + strconv.Itoa(len(f.hosts)+1)
	host := Start(f.owner, exec.Command(Binary(f.owner), "host", "--signal", f.URL, "--allow-plain-http",
		"--host-token", fleetSecret, "--udp-listen", f.anyPort, "--name", name))
	host.Await(`(ready for rooms)`)
	f.hosts[name] = host
	return host
}

// HostOf is the node that the signalling server names as a room's, or nil.
func (f *Fleet) HostOf(code string) *Process {
	f.owner.Helper()
	response, err := http.Get(f.URL + "/api/rooms/" + code)
	Check(f.owner, "asking about a room", err)
	defer response.Body.Close()
	var room struct{ Host string }
	Check(f.owner, "reading about a room", json.NewDecoder(response.Body).Decode(&room))
	return f.hosts[room.Host]
}

// RestoredAt waits until a host node has restored a room, and returns the tick at which it did.
func (p *Process) RestoredAt(code string) int {
	p.owner.Helper()
	tick, err := strconv.Atoi(p.Await(`room restored" room=` + code + ` .*tick=(\d+)\n`))
	Check(p.owner, "reading a tick", err)
	return tick
}

// Signal does not wait for the program to act on it.
func (p *Process) Signal(signal syscall.Signal) {
	p.owner.Helper()
	Check(p.owner, "signalling a program", p.cmd.Process.Signal(signal))
}

// ExitCode waits for the program to end. It is -1 if a signal ended it.
func (p *Process) ExitCode() int {
	p.owner.Helper()
	Until(p.owner, "the program has stopped", func() bool { return !p.running() })
	return p.cmd.ProcessState.ExitCode()
}
