package broker

import "encoding/binary"

// MaxPacket is the most bytes that a tunnelled packet holds, the same as on a
// data channel.
const MaxPacket = 1160

// Packet is one of the game's packets in a binary frame:
//
//	on a player's socket  channel (1 byte), data
//	on a host's socket    session (4 bytes, big-endian), channel (1 byte), data
type Packet struct {
	Session Session
	Channel byte
	Data    []byte
}

// The channels, which have the ids of the data channels that they stand in for.
const (
	Unreliable byte = 0
	Reliable   byte = 1
)

const sessionBytes = 4

func (p Packet) appendTo(dst []byte, withSession bool) []byte {
	if withSession {
		dst = binary.BigEndian.AppendUint32(dst, uint32(p.Session))
	}
	return append(append(dst, p.Channel), p.Data...)
}

func decodePacket(frame []byte, withSession bool) (Packet, error) {
	var p Packet
	if withSession {
		if len(frame) < sessionBytes {
			return Packet{}, Invalid.Because("A binary frame must begin with its session.")
		}
		p.Session, frame = Session(binary.BigEndian.Uint32(frame)), frame[sessionBytes:]
	}
	if len(frame) == 0 || frame[0] > Reliable {
		return Packet{}, Invalid.Because("A binary frame must name channel 0 or 1.")
	}
	p.Channel, p.Data = frame[0], frame[1:]
	if len(p.Data) > MaxPacket {
		return Packet{}, Invalid.Because("The packet is too long.")
	}
	return p, nil
}
