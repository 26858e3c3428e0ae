//go:build linux

// Command bench measures the built binary against the targets of docs/internals/performance.md,
// which gives the method. It prints one table and draws one chart.
//
// It starts itself again in a network namespace of its own, so no packet of it can
// reach the machine's network. The same program also plays each part that needs a
// process to itself.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
)

// settings is the command line.
type settings struct {
	only, out, traces string
	span, soak        time.Duration
	// games narrows the measures of the page.
	games string
	// These are for the comparison with the peer.
	turns   string
	rounds  int
	profile bool
}

// benchmarks are run in order. Each adds its rows to the report.
var benchmarks = []struct {
	name string
	run  func(*bench)
}{
	{"loss", measureLoss},
	{"blackout", measureBlackout},
	{"drawing", measureDrawing},
	{"swings", measureSwings},
	{"join", measureJoin},
	{"visit", measureVisit},
	{"paths", measurePaths},
	{"garbage", measureGarbage},
	{"cap", measureCap},
	{"flags", measureFlags},
	{"failover", measureFailover},
	{"cpu", measureCost},
	{"scale", measureScale},
	{"rooms", measureRooms},
	{"stored", measureStored},
	{"glide", measureGlide},
	{"sums", measureSums},
	{"tick", measureTick},
	{"replays", measureReplays},
	{"soak", measureSoak},
	{"peer", measurePeer},
}

// bench is what one benchmark works with.
type bench struct {
	rig.Owner
	settings
	report *report
}

func (b *bench) check(doing string, err error) { rig.Check(b, doing, err) }

// scope ends whatever work starts, once it returns.
func (b *bench) scope(work func(*bench)) {
	rig.Scope(b, func(o rig.Owner) { work(&bench{o, b.settings, b.report}) })
}

func main() {
	log.SetFlags(0)
	if part := os.Getenv(partVariable); part != "" && part != isolated {
		playPart(part, os.Args[1:])
		return
	}
	var s settings
	flag.StringVar(&s.only, "only", "", "the benchmarks to run, with commas: loss, blackout, drawing, swings, join, visit, paths, garbage, cap, flags, failover, cpu, scale, rooms, stored, glide, sums, tick, replays, soak, peer")
	flag.StringVar(&s.games, "games", "", "the games that garbage measures, with commas; all by default")
	flag.StringVar(&s.out, "out", "bench", "the folder for the chart and the profiles")
	flag.StringVar(&s.traces, "traces", "", "play the Mahimahi traces `PATH`.up and PATH.down in place of the seeded LTE link")
	flag.DurationVar(&s.span, "span", 40*time.Second, "how long each condition is measured")
	flag.DurationVar(&s.soak, "soak", 3*time.Minute, "how long players join and leave")
	flag.StringVar(&s.turns, "turns", "", "the servers that peer measures, with commas: channels, socket, colyseus, apart")
	flag.IntVar(&s.rounds, "rounds", 3, "how many turns each server takes in cpu and peer")
	flag.BoolVar(&s.profile, "profile", false, "have peer write Volley's CPU profiles, which adds to its CPU")
	flag.Parse()
	if os.Getenv(partVariable) != isolated {
		os.Exit(runIsolated())
	}
	rig.Main(func(o rig.Owner) { run(o, s) })
}

func run(o rig.Owner, s settings) {
	var r report
	// A benchmark that fails does not take the rows of those before it along.
	defer r.print(os.Stdout)
	netns.Own(o).IP("link set lo up")
	for _, benchmark := range benchmarks {
		if s.only == "" || slices.Contains(strings.Split(s.only, ","), benchmark.name) {
			log.Println("measuring:", benchmark.name)
			rig.Scope(o, func(o rig.Owner) { benchmark.run(&bench{o, s, &r}) })
		}
	}
	if len(r.curves) > 0 {
		chart := filepath.Join(s.out, "staleness.svg")
		rig.Check(o, "making the chart's folder", os.MkdirAll(s.out, 0o755))
		rig.Check(o, "writing the chart", os.WriteFile(chart, drawChart(r.curves), 0o644))
		log.Println("chart:", chart)
	}
}
