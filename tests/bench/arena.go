//go:build linux

package main

import (
	"strconv"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	ms       = time.Millisecond
	oneWay   = 50 * ms
	interval = time.Second / time.Duration(game.Second)
	roomSize = 16
	// settling is the time that both ends get to adapt to a change of the link.
	settling = 6 * time.Second
)

var (
	cleanLink = netsim.Conditions{Delay: oneWay}
	lossyLink = netsim.Conditions{Delay: oneWay, Loss: 0.05}
	roughLink = netsim.Conditions{Delay: oneWay, Loss: 0.05, Jitter: 10 * ms}
)

// arena is a room of paintball behind a link, which a crowd on the server's side fills up.
type arena struct {
	*link
	owner  rig.Owner
	server *rig.Server
	code   string
}

// newArena leaves so many seats for players across the link, which starts clean.
func newArena(o rig.Owner, seats int) *arena {
	a := &arena{link: newLink(o), owner: o}
	a.link.server.Do(func() {
		const free = serverIP + ":0"
		a.server = rig.Serve(o, "--listen", free, "--udp-listen", free, "--turn-listen", free)
	})
	a.code = a.server.CreateRoom(rig.Room{Seed: 7})
	a.link.server.Do(func() { startPart(o, crowd, a.server.URL, a.code, strconv.Itoa(roomSize-seats)) })
	a.set(cleanLink)
	return a
}

// enter has a browser join across the link, and run and fire. The transport is
// "direct" or "websocket".
func (a *arena) enter(transport string) probe {
	b := rig.Launch(a.owner, rig.Window{Width: 320, Height: 240})
	b.BeforeEachPage(probeScript)
	parameters := []string{"name=" + transport}
	if transport != "direct" {
		parameters = append(parameters, "transport="+transport)
	}
	b.Open(a.server.Link(a.code, parameters...))
	b.TakeMouse()
	b.KeyDown("KeyW")
	b.MouseDown()
	rig.Until(a.owner, "the transport is "+transport, func() bool { return b.Stats().Transport == transport })
	rig.Eval[bool](b, "probe.playing = true")
	return probe{b}
}

// hold sets the link, lets everyone adapt, and records the probes for a time.
func (a *arena) hold(conditions netsim.Conditions, span time.Duration, probes ...probe) []recording {
	a.set(conditions)
	time.Sleep(settling)
	return record(func() { time.Sleep(span) }, probes...)
}
