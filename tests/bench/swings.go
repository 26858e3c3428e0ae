//go:build linux

package main

import (
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/netns"
	"github.com/volley-game/volley/tests/tunlink"
)

const (
	// calming is how long after a link's last change the drawing delay must be back.
	calming = 3 * time.Second
	// delayTolerance is how much the drawing delay of a clean link wanders.
	delayTolerance = 5 * ms
)

// swingers are a browser and a headless player, each on a link of their own that does the same.
// The headless one watches a player on the server's side, and is watched in turn.
type swingers struct {
	*bench
	browser probe
	// seeing is what the player on the link draws, and seen is how that player is drawn.
	seeing, seen *watch
	links        []*tunlink.Link
}

// measureSwings reports rate, smoothness and drawing delay on links whose delay changes.
func measureSwings(b *bench) {
	for _, link := range []changingLink{swingingLink(b.span / 2), steppingLink(), b.mobileLink()} {
		b.scope(func(b *bench) { b.seatSwingers().measure(link) })
	}
}

func (b *bench) seatSwingers() swingers {
	a, apart := newArena(b, 3), netns.New(b)
	s := swingers{bench: b, links: []*tunlink.Link{a.link, a.network.Connect(apart)}}
	s.browser = launchProbe(b, apart.Inside())
	a.seat(s.browser, "direct")
	s.seen, s.seeing = a.startWatches(a.acrossTheLink(), a.byShortcut())
	return s
}

func (s swingers) measure(l changingLink) {
	s.set(l.before)
	time.Sleep(settling)
	clean := percentile(s.browser.drawingDelays(2*time.Second), 50)

	var began time.Time
	var calmed time.Duration
	got := record(func() {
		s.seeing.forget()
		s.seen.forget()
		began = time.Now()
		for _, link := range s.links {
			link.Up.Follow(thenSteady(l.up, l.span, l.after))
			link.Down.Follow(thenSteady(l.down, l.span, l.after))
		}
		time.Sleep(l.lastChange + calming)
		calmed = s.browser.drawingDelay()
		time.Sleep(time.Until(began.Add(l.span)))
	}, s.browser)[0]

	rate := got.rate(began, l.span)
	s.report.add("Snapshots a second: "+l.name,
		fmt.Sprintf("%.1f, with %d of %d thinned; the link allows %.1f", rate, got.thinned(), len(got.snapshots), l.allowedRate()),
		fmt.Sprintf("at least %.0f", l.leastRate), rate >= l.leastRate)
	counts := func(at time.Time) bool { return at.Sub(began) < l.span && !l.stalled(at.Sub(began)) }
	seeing, seen := s.seeing.faults(counts), s.seen.faults(counts)
	s.report.add("  frames with another frozen or jumping, outside stalls", seeing.String(), "at most 1%", seeing.percent() <= 1)
	s.report.add("  the same of this player, as another draws them", seen.String(), "at most 1%", seen.percent() <= 1)
	s.report.add("  drawing delay 3 s after the last change", inMs(calmed)+", against "+inMs(clean)+" before the first",
		"as before, within "+inMs(delayTolerance), calmed <= clean+delayTolerance)
}

func (s swingers) set(conditions netsim.Conditions) {
	for _, link := range s.links {
		link.Set(conditions)
	}
}

// thenSteady follows a schedule for a span, and has steady conditions from then on.
func thenSteady(schedule netsim.Schedule, span time.Duration, after netsim.Conditions) netsim.Schedule {
	return func(elapsed time.Duration) netsim.Conditions {
		if elapsed < span {
			return schedule(elapsed)
		}
		return after
	}
}
