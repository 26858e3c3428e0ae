package hosting

import (
	"strconv"

	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/web/core/bridge"
)

// statusJSON escapes only the names. The other texts are the catalog's own plain words, and hexadecimal.
func statusJSON(s gateway.Status) string {
	return `{"game":"` + s.Game + `","map":"` + s.Map + `","players":` + strconv.Itoa(s.Players) +
		`,"seats":` + strconv.Itoa(s.Seats) + `,"capacity":` + strconv.Itoa(s.Capacity) +
		`,"locked":` + strconv.FormatBool(s.Locked) + `,"kicked":"` + s.Kicked + `","names":` + bridge.Quote(s.Names) +
		unlessEmpty("erased", strconv.Itoa(s.Erased)) + unlessEmpty("teachers", strconv.Itoa(s.Teachers)) +
		unlessEmpty("watchers", strconv.Itoa(s.Watchers)) + `}`
}
