// Package dtlsrecord carries a DTLS 1.2 connection on from where pion's handshake ends, on the caller's goroutine.
// pion's own connection passes each record through several.
//
// It has no cryptography of its own. The handshake, the derivation of keys, the cipher and the window against replays
// are all pion's. The package does no I/O, starts no goroutine, and imports nothing of this module.
package dtlsrecord

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/pion/dtls/v3"
	"github.com/pion/dtls/v3/pkg/crypto/ciphersuite"
	"github.com/pion/dtls/v3/pkg/crypto/prf"
	"github.com/pion/dtls/v3/pkg/protocol"
	"github.com/pion/dtls/v3/pkg/protocol/handshake"
	"github.com/pion/dtls/v3/pkg/protocol/recordlayer"
)

// The sizes of AES-128-GCM's key, and of the fixed part of its nonce (RFC 5288).
const keySize, saltSize = 16, 4

// maxEarly is how many records of data may wait for the handshake to end. The other end repeats its first until answered.
const maxEarly = 2

// CipherSuites are the only ones that the handshake may offer. Every WebRTC stack has the first (RFC 8827, section 6.5).
func CipherSuites() []dtls.CipherSuiteID {
	return []dtls.CipherSuiteID{dtls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, dtls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256}
}

// Handshake watches one in which pion is the client, to learn what pion/webrtc does not export: the keys, and how many
// records pion has sent under them. It is not safe for concurrent use.
//
// A record's number is its nonce, and two records under one nonce would give the key away. So every datagram of pion's
// must pass [Handshake.Outgoing], which lets none out after [Handshake.Finish] has passed the numbering on.
type Handshake struct {
	masterSecret, clientRandom, serverRandom []byte
	// next is above the number of every protected record that has been let out.
	next     uint64
	early    [][]byte
	finished bool
}

// LogKey takes the line that pion writes to its key log.
func (h *Handshake) LogKey(line []byte) error {
	_, err := fmt.Sscanf(string(line), "CLIENT_RANDOM %x %x", &h.clientRandom, &h.masterSecret)
	return err
}

// Outgoing reports whether a datagram that pion has written may be sent.
func (h *Handshake) Outgoing(datagram []byte) bool {
	if h.finished {
		return false
	}
	for len(datagram) > 0 {
		header, record, ok := firstRecord(datagram)
		if !ok {
			return false
		}
		if header.Epoch == epoch {
			h.next = max(h.next, header.SequenceNumber+1)
		}
		datagram = datagram[len(record):]
	}
	return true
}

// Incoming reports whether pion is to be given a datagram that has arrived. It does not keep the bytes.
func (h *Handshake) Incoming(datagram []byte) (forPion bool) {
	for len(datagram) > 0 && !h.finished {
		header, record, ok := firstRecord(datagram)
		if !ok {
			break
		}
		switch {
		case header.ContentType != protocol.ContentTypeApplicationData:
			forPion = true
			h.noteServerRandom(&header, record[recordlayer.FixedHeaderSize:])
		case len(h.early) < maxEarly:
			// The server finishes first, and its data is close behind.
			h.early = append(h.early, bytes.Clone(record))
		}
		datagram = datagram[len(record):]
	}
	return forPion
}

// noteServerRandom reads the first ServerHello. If that is forged, the keys match nobody's and no record opens.
func (h *Handshake) noteServerRandom(header *recordlayer.Header, content []byte) {
	// The random follows two bytes of version (RFC 5246, section 7.4.1.3).
	const start, end = handshake.HeaderLength + 2, handshake.HeaderLength + 2 + handshake.RandomLength
	if h.serverRandom != nil || header.ContentType != protocol.ContentTypeHandshake || header.Epoch != 0 || len(content) < end {
		return
	}
	var message handshake.Header
	if message.Unmarshal(content) == nil && message.Type == handshake.TypeServerHello && message.FragmentOffset == 0 {
		h.serverRandom = bytes.Clone(content[start:end])
	}
}

// Finish takes the connection over. Call it only once pion has reported success, and so has checked the other end's
// certificate. It also returns the records that came early, for [Conn.Open].
func (h *Handshake) Finish() (_ *Conn, early [][]byte, _ error) {
	seen := *h
	*h = Handshake{finished: true}
	if seen.masterSecret == nil || seen.serverRandom == nil || seen.next == 0 {
		return nil, nil, errors.New("dtlsrecord: no handshake has been seen to its end")
	}
	keys, err := prf.GenerateEncryptionKeys(seen.masterSecret, seen.clientRandom, seen.serverRandom, 0, keySize, saltSize, sha256.New)
	if err != nil {
		return nil, nil, err
	}
	cipher, err := ciphersuite.NewGCM(keys.ClientWriteKey, keys.ClientWriteIV, keys.ServerWriteKey, keys.ServerWriteIV)
	if err != nil {
		return nil, nil, err
	}
	return newConn(cipher, seen.next), seen.early, nil
}
