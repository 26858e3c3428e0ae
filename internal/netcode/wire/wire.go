// Package wire is the format of everything on the two data channels: inputs and
// snapshots on the unreliable one, messages and requests on the reliable one.
// docs/internals/protocol.md describes the same bytes in prose.
//
// It does no I/O, knows no game by name, and must not import room or client.
// Every decoder treats its input as hostile.
package wire

import "errors"

// Version is the protocol's version. Both ends must have the same.
const Version = 5

// Channel is the id of a negotiated data channel.
type Channel uint8

// Channels.
const (
	// Unreliable is unordered, and carries inputs up and snapshots down.
	Unreliable Channel = 0
	// Reliable is ordered, and carries requests up and messages down.
	Reliable Channel = 1
)

const (
	// MaxFrame is the most bytes that a path carries at once, on either channel. With
	// 93 bytes of SCTP, DTLS, UDP and IP around it, it fits the 1,280 of a narrow path. A
	// relay's header may take it over those, and the few frames of that size then go in two pieces.
	MaxFrame = 1160
	// FrameHeader is the most that a session adds to a message to make it a frame.
	FrameHeader = 6
	// MaxMessage is the most bytes in one message of a room or a client.
	MaxMessage = MaxFrame - FrameHeader
)

// ErrMalformed reports bytes that no honest peer of this version sends.
var ErrMalformed = errors.New("wire: malformed packet")

// Seq numbers snapshots or events. Each end counts in full and the wire carries
// the low 16 bits.
type Seq int64

// Widen is the number nearest to near whose low 16 bits are low. It is how every
// counter crosses its wrap.
func Widen[N ~int64](low uint16, near N) N {
	return near + N(int16(low-uint16(near)))
}
