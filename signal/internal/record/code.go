package record

import (
	"crypto/rand"
	"strings"
)

const (
	codeLength = 5
	// codeAlphabet leaves out what looks alike (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, U V)
	// but for one of each group, and has no vowel, so that no code is a rude word.
	codeAlphabet = "23456789CDFHJKMNPRTVWXY"
)

// NewCode makes a code that nobody can predict.
func NewCode() string {
	// A byte beyond the last whole round of the alphabet would favour its start.
	const fair = 256 - 256%len(codeAlphabet)
	code := make([]byte, 0, codeLength)
	for len(code) < codeLength {
		var b [1]byte
		rand.Read(b[:])
		if int(b[0]) < fair {
			code = append(code, codeAlphabet[int(b[0])%len(codeAlphabet)])
		}
	}
	return string(code)
}

// CanonicalCode is a code as it is stored, however it was typed.
func CanonicalCode(typed string) string { return strings.ToUpper(typed) }

func IsCode(text string) bool {
	return len(text) == codeLength && strings.Trim(text, codeAlphabet) == ""
}
