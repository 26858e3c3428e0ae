package record

import (
	"crypto/rand"
	"math/big"
	"strings"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// NewCode makes a room code that nobody can predict.
func NewCode() string {
	code := make([]byte, signalling.CodeLength)
	for i := range code {
		// The system's generator does not fail.
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(signalling.CodeAlphabet))))
		code[i] = signalling.CodeAlphabet[n.Int64()]
	}
	return string(code)
}

// CanonicalCode is a code as it is stored, however it was typed. People are shown it in two groups.
func CanonicalCode(typed string) string { return strings.ToUpper(separators.Replace(typed)) }

var separators = strings.NewReplacer("-", "", " ", "")

// IsCode reports whether a text has the form of a canonical room code.
func IsCode(text string) bool {
	return (len(text) == signalling.CodeLength || len(text) == signalling.ShortCodeLength) && strings.Trim(text, signalling.CodeAlphabet) == ""
}
