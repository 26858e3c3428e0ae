package signal

import (
	"crypto/sha256"
	"crypto/subtle"
)

// secret is a password or a token, kept as a hash so that comparing it gives
// away neither its content nor its length.
type secret [sha256.Size]byte

func newSecret(text string) *secret {
	s := secret(sha256.Sum256([]byte(text)))
	return &s
}

func (s *secret) matches(text string) bool {
	return subtle.ConstantTimeCompare(s[:], newSecret(text)[:]) == 1
}
