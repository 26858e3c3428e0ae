//go:build linux

package main

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/sums"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/pupil"
)

// Four groups stand on the avenues, out of each other's sight. Each pupil then has twenty
// others in view even while a few are out, or walking back.
const groupSize = 25

var corners = []geom.Vec{{X: 46}, {X: -46}, {Z: 46}, {Z: -46}}

// classroom is a full room of sums whose players are on loopback, and share the host's processors.
type classroom struct {
	server  *rig.Server
	code    string
	players []*headless.Player
	// mu guards the pupils, their places and inView, which is how many others each last drew.
	mu     sync.Mutex
	pupils []*pupil.Pupil
	places []game.Player
	inView []int
}

// measureSums has four groups of pupils play, and then all on one screen.
func measureSums(b *bench) {
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	c := openClassroom(b)
	c.fill(b)
	c.gather(b, func(n int) geom.Vec { return corners[n/groupSize] })
	seen := c.watch(b)
	b.report.add("Payload to each of 100 in sums, with 20 in view, the most", seen.String(),
		"at most 6, at the full rate", seen.kilobytes <= 6 && seen.unthinned == len(c.players) && seen.inView >= 20)

	c.gather(b, func(int) geom.Vec { return geom.Vec{} })
	seen = c.watch(b)
	b.report.add("With all 100 on one screen, the largest message", fmt.Sprintf("%d bytes", seen.largest),
		fmt.Sprintf("at most %d", wire.MaxMessage), seen.largest <= wire.MaxMessage)
	b.report.add("  the least that any player is refreshed for any other", fmt.Sprintf("%.1f times/s", seen.refreshes),
		"at least 10", seen.refreshes >= 10)
	b.report.note("  payload, the most", seen.String())
}

func openClassroom(b *bench) *classroom {
	c := &classroom{server: rig.Serve(b)}
	c.code = c.server.CreateRoom(rig.Room{Game: "sums", Seed: 7, Options: map[string]int{"minutes": 0}})
	return c
}

// fill adds the pupils, a group at a time.
func (c *classroom) fill(b *bench) {
	for first := 0; first < (sums.Game{}).Info().MaxPlayers; first += groupSize {
		var (
			joins  sync.WaitGroup
			group  [groupSize]*headless.Player
			failed [groupSize]error
		)
		for i := range group {
			config := c.enrol(first + i)
			joins.Go(func() { group[i], failed[i] = joinAs(c.server.URL, config) })
		}
		joins.Wait()
		b.check("joining", errors.Join(failed[:]...))
		for _, p := range group {
			b.Cleanup(p.Drop)
			c.players = append(c.players, p)
		}
	}
}

func (c *classroom) enrol(n int) headless.Config {
	own := pupil.New(uint64(n), corners[n/groupSize], 7)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pupils, c.inView, c.places = append(c.pupils, own), append(c.inView, 0), append(c.places, game.Nobody)
	play := func(_ *game.Info, f *game.Frame) game.Controls {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.inView[n], c.places[n] = pupil.InView(f), f.You
		return own.Play(f)
	}
	return headless.Config{Room: c.code, Name: "Pupil", Controls: play, FrameEvery: time.Second / 30, LookEvery: 150 * ms}
}

func (c *classroom) gather(b *bench, home func(n int) geom.Vec) {
	c.mu.Lock()
	for n, p := range c.pupils {
		p.SendTo(home(n))
	}
	c.mu.Unlock()
	rig.Until(b, "every pupil is home", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return !slices.ContainsFunc(c.pupils, func(p *pupil.Pupil) bool { return !p.Arrived() })
	})
	time.Sleep(settling)
}

// lesson is the worst that any player had, and how many they had in view on average.
type lesson struct {
	kilobytes, snapshots, refreshes, inView float64
	largest                                 int
	// unthinned is how many had every snapshot. The room thins them on a machine that falls far behind.
	unthinned int
}

func (l lesson) String() string {
	return fmt.Sprintf("%.1f KB/s, %.1f in view, %d at the full rate, least %.1f/s", l.kilobytes, l.inView, l.unthinned, l.snapshots)
}

func (c *classroom) watch(b *bench) lesson {
	players := c.players
	stats, refreshes, start := make([]client.Stats, len(players)), make([][]int, len(players)), time.Now()
	for n, p := range players {
		stats[n], refreshes[n] = p.Stats(), c.refreshesOf(p)
	}
	l, looks := lesson{snapshots: math.Inf(1), refreshes: math.Inf(1)}, 0.0
	for ; time.Since(start) < b.span; time.Sleep(time.Second / 2) {
		c.mu.Lock()
		for _, count := range c.inView {
			l.inView, looks = l.inView+float64(count), looks+1
		}
		c.mu.Unlock()
	}
	l.inView /= looks

	seconds := time.Since(start).Seconds()
	c.mu.Lock()
	places := slices.Clone(c.places)
	c.mu.Unlock()
	for n, p := range players {
		b.check("playing", p.Err())
		now := p.Stats()
		l.kilobytes = max(l.kilobytes, float64(now.BytesIn-stats[n].BytesIn)/seconds/1000)
		l.snapshots = min(l.snapshots, float64(now.Snapshots-stats[n].Snapshots)/seconds)
		if float64(now.Snapshots-stats[n].Snapshots)/seconds > 29 {
			l.unthinned++
		}
		l.largest = max(l.largest, now.Largest)
		for other, count := range c.refreshesOf(p) {
			// Nobody is sent their own body.
			if other != int(places[n]) {
				l.refreshes = min(l.refreshes, float64(count-refreshes[n][other])/seconds)
			}
		}
	}
	return l
}

func (c *classroom) refreshesOf(p *headless.Player) []int {
	counts := make([]int, len(c.players))
	for slot := range counts {
		counts[slot] = p.Refreshes(slot)
	}
	return counts
}
