package dtlsrecord

import (
	"encoding/binary"
	"io"

	"github.com/pion/dtls/v3/pkg/crypto/ciphersuite"
	"github.com/pion/dtls/v3/pkg/protocol"
	"github.com/pion/dtls/v3/pkg/protocol/alert"
	"github.com/pion/dtls/v3/pkg/protocol/recordlayer"
	"github.com/pion/transport/v5/replaydetector"
)

const (
	// epoch is that of every protected record, since WebRTC never renegotiates.
	epoch = 1
	// replayWindow is how many later records may overtake one, as in pion's own connection.
	replayWindow = 64
)

// Conn seals and opens the records of a connection whose handshake is over. It is not safe for concurrent use.
type Conn struct {
	cipher  *ciphersuite.GCM
	replays replaydetector.CheckAccepter
	// next is the number of the next record to be sealed.
	next uint64
	// record and plain are reused for each record.
	record recordlayer.RecordLayer
	plain  []byte
}

func newConn(cipher *ciphersuite.GCM, next uint64) *Conn {
	replays := replaydetector.New(replayWindow, recordlayer.MaxSequenceNumber)
	return &Conn{cipher: cipher, replays: replays.(replaydetector.CheckAccepter), next: next}
}

// Seal returns a new datagram that carries a payload.
func (c *Conn) Seal(payload []byte) ([]byte, error) {
	return c.seal(protocol.ContentTypeApplicationData, payload)
}

// CloseNotify returns the datagram that ends the connection.
func (c *Conn) CloseNotify() ([]byte, error) {
	return c.seal(protocol.ContentTypeAlert, []byte{byte(alert.Warning), byte(alert.CloseNotify)})
}

func (c *Conn) seal(kind protocol.ContentType, content []byte) ([]byte, error) {
	c.record.Header = recordlayer.Header{ContentType: kind, Version: protocol.Version1_2, Epoch: epoch, SequenceNumber: c.next}
	// This fails once the numbers have run out.
	header, err := c.record.Header.Marshal()
	if err != nil {
		return nil, err
	}
	c.next++
	c.plain = append(append(c.plain[:0], header...), content...)
	return c.cipher.Encrypt(&c.record, c.plain)
}

// Open passes each payload of a datagram to receive, which may change it but must not keep it or call the Conn. It
// skips what is forged, damaged or replayed. It returns the error of receive, or [io.EOF] if the other end has closed.
func (c *Conn) Open(datagram []byte, receive func(payload []byte) error) error {
	for {
		header, record, ok := firstRecord(datagram)
		if !ok {
			return nil
		}
		datagram = datagram[len(record):]
		switch content, ok := c.open(&header, record); {
		case !ok:
		case header.ContentType == protocol.ContentTypeApplicationData:
			if err := receive(content); err != nil {
				return err
			}
		case endsConnection(content):
			return io.EOF
		}
	}
}

func (c *Conn) open(header *recordlayer.Header, record []byte) (content []byte, ok bool) {
	// Only these two may reach the cipher, which would pass a ChangeCipherSpec unchecked.
	if header.Epoch != epoch || header.ContentType != protocol.ContentTypeApplicationData && header.ContentType != protocol.ContentTypeAlert {
		return nil, false
	}
	token := c.replays.CheckSeq(header.SequenceNumber)
	if !token.Passed() {
		return nil, false
	}
	// The cipher works in place, and the caller's datagram may be another connection's.
	c.plain = append(c.plain[:0], record...)
	plain, err := c.cipher.Decrypt(recordlayer.Header{}, c.plain)
	if err != nil {
		return nil, false
	}
	c.replays.Accept(token)
	return plain[recordlayer.FixedHeaderSize:], true
}

func endsConnection(content []byte) bool {
	var a alert.Alert
	return a.Unmarshal(content) == nil && (a.Level == alert.Fatal || a.Description == alert.CloseNotify)
}

// firstRecord is the record that a datagram begins with, header included. pion's UnpackDatagram would allocate.
func firstRecord(datagram []byte) (header recordlayer.Header, record []byte, ok bool) {
	if header.Unmarshal(datagram) != nil {
		return header, nil, false
	}
	size := recordlayer.FixedHeaderSize + int(binary.BigEndian.Uint16(datagram[recordlayer.FixedHeaderSize-2:]))
	if size > len(datagram) {
		return header, nil, false
	}
	return header, datagram[:size], true
}
