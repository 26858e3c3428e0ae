package gametest

import (
	"reflect"

	"github.com/volley-game/volley/game"
)

// Constant is one of the numbers that a game gives the page. It panics if there is none of that name.
func Constant(g game.Publisher, name string) float64 {
	for _, sheet := range g.Sheets() {
		if constants, ok := sheet.Rows.(map[string]any); ok && constants[name] != nil {
			return reflect.ValueOf(constants[name]).Convert(reflect.TypeFor[float64]()).Float()
		}
	}
	panic("gametest: the game has no constant " + name)
}
