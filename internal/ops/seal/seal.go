// Package seal is what a signalling server does with its key: it seals values that others carry for it, and marks
// texts so that it knows them again. It must not import any other package of this module.
package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"strings"
)

// format begins every sealed text.
const format = "1."

// markBytes is half of a hash, which nobody can guess.
const markBytes = 16

// Key is a secret. Its uses are told apart by a purpose, so that what was made for
// one is worth nothing for another.
type Key [32]byte

// NewKey makes a random key.
func NewKey() (key Key) {
	rand.Read(key[:])
	return key
}

func (k Key) hash(purpose string, parts ...string) []byte {
	mac := hmac.New(sha256.New, k[:])
	for _, part := range append([]string{purpose}, parts...) {
		mac.Write(binary.AppendUvarint(nil, uint64(len(part))))
		mac.Write([]byte(part))
	}
	return mac.Sum(nil)
}

// Mark is a hash of some texts that only the key's holder can make.
func (k Key) Mark(purpose string, parts ...string) string {
	return base64.RawURLEncoding.EncodeToString(k.hash("mark "+purpose, parts...)[:markBytes])
}

// Marked reports, in constant time, whether a mark is that of these texts.
func (k Key) Marked(mark, purpose string, parts ...string) bool {
	return hmac.Equal([]byte(mark), []byte(k.Mark(purpose, parts...)))
}

func (k Key) box(purpose string) cipher.AEAD {
	// Neither fails for a key of this length.
	block, _ := aes.NewCipher(k.hash("seal " + purpose))
	box, _ := cipher.NewGCMWithRandomNonce(block)
	return box
}

// Seal writes a value, which JSON must be able to write, so that only the key's holder can read or change it.
func (k Key) Seal(purpose string, value any) string {
	plain, _ := json.Marshal(value)
	return format + base64.RawURLEncoding.EncodeToString(k.box(purpose).Seal(nil, nil, plain, nil))
}

// Open reads a value, and reports whether this key sealed it for this purpose.
func (k Key) Open(purpose, sealed string, value any) bool {
	text, known := strings.CutPrefix(sealed, format)
	data, err := base64.RawURLEncoding.DecodeString(text)
	if !known || err != nil {
		return false
	}
	plain, err := k.box(purpose).Open(nil, nil, data, nil)
	return err == nil && json.Unmarshal(plain, value) == nil
}
