package save_test

import (
	"fmt"

	"github.com/volley-game/volley/game/save"
)

// A state goes to bytes and back, unless its check refuses it.
func ExampleLoad() {
	type State struct{ Level uint8 }
	saved := save.Append(nil, &State{Level: 9})

	var state State
	err := save.Load(saved, func() bool { return state.Level <= 5 }, &state)
	fmt.Println(state.Level, err)
	// Output: 0 saved match holds a state that the game cannot be in
}
