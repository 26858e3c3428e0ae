package hosting

import (
	"strconv"

	"github.com/volley-game/volley/internal/gateway"
)

// statusJSON quotes the texts as they are, for they are the catalog's own plain words, and hexadecimal.
func statusJSON(s gateway.Status) string {
	return `{"game":"` + s.Game + `","map":"` + s.Map + `","players":` + strconv.Itoa(s.Players) +
		`,"seats":` + strconv.Itoa(s.Seats) + `,"capacity":` + strconv.Itoa(s.Capacity) +
		`,"locked":` + strconv.FormatBool(s.Locked) + `,"kicked":"` + s.Kicked + `"}`
}
