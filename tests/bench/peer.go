//go:build linux

package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	peerRooms   = 3
	peerPlayers = peerRooms * roomSize
	// fullRate is the least snapshots a second of a server that has kept up.
	fullRate = 59
)

// turn is one server under the load that all of them get.
type turn struct {
	name, title string
	try         func(*bench) load
	// target is the most CPU that it may take, as a multiple of Colyseus's. Zero is none.
	target float64
}

const colyseusTurn = "colyseus"

var turns = []turn{
	{"channels", "Volley on data channels", func(b *bench) load { return b.tryServe("channels", headless.Direct) }, 1.5},
	{"socket", "Volley on the WebSocket", func(b *bench) load { return b.tryServe("socket", headless.WebSocket) }, 1.2},
	{colyseusTurn, "Colyseus, moving bodies with no rules", (*bench).tryColyseus, 0},
	{"apart", "Volley on the WebSocket, signal and host apart", (*bench).tryApart, 0},
}

// traffic is what all the players have received.
type traffic struct{ messages, bytes uint64 }

// load is what a server took, and what each player got in a second.
type load struct {
	cores, messages, bytes float64
	remark                 string
}

func (l load) String() string {
	return fmt.Sprintf("%.1f%% of a core, %.1f snapshots/s, %.1f KB/s%s", 100*l.cores, l.messages, l.bytes/1000, l.remark)
}

// measurePeer has the servers take turns, so that each round's ratios are of a machine in one mood.
func measurePeer(b *bench) {
	chosen := slices.DeleteFunc(slices.Clone(turns), func(t turn) bool {
		return b.turns != "" && !slices.Contains(strings.Split(b.turns, ","), t.name)
	})
	if len(chosen) == 0 || b.rounds < 1 {
		b.Fatalf("-turns %q and -rounds %d leave nothing to measure", b.turns, b.rounds)
	}
	loads := map[string][]load{}
	for range b.rounds {
		for _, t := range chosen {
			b.scope(func(b *bench) {
				measured := t.try(b)
				log.Printf("  %s: %s", t.name, measured)
				loads[t.name] = append(loads[t.name], measured)
			})
		}
	}
	for _, t := range chosen {
		byCPU := slices.SortedFunc(slices.Values(loads[t.name]), func(x, y load) int { return cmp.Compare(x.cores, y.cores) })
		middle := byCPU[len(byCPU)/2]
		b.report.note(fmt.Sprintf("%d players: %s", peerPlayers, t.title), middle.String())
		if peer := loads[colyseusTurn]; peer != nil && t.name != colyseusTurn {
			b.reportRatio(t, loads[t.name], peer, middle.messages >= fullRate)
		}
	}
}

func (b *bench) reportRatio(t turn, own, peer []load, keptUp bool) {
	ratios := make([]float64, len(own))
	for round := range ratios {
		ratios[round] = own[round].cores / peer[round].cores
	}
	slices.Sort(ratios)
	const measure = "  its CPU against Colyseus's"
	middle := ratios[len(ratios)/2]
	result := fmt.Sprintf("%.2f×, from %.2f× to %.2f× in %d rounds", middle, ratios[0], ratios[len(ratios)-1], len(ratios))
	if t.target == 0 {
		b.report.note(measure, result)
	} else {
		b.report.add(measure, result, fmt.Sprintf("at most %.1f×, at the full rate", t.target), middle <= t.target && keptUp)
	}
}

// loadOf adds up the CPU time of a server's processes.
func (b *bench) loadOf(received func() traffic, server ...process) load {
	cpu := func() (sum time.Duration) {
		for _, p := range server {
			sum += p.cpu(b)
		}
		return sum
	}
	time.Sleep(settling / 2)
	before, used, start := received(), cpu(), time.Now()
	time.Sleep(b.span / 4)
	after, used, seconds := received(), cpu()-used, time.Since(start).Seconds()
	each := func(total uint64) float64 { return float64(total) / seconds / peerPlayers }
	return load{cores: used.Seconds() / seconds, messages: each(after.messages - before.messages), bytes: each(after.bytes - before.bytes)}
}

// tryServe measures the whole of `volley serve`.
func (b *bench) tryServe(name string, transport headless.Transport) load {
	const free = "127.0.0.1:0"
	server := b.startVolley(name, "ready for rooms", "serve", "--listen", signalAddress, "--udp-listen", free, "--turn-listen", free)
	return b.loadOf(b.fillRooms(transport), server)
}

// tryApart measures a signalling server and a host node together, as they run on two machines.
func (b *bench) tryApart() load {
	const token = "--host-token=a-token-for-the-benchmark"
	signal := b.startVolley("apart-signal", "Local", "signal", "--listen", signalAddress, token)
	host := b.startVolley("apart-host", "ready for rooms", "host", "--signal", "http://"+signalAddress, "--udp-listen", "127.0.0.1:0", token)
	return b.loadOf(b.fillRooms(headless.WebSocket), signal, host)
}

// startVolley runs the command until it prints that it is ready. With -profile, its profile gets the name.
func (b *bench) startVolley(name, ready string, args ...string) process {
	if b.profile {
		b.check("making the profiles' folder", os.MkdirAll(b.out, 0o755))
		args = append(args, "--cpu-profile", filepath.Join(b.out, name+".pprof"))
	}
	cmd := exec.Command(rig.Binary(b), args...)
	server := rig.Start(b, cmd)
	server.Await("(" + ready + ")")
	if b.profile {
		// The profile is written as the program ends.
		b.Cleanup(func() { server.Terminate() })
	}
	return process(cmd.Process.Pid)
}

// fillRooms has headless players run, turn and fire in paintball.
func (b *bench) fillRooms(transport headless.Transport) (received func() traffic) {
	var all []*headless.Player
	for room := range uint64(peerRooms) {
		code := b.createRoom(room)
		for range roomSize {
			config := headless.Config{Room: code, Name: "Roamer", Transport: transport, Controls: headless.Roam(uint64(len(all)))}
			p, err := joinAs("http://"+signalAddress, config)
			b.check("joining", err)
			b.Cleanup(p.Drop)
			all = append(all, p)
		}
	}
	return func() (sum traffic) {
		for _, p := range all {
			s := p.Stats()
			sum.messages, sum.bytes = sum.messages+s.Snapshots, sum.bytes+s.BytesIn
		}
		return sum
	}
}
