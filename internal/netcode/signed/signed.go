// Package signed makes the passes with which pupils read their own marks: a room's hosts sign them, and the
// server checks them. It does no I/O, and of this module it may import only wire.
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

// Pass signs a pupil's ID.
func (k Key) Pass(pupil wire.PupilID) string {
	id := []byte(pupil.String())
	return base64.RawURLEncoding.EncodeToString(append(k.signature(id), id...))
}

// OpenPass returns the pupil of a pass, or 0 unless this key signed it.
func (k Key) OpenPass(pass string) wire.PupilID {
	data, err := base64.RawURLEncoding.DecodeString(pass)
	if k == "" || err != nil || len(data) < signatureBytes || !hmac.Equal(data[:signatureBytes], k.signature(data[signatureBytes:])) {
		return 0
	}
	return wire.ParsePupilID(string(data[signatureBytes:]))
}

func (k Key) signature(id []byte) []byte {
	mac := hmac.New(sha256.New, []byte(k))
	mac.Write(id)
	return mac.Sum(nil)[:signatureBytes]
}
