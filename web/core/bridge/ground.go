package bridge

import (
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/volley-game/volley/game/terrain"
)

// ground hands a grid over bit for bit, its heights as little-endian floats in base64.
func ground(l *terrain.Grid) value {
	if l == nil {
		return "null"
	}
	heights := make([]byte, 0, 4*len(l.Heights))
	for _, height := range l.Heights {
		heights = binary.LittleEndian.AppendUint32(heights, math.Float32bits(height))
	}
	return object(
		field{"columns", number(l.Columns)},
		field{"rows", number(l.Rows)},
		field{"heights", text(base64.StdEncoding.EncodeToString(heights))},
	)
}
