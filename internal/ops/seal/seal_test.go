package seal

import (
	"encoding/base64"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSealedValueOpensOnlyWholeWithItsKeyAndPurpose(t *testing.T) {
	key := NewKey()
	sealed := key.Seal("grant", "plum")
	var value string
	require.True(t, key.Open("grant", sealed, &value))
	assert.Equal(t, "plum", value)

	assert.False(t, NewKey().Open("grant", sealed, &value))
	assert.False(t, key.Open("secret", sealed, &value))
	for length := range len(sealed) {
		assert.False(t, key.Open("grant", sealed[:length], &value))
	}
	data, err := base64.RawURLEncoding.DecodeString(sealed[len(format):])
	require.NoError(t, err)
	assert.NotContains(t, string(data), "plum")
	for i := range data {
		data[i] ^= 1
		assert.False(t, key.Open("grant", format+base64.RawURLEncoding.EncodeToString(data), &value))
		data[i] ^= 1
	}
}

func TestMarkDependsOnTheKeyThePurposeAndWhereThePartsDivide(t *testing.T) {
	key := NewKey()
	mark := key.Mark("ticket", "ab", "c")
	assert.True(t, key.Marked(mark, "ticket", "ab", "c"))
	assert.False(t, key.Marked(mark, "ticket", "a", "bc"))
	assert.False(t, key.Marked(mark, "password", "ab", "c"))
	assert.False(t, key.Marked("", "ticket", "ab", "c"))
	assert.False(t, NewKey().Marked(mark, "ticket", "ab", "c"))
}
