package record

import (
	"crypto/rand"
	"math/big"
	"strings"
)

const (
	codeLength = 5
	// codeAlphabet leaves out what looks alike (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, U V)
	// but for one of each group, and has no vowel, so that no code is a rude word.
	codeAlphabet = "23456789CDFHJKMNPRTVWXY"
)

// NewCode makes a room code that nobody can predict.
func NewCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		// The system's generator does not fail.
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet))))
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

// CanonicalCode is a code as it is stored, however it was typed.
func CanonicalCode(typed string) string { return strings.ToUpper(typed) }

// IsCode reports whether a text has the form of a canonical room code.
func IsCode(text string) bool {
	return len(text) == codeLength && strings.Trim(text, codeAlphabet) == ""
}
