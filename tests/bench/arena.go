//go:build linux

package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
	"github.com/volley-game/volley/tests/tunlink"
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

// remoteServer is `volley serve` in a namespace of its own.
type remoteServer struct {
	*rig.Server
	network *tunlink.Network
	// link leads there from the benchmark's own namespace.
	link *tunlink.Link
}

// serveBehindLink starts one. Its link is clean.
func serveBehindLink(o rig.Owner) remoteServer {
	const free = tunlink.ServerIP + ":0"
	s := remoteServer{network: tunlink.NewNetwork(o)}
	s.link = s.network.Connect(netns.Own(o))
	s.link.Set(cleanLink)
	s.network.Do(func() { s.Server = rig.Serve(o, "--listen", free, "--udp-listen", free, "--turn-listen", free) })
	return s
}

// approach is a headless player's way to a server.
type approach struct {
	url       string
	transport headless.Transport
}

func (s remoteServer) acrossTheLink() approach { return approach{s.URL, headless.Direct} }

func (s remoteServer) byShortcut() approach {
	return approach{"http://" + s.network.Shortcut(strings.TrimPrefix(s.URL, "http://")), headless.WebSocket}
}

// arena is a room of paintball behind a link, which a crowd on the server's side fills up.
type arena struct {
	remoteServer
	owner rig.Owner
	code  string
}

// newArena leaves so many seats for players across a link.
func newArena(o rig.Owner, seats int) *arena {
	a := &arena{remoteServer: serveBehindLink(o), owner: o}
	a.code = a.CreateRoom(rig.Room{Seed: 7})
	a.network.Do(func() { startPart(o, crowd, a.URL, a.code, strconv.Itoa(roomSize-seats)) })
	return a
}

// enter has a new browser play across the link. The transport is "direct" or "websocket".
func (a *arena) enter(transport string) probe {
	p := launchProbe(a.owner)
	a.seat(p, transport)
	return p
}

// seat has a browser load the room's page, and run and fire. It returns once the page plays
// by the transport.
func (a *arena) seat(p probe, transport string) {
	parameters := []string{"name=" + transport}
	if transport != "direct" {
		parameters = append(parameters, "transport="+transport)
	}
	p.Open(a.Link(a.code, parameters...))
	p.TakeMouse()
	p.KeyDown("KeyW")
	p.MouseDown()
	p.stopDrawing()
	p.AwaitTransport(transport)
}

// hold sets the link, lets everyone adapt, and records the probes for a time.
func (a *arena) hold(conditions netsim.Conditions, span time.Duration, probes ...probe) []recording {
	a.link.Set(conditions)
	time.Sleep(settling)
	return record(func() { time.Sleep(span) }, probes...)
}
