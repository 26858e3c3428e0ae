//go:build wasip1 && host

package core

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/web/core/bridge"
)

// demoBots makes a match lively enough to watch.
const demoBots = 8

// demoMatch is a room of bots in this core, which the page's client watches.
type demoMatch struct {
	room *room.Room
	peer *room.Peer
	now  time.Duration
}

var local demoMatch

// Send implements room.Link.
func (e *demoMatch) Send(channel wire.Channel, message []byte) { page.Receive(channel, message, e.now) }

// Close implements room.Link. The Closed message has told the page already.
func (*demoMatch) Close(wire.CloseReason) {}

// startDemo reads the game's name from the inbox.
//
//go:wasmexport startDemo
func startDemo(nameLength, seed uint32, now float64) (ok bool) {
	bots, at := demoBots, bridge.Time(now)
	r, err := room.New(room.Config{Games: games, Game: string(inbox[:nameLength]), Seed: uint64(seed), Bots: &bots}, at)
	if err != nil {
		return false
	}
	local = demoMatch{room: r, now: at}
	page.Divert(func(channel wire.Channel, message []byte) { r.Receive(local.peer, channel, message, local.now) })
	local.peer, err = r.Connect(r.AdmitOnlooker("Camera", at), &local, at)
	return err == nil
}

// advanceRoom runs the room's ticks. The onlooker speaks first, so that a tab that
// wakes from a long sleep is not taken for a silent one.
//
//go:wasmexport advanceRoom
func advanceRoom(now float64) {
	const speakAfter = time.Second
	slept := bridge.Time(now)-local.now > speakAfter
	local.now = bridge.Time(now)
	if slept {
		page.Request(wire.Request{Verb: wire.ReportFPS})
	}
	local.room.Advance(local.now)
}
