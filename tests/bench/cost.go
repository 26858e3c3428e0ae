//go:build linux

package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os/exec"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	rooms   = 6
	players = rooms * roomSize
)

// cost is what a program took to serve all the players.
type cost struct {
	// cores is the share of one core. rate is the messages that a player got each second, and
	// shows whether the machine kept up.
	cores, rate float64
}

func (c cost) String() string {
	return fmt.Sprintf("%.0f%% of a core at %.1f messages/s", 100*c.cores, c.rate)
}

func (b *bench) costOf(p process, received func() uint64) cost {
	time.Sleep(settling / 2)
	cpu, messages, start := p.cpu(b), received(), time.Now()
	time.Sleep(b.span / 4)
	seconds := time.Since(start).Seconds()
	return cost{(p.cpu(b) - cpu).Seconds() / seconds, float64(received()-messages) / seconds / players}
}

// trial is a host node, then bare pion and plain UDP with messages of the same sizes.
type trial struct {
	host, pion, udp cost
	megabytes       float64
	down, up        int
}

// measureCost reports the middle one of several trials, as the same work costs more CPU
// time whenever the machine is busier.
func measureCost(b *bench) {
	trials := make([]trial, max(b.rounds, 1))
	for i := range trials {
		t := &trials[i]
		b.scope(func(b *bench) { *t = b.tryHost() })
		b.scope(func(b *bench) { t.pion = b.costOfBare(barePion, t.down, t.up) })
		b.scope(func(b *bench) { t.udp = b.costOfBare(bareUDP, t.down, t.up) })
	}
	against := func(other func(trial) cost) (middle trial, ratios string) {
		slices.SortFunc(trials, func(x, y trial) int { return cmp.Compare(x.host.cores/other(x).cores, y.host.cores/other(y).cores) })
		of := func(i int) string { return ratio(trials[i].host.cores, other(trials[i]).cores) }
		return trials[len(trials)/2], fmt.Sprintf("%s, from %s to %s in %d rounds", of(len(trials)/2), of(0), of(len(trials)-1), len(trials))
	}

	t, ratios := against(func(t trial) cost { return t.pion })
	b.report.add("Host CPU for 96 players in six rooms, against bare pion", ratios,
		"at most 0.55×, at the full rate", t.host.cores <= 0.55*t.pion.cores && t.host.rate >= fullRate)
	_, ratios = against(func(t trial) cost { return t.udp })
	b.report.note("  against plain UDP", ratios)
	b.report.note("  the host", t.host.String())
	b.report.note(fmt.Sprintf("  bare pion, %d bytes down and %d up", t.down, t.up), t.pion.String())
	b.report.note("  plain UDP, the same", t.udp.String())
	b.report.add("Host memory for each of those players", fmt.Sprintf("%.2f MB", t.megabytes), "under 0.6", t.megabytes < 0.6)
}

const signalAddress = "127.0.0.1:8080"

// startHost runs a host node in a process of its own, beside a signalling server.
func (b *bench) startHost() process {
	const token = "a-token-for-the-benchmark"
	start(b, exec.Command(rig.Binary(b), "signal", "--listen", signalAddress, "--host-token", token))
	host := exec.Command(rig.Binary(b), "host", "--signal", "http://"+signalAddress, "--host-token", token, "--udp-listen", "127.0.0.1:0")
	log, err := host.StderrPipe()
	b.check("starting a host", err)
	p := start(b, host)
	awaitLine(b, log, "ready for rooms")
	return p
}

func (b *bench) createRoom(seed uint64) (code string) {
	request := signalling.RoomRequest{Settings: signalling.Settings{Seed: &seed, Bots: new(0)}}
	created, err := signalling.CreateRoom(context.Background(), &url.URL{Scheme: "http", Host: signalAddress}, request)
	b.check("making a room", err)
	return created.Code
}

func (b *bench) roamer(code string, seed int) *headless.Player {
	p, err := join("http://"+signalAddress, code, "Roamer", headless.Roam(uint64(seed)))
	b.check("joining", err)
	return p
}

func (b *bench) tryHost() (t trial) {
	host := b.startHost()
	empty := host.megabytes(b)
	var all []*headless.Player
	for room := range uint64(rooms) {
		code := b.createRoom(room)
		for range roomSize {
			p := b.roamer(code, len(all))
			b.Cleanup(p.Drop)
			all = append(all, p)
		}
	}
	total := func() (sum client.Stats) {
		for _, p := range all {
			s := p.Stats()
			sum.Snapshots, sum.BytesIn, sum.BytesOut = sum.Snapshots+s.Snapshots, sum.BytesIn+s.BytesIn, sum.BytesOut+s.BytesOut
		}
		return sum
	}
	before := total()
	t.host = b.costOf(host, func() uint64 { return total().Snapshots })
	after := total()

	messages := after.Snapshots - before.Snapshots
	t.down, t.up = int((after.BytesIn-before.BytesIn)/messages), int((after.BytesOut-before.BytesOut)/messages)
	t.megabytes = (host.megabytes(b) - empty) / players
	return t
}

func (b *bench) costOfBare(part string, down, up int) cost {
	host, address := startPart(b, part, strconv.Itoa(down))
	var received atomic.Uint64
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	for range players {
		send, message := b.dialBare(part, address, &received), make([]byte, up)
		go func() {
			for ticks := time.Tick(interval); ctx.Err() == nil; <-ticks {
				send(message)
			}
		}()
	}
	return b.costOf(host, received.Load)
}
