package broker

import (
	"encoding/binary"

	"github.com/volley-game/volley/internal/wire"
)

// Packet is one of the game's packets in a binary frame:
//
//	on a player's socket  channel (1 byte), data
//	on a host's socket    call (4 bytes, big-endian), channel (1 byte), data
type Packet struct {
	Call    Call
	Channel wire.Channel
	Data    []byte
}

const callBytes = 4

func (p Packet) appendTo(dst []byte, withCall bool) []byte {
	if withCall {
		dst = binary.BigEndian.AppendUint32(dst, uint32(p.Call))
	}
	return append(append(dst, byte(p.Channel)), p.Data...)
}

func decodePacket(frame []byte, withCall bool) (Packet, error) {
	var p Packet
	if withCall {
		if len(frame) < callBytes {
			return Packet{}, Invalid.Because("A binary frame must begin with its call.")
		}
		p.Call, frame = Call(binary.BigEndian.Uint32(frame)), frame[callBytes:]
	}
	if len(frame) == 0 || wire.Channel(frame[0]) > wire.Reliable {
		return Packet{}, Invalid.Because("A binary frame must name channel 0 or 1.")
	}
	p.Channel, p.Data = wire.Channel(frame[0]), frame[1:]
	if len(p.Data) > wire.MaxFrame {
		return Packet{}, Invalid.Because("The packet is too long.")
	}
	return p, nil
}
