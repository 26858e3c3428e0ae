// Package signed is what a room's hosts sign for a pupil to carry: receipts for the next host, and passes for the
// server. It does no I/O, and of this module it may import only wire.
package signed

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// signatureBytes is half of a hash, which nobody can guess.
const signatureBytes = 16

// Key is one room's secret. The server gives it to each of the room's hosts. An empty one opens nothing.
type Key string

// Receipt signs a mark.
func (k Key) Receipt(m *wire.Mark) string { return k.sign("receipt:", m.Encode()) }

// OpenReceipt returns the mark of a receipt, if this key signed it.
func (k Key) OpenReceipt(receipt string) (wire.Mark, bool) {
	m, err := wire.DecodeMark(k.open("receipt:", receipt))
	return m, err == nil
}

// Pass signs a pupil's ID.
func (k Key) Pass(pupil wire.PupilID) string { return k.sign("pass:", []byte(pupil.String())) }

// OpenPass returns the pupil of a pass, or 0 unless this key signed it.
func (k Key) OpenPass(pass string) wire.PupilID {
	return wire.ParsePupilID(string(k.open("pass:", pass)))
}

func (k Key) signature(purpose string, body []byte) []byte {
	mac := hmac.New(sha256.New, []byte(k))
	mac.Write([]byte(purpose))
	mac.Write(body)
	return mac.Sum(nil)[:signatureBytes]
}

func (k Key) sign(purpose string, body []byte) string {
	return base64.RawURLEncoding.EncodeToString(append(k.signature(purpose, body), body...))
}

func (k Key) open(purpose, text string) (body []byte) {
	data, err := base64.RawURLEncoding.DecodeString(text)
	if k == "" || err != nil || len(data) < signatureBytes || !hmac.Equal(data[:signatureBytes], k.signature(purpose, data[signatureBytes:])) {
		return nil
	}
	return data[signatureBytes:]
}
