//go:build linux

package main

import (
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/headless"
)

// measureSoak keeps a room half full while its players come and go, and moves to a new room
// now and then. Most leave properly, and some just vanish.
func measureSoak(b *bench) {
	const stay, joinsPerRoom = 8, 200
	host := b.startHost()
	var (
		code    string
		present []*headless.Player
		memory  []float64
	)
	for end := time.Now().Add(b.soak); time.Now().Before(end); time.Sleep(250 * ms) {
		n := len(memory)
		if n%joinsPerRoom == 0 {
			code = b.createRoom(uint64(n))
		}
		if present = append(present, b.roamer(code, n)); len(present) > stay {
			if n%(joinsPerRoom/4) == 0 {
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
