// Package client is a player's end of the netcode. It paces and sends inputs,
// predicts the player's own body, and works out where to draw everyone else.
//
// Bytes and time go in and bytes come out. The package does no I/O, starts no
// goroutine and reads no clock, so the page, headless players and tests all run
// the same code. It knows no game by name and must not import room.
package client

import (
	"errors"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// UnknownGameError reports a host that has started a game, or a setup of one, which this
// build lacks.
type UnknownGameError struct{ Game string }

func (e *UnknownGameError) Error() string {
	return "client: this build cannot play the host's match of " + e.Game
}

// ErrLayoutMismatch reports a host whose build of the game lays its rows out differently.
var ErrLayoutMismatch = errors.New("client: the host runs another build of this game: update whichever is older")

// Config connects a client to its surroundings.
type Config struct {
	Games game.Catalog
	// Send must not keep the message.
	Send func(channel wire.Channel, message []byte)
	// Notify, if set, gets each reliable message once the client has acted on it.
	Notify func(wire.Message)
	// WaitForDraw sends no input in a match until it has been drawn. That keeps the
	// player out of the world while a page builds its scene.
	WaitForDraw bool
}

// Techniques are the parts of the netcode that can be turned off, to show what
// each is worth.
type Techniques struct {
	Prediction, Interpolation, LagCompensation bool
}

// Client is one connection to a room. It is not safe for concurrent use. Every
// time that it is given comes from one monotonic clock, of any origin.
type Client struct {
	cfg        Config
	techniques Techniques
	assembler  wire.Assembler
	// replays is the request for them, or nil. pieces counts those that bulk has had since the Start.
	replays *wire.Request
	bulk    wire.BulkReceiver
	pieces  int

	// round is nil until the host has started one.
	round    *round
	lobby    lobby
	tally    Tally
	timing   timing
	pause    pause
	outbox   outbox
	stats    Stats
	frame    game.Frame
	peeked   game.Frame
	playback Playback
}

// New makes a client, which waits for the host to speak.
func New(cfg Config) *Client {
	return &Client{cfg: cfg, techniques: Techniques{true, true, true}, playback: Playback{Focus: game.Nobody}}
}

// SetTechniques turns parts of the netcode on or off.
func (c *Client) SetTechniques(t Techniques) { c.techniques = t }

// Receive takes one message from the host. It does not keep the bytes. An error
// means that the connection is of no more use; a damaged snapshot is only counted.
func (c *Client) Receive(channel wire.Channel, data []byte, now time.Duration) error {
	c.stats.BytesIn, c.stats.Largest = c.stats.BytesIn+uint64(len(data)), max(c.stats.Largest, len(data))
	if channel == wire.Unreliable {
		if c.receiveSnapshot(data, now) != nil {
			c.stats.Malformed++
		}
		return nil
	}
	message, err := c.assembler.Add(data)
	if piece, ok := message.(*wire.Piece); ok {
		message, err = c.receivePiece(piece)
	}
	if message == nil {
		return err
	}
	switch m := message.(type) {
	case *wire.Start:
		if err := c.startRound(m); err != nil {
			return err
		}
	case *wire.Tally:
		c.noteTally(m)
	default:
		if err := c.noteFootage(m); err != nil {
			return err
		}
	}
	c.lobby.note(message)
	if c.cfg.Notify != nil {
		c.cfg.Notify(message)
	}
	return nil
}

// Request asks something of the room.
func (c *Client) Request(request wire.Request) {
	c.send(wire.Reliable, request.Append(nil))
}

// Info describes the game being played, and is nil before the first Start.
func (c *Client) Info() *game.Info {
	if c.round == nil {
		return nil
	}
	return c.round.info
}

// Scenery is the map being played.
func (c *Client) Scenery() []game.Piece {
	if c.round == nil {
		return nil
	}
	return c.round.mirror.Scenery()
}

func (c *Client) send(channel wire.Channel, message []byte) {
	c.stats.BytesOut += uint64(len(message))
	c.cfg.Send(channel, message)
}
