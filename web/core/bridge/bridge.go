// Package bridge is the Go side of the boundary with the page. It turns a client's
// output into what TypeScript can read with no decoder of its own: flat arrays of
// numbers for each frame, and JSON for the rare rest. tools/gen exports its layouts.
//
// It is part of the core, so it does no I/O and must not import fmt or encoding/json.
package bridge

import (
	"errors"
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// The tags of a client's parcels. That of a message for the host is its channel.
const (
	// TagNotice is JSON for the page.
	TagNotice = 2
	// TagScenery is the JSON that Scenery asks for.
	TagScenery = 3
)

// InboxSize is the most bytes that the page passes in one call.
const InboxSize = 4096

// Bridge is one client, as the page sees it.
type Bridge struct {
	games game.Catalog
	// send is where the client's packets go: to the page, unless the room is local.
	send       func(wire.Channel, []byte)
	client     *client.Client
	techniques client.Techniques
	// killCams is nil until the page has asked for replays.
	killCams *bool
	// settings and questions are the last that have come. A lesson's preview takes both.
	settings  wire.Settings
	questions []game.Question

	output   Parcels
	drawn    drawn
	frame    []float64
	measured client.Stats
	stats    [len(statFields)]float64
}

// New makes a bridge whose client waits for a host.
func New(games game.Catalog) *Bridge {
	b := &Bridge{games: games, techniques: client.Techniques{Prediction: true, Interpolation: true, LagCompensation: true}}
	b.send = func(channel wire.Channel, message []byte) { b.output.Put(byte(channel), message) }
	b.Reset()
	return b
}

// Divert sends the client's packets to a room in this same core, and not to the page.
func (b *Bridge) Divert(send func(wire.Channel, []byte)) {
	b.send = send
	b.Reset()
}

// Reset forgets the connection.
func (b *Bridge) Reset() {
	b.client = client.New(client.Config{Games: b.games, Send: b.send, Notify: b.notify, WaitForDraw: true})
	b.client.SetTechniques(b.techniques)
	if b.killCams != nil {
		b.client.WantReplays(*b.killCams)
	}
	b.settings, b.questions = wire.Settings{}, nil
	b.output = b.output[:0]
}

// SetTechniques turns parts of the netcode on or off, for later connections too.
func (b *Bridge) SetTechniques(t client.Techniques) {
	b.techniques = t
	b.client.SetTechniques(t)
}

// Receive takes a message from the host.
func (b *Bridge) Receive(channel wire.Channel, message []byte, now time.Duration) {
	err := b.client.Receive(channel, message, now)
	if unknown, ok := errors.AsType[*client.UnknownGameError](err); ok {
		b.output.Put(TagNotice, []byte(object(field{"type", text("foreign")}, field{"game", text(unknown.Game)})))
	} else if errors.Is(err, client.ErrLayoutMismatch) {
		b.output.Put(TagNotice, []byte(object(field{"type", text("closed")}, field{"reason", text("version")})))
	} else if err != nil {
		b.notify(&wire.Closed{Reason: wire.CloseInvalid})
	}
}

// Advance runs the inputs that are due.
func (b *Bridge) Advance(now time.Duration, controls game.Controls) { b.client.Advance(now, controls) }

// Request asks something of the room.
func (b *Bridge) Request(request wire.Request) { b.client.Request(request) }

// TakeOutput is the parcels since the last call, valid until the next call of any method.
func (b *Bridge) TakeOutput() []byte { return b.output.Take() }

// Time converts the page's milliseconds.
func Time(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

// Controls converts the page's stick, from -1 to 1, and its angles, in radians.
func Controls(buttons uint32, right, forward, yaw, pitch float64, choice uint32) game.Controls {
	axis := func(tilt float64) int8 { return int8(math.Round(geom.Clamp(tilt, -1, 1) * game.FullTilt)) }
	return game.Controls{
		Buttons: game.Buttons(buttons), Right: axis(right), Forward: axis(forward),
		Yaw: geom.FromRadians(yaw), Pitch: geom.FromRadians(pitch), Choice: uint16(choice),
	}
}
