//go:build linux

package main

import (
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/headless"
)

// measureSoak keeps one room half full while its players come and go. Most leave properly,
// and some just vanish.
func measureSoak(b *bench) {
	const stay, vanishEvery = 8, 50
	host := b.startHost()
	code := b.createRoom(1)
	var (
		present []*headless.Player
		memory  []float64
	)
	for end := time.Now().Add(b.soak); time.Now().Before(end); time.Sleep(250 * ms) {
		n := len(memory)
		present = append(present, b.roamer(code, n))
		if len(present) > stay {
			if n%vanishEvery == 0 {
				present[0].Drop()
			} else {
				present[0].Leave()
			}
			present = present[1:]
		}
		memory = append(memory, host.megabytes(b))
	}
	for _, p := range present {
		p.Leave()
	}
	third := len(memory) / 3
	middle, last := percentile(memory[third:2*third], 50), percentile(memory[2*third:], 50)
	b.report.add(fmt.Sprintf("Host memory over %v and %d joins", b.soak, len(memory)),
		fmt.Sprintf("%.1f MB in the middle third, %.1f in the last: %s", middle, last, ratio(last, middle)), "flat", last < 1.05*middle)
}
