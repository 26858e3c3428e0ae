// Package session keeps a player connected to a host while the paths between them
// come and go. A path is the signalling WebSocket, or a WebRTC connection that is
// direct or relayed. Packets are numbered, so that they can travel on two paths at
// once, and reliable messages are kept until acknowledged, so that they arrive once
// and in order across any change.
//
// The [Player] end measures the paths, chooses among them, and decides when to dial.
// The [Host] end follows its choice. docs/internals/sessions.md describes both.
//
// The package does no I/O, starts no goroutine and reads no clock, so the page and
// headless players run the same code, as do host nodes and tabs that host. It must not
// import room or client.
package session

import (
	"encoding/binary"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// HeaderSize is the bytes before the packet in a frame on the unreliable channel:
//
//	number (16 bits), echo (16), ack (15), flag (1)
//
// The packet may be empty. A frame on the reliable channel is a message's number (16)
// and the message. With no message, it says that the player has gone. Numbers are
// little-endian.
const HeaderSize = wire.FrameHeader

const numberSize = 2

// ID tells a session from the others of its room, on this host and on any other.
type ID uint32

// header opens a frame on the unreliable channel.
type header struct {
	// number counts the frames of one direction. A frame has the same on every path.
	number uint16
	// echo is the newest number that has come the other way on this path.
	echo uint16
	// ack is how many reliable messages have arrived, modulo ackRange.
	ack uint16
	// flag from the player asks for the game on this path. From the host it says that
	// this path loses too many of the player's frames.
	flag bool
}

const ackRange = 1 << 15

func (h header) append(dst []byte) []byte {
	last := h.ack % ackRange
	if h.flag {
		last += ackRange
	}
	dst = binary.LittleEndian.AppendUint16(dst, h.number)
	dst = binary.LittleEndian.AppendUint16(dst, h.echo)
	return binary.LittleEndian.AppendUint16(dst, last)
}

func readHeader(frame []byte) (_ header, packet []byte, _ error) {
	if len(frame) < HeaderSize {
		return header{}, nil, wire.ErrMalformed
	}
	last := binary.LittleEndian.Uint16(frame[4:])
	return header{
		number: binary.LittleEndian.Uint16(frame), echo: binary.LittleEndian.Uint16(frame[2:]),
		ack: last % ackRange, flag: last >= ackRange,
	}, frame[HeaderSize:], nil
}
