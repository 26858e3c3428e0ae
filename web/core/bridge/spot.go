package bridge

import (
	"math"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const centimetresPerMetre = 100

// Spot converts the page's metres.
func Spot(x, y, z float64) wire.Spot {
	round := func(metres float64) int32 { return int32(math.Round(metres * centimetresPerMetre)) }
	return wire.Spot{round(x), round(y), round(z)}
}

func spot(s wire.Spot) value {
	return array(s[:], func(n int32) value { return number(float64(n) / centimetresPerMetre) })
}
