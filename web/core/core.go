//go:build wasip1

// Package core is the simulation as a WebAssembly module, whose other side is
// web/src/wasm. Built plainly it holds a client. With the tag host it holds the
// room and the bots too. Only the programs that tools/build writes import it, and
// it may change in any release.
//
// The page makes one instance for each mounted game, so this file's variables are
// that game's own. Bytes come in through the inbox and go out through the output.
package core

import (
	"unsafe"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/web/core/bridge"
)

var (
	games  game.Catalog
	page   *bridge.Bridge
	link   bridge.Link
	inbox  [bridge.InboxSize]byte
	output []byte
)

// Load gives the core its games. Call it from an init function, since a core's main never runs.
func Load(catalog game.Catalog) { games, page = catalog, bridge.New(catalog) }

//go:wasmexport inbox
func inboxAddress() unsafe.Pointer { return unsafe.Pointer(&inbox) }

//go:wasmexport takeOutput
func takeOutput() (length uint32) {
	output = page.TakeOutput()
	return uint32(len(output))
}

//go:wasmexport output
func outputAddress() unsafe.Pointer { return address(output) }

// tellLink reads any bytes from the inbox, and leaves the link's orders as the output.
//
//go:wasmexport tellLink
func tellLink(event, a, b, length uint32, now float64) (outputLength uint32) {
	output = link.Tell(event, a, b, inbox[:length], bridge.Time(now))
	return uint32(len(output))
}

//go:wasmexport reset
func reset() { page.Reset() }

//go:wasmexport receive
func receive(channel, length uint32, now float64) {
	page.Receive(wire.Channel(channel), inbox[:length], bridge.Time(now))
}

//go:wasmexport advance
func advance(now float64, buttons uint32, right, forward, yaw, pitch float64, choice uint32) {
	page.Advance(bridge.Time(now), bridge.Controls(buttons, right, forward, yaw, pitch, choice))
}

//go:wasmexport draw
func draw(now float64) unsafe.Pointer { return address(page.Draw(bridge.Time(now))) }

//go:wasmexport peek
func peek(now float64) unsafe.Pointer { return address(page.Peek(bridge.Time(now))) }

//go:wasmexport stats
func stats(now float64) unsafe.Pointer { return address(page.Stats(bridge.Time(now))) }

//go:wasmexport scenery
func scenery() { page.Scenery() }

// request reads its text, and then its map, from the inbox.
//
//go:wasmexport request
func request(verb uint32, value int32, textLength, mapLength uint32, x, y, z float64) {
	page.Request(wire.Request{
		Verb: wire.Verb(verb), Value: value, At: bridge.Spot(x, y, z),
		Text: string(inbox[:textLength]), Map: string(inbox[textLength:][:mapLength]),
	})
}

//go:wasmexport replay
func replay(order uint32, value float64) bool { return page.Replay(order, value) }

//go:wasmexport setTechniques
func setTechniques(prediction, interpolation, lagCompensation bool) {
	page.SetTechniques(client.Techniques{Prediction: prediction, Interpolation: interpolation, LagCompensation: lagCompensation})
}

func address[T any](slice []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(slice)) }
