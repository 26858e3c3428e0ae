package shrink

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	otherSection = "\x05\x03\x01\x00\x01"
	// Its segments are out of order, as the linker's are.
	splitModule = wasmHeader + otherSection + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
)

func TestJoinedSegmentsMakeTheSameMemory(t *testing.T) {
	m, err := readModule([]byte(splitModule))
	require.NoError(t, err)
	assert.Equal(t, wasmHeader+otherSection+"\x0b\x0c\x01"+"\x00\x41\x00\x0b\x06\x00ab\x00\x00c", string(m.encode()))

	_, err = readModule([]byte(splitModule[:len(splitModule)-1]))
	assert.ErrorIs(t, err, errLayout)
}

func FuzzAModuleReadsBackAsItIsEncoded(f *testing.F) {
	f.Add([]byte(splitModule))
	f.Fuzz(func(t *testing.T, encoded []byte) {
		if m, err := readModule(encoded); err == nil {
			again, err := readModule(m.encode())
			require.NoError(t, err)
			require.Equal(t, m.encode(), again.encode())
		}
	})
}
