package record

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestCodesUseTheWholeAlphabetAndRarelyRepeat(t *testing.T) {
	codes, letters := map[string]bool{}, map[rune]bool{}
	for range 2000 {
		code := NewCode()
		require.Regexp(t, "^["+signalling.CodeAlphabet+"]{8}$", code)
		codes[code] = true
		for _, letter := range code {
			letters[letter] = true
		}
	}
	assert.Greater(t, len(codes), 1980)
	assert.Len(t, letters, len(signalling.CodeAlphabet))
}

func TestNoTwoCharactersOfACodeLookAlike(t *testing.T) {
	for _, alike := range []string{"0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"} {
		used := 0
		for _, letter := range alike {
			used += strings.Count(signalling.CodeAlphabet, string(letter))
		}
		assert.LessOrEqual(t, used, 1, alike)
	}
}
