package sctp

import "encoding/binary"

// initFieldsSize, before the parameters of an INIT or an INIT ACK: tag (32 bits), window (32), outbound streams (16),
// inbound streams (16), first TSN (32).
const initFieldsSize = 16

// initAckParameters are each a type (16 bits), a length (16) and a value. The cookie holds no state and no signature.
// Those guard against forged addresses, and DTLS has already proved who the other end is.
const initAckParameters = "" +
	"\xc0\x00\x00\x04" + // FORWARD TSN is supported.
	"\x80\x08\x00\x06\x82\xc0\x00\x00" + // The extensions are RE-CONFIG and FORWARD TSN, and so not I-DATA.
	"\x00\x07\x00\x0cvolley.." // The state cookie.

// answerInit reads none of an INIT's parameters, because RFC 8831 requires all that this end relies on.
func (a *Association) answerInit(packet, init []byte) error {
	if len(init) < initFieldsSize {
		return ErrMalformed
	}
	sourcePort, destinationPort, tag, outbound, inbound := packet[:2], packet[2:4], init[:4], init[8:10], init[10:12]
	copy(a.header[0:], destinationPort)
	copy(a.header[2:], sourcePort)
	copy(a.header[4:], tag)
	a.invited = true
	a.sender.window = int64(binary.BigEndian.Uint32(init[4:]))
	a.receiver.arrived.cumulative = int64(binary.BigEndian.Uint32(init[12:])) - 1

	a.reply = appendChunkHeader(a.reply[:0], initAckChunk, 0, initFieldsSize+len(initAckParameters))
	a.reply = binary.BigEndian.AppendUint32(a.reply, a.tag)
	a.reply = binary.BigEndian.AppendUint32(a.reply, receiveWindow)
	a.reply = append(append(a.reply, inbound...), outbound...)
	a.reply = binary.BigEndian.AppendUint32(a.reply, uint32(a.sender.next))
	a.reply = append(a.reply, initAckParameters...)
	return nil
}
