package gametest

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachMistakeIsExplainedInItsAuthorsTerms(t *testing.T) {
	events, err := exec.CommandContext(t.Context(), "go", "test", "-json", "./testdata/mistakes").Output()
	require.Error(t, err, "games with mistakes must fail")
	said := map[string]string{}
	for line := range strings.Lines(string(events)) {
		var event struct{ Test, Output string }
		require.NoError(t, json.Unmarshal([]byte(line), &event))
		test, _, _ := strings.Cut(event.Test, "/")
		said[test] += event.Output
	}

	const prize = `At tick \d+, World\.Prize is `
	wanted := map[string][]string{
		"TestClock":       {prize, "Likely cause: a clock", `clock/game.go:\d+ calls time.Now`},
		"TestMaporder":    {prize, "Likely cause: a map's order", `maporder/game.go:\d+ ranges over the map prizes`},
		"TestProduct":     {prize, "Likely cause: a bare float product", `product/game.go:\d+`},
		"TestGlobal":      {prize, "Likely cause: state outside the struct", `global/game.go:\d+ changes the variable ticks`},
		"TestUnsaved":     {"restored from a checkpoint", `At tick 308, World\.Prize is 308 if it never stopped and 1 after`, "Likely cause: state outside the struct"},
		"TestUnpredicted": {"predicts a move differently", `At tick \d+, Player\.Velocity\w is \S+ on the host`, "changes the variable speed"},
		"TestIndex":       {"The game panicked: .*index out of range", `index/game.go:\d+`, "Have Valid refuse"},
	}
	for test, patterns := range wanted {
		for _, pattern := range patterns {
			assert.Regexp(t, pattern, said[test], test)
		}
	}
	assert.NotContains(t, said["TestMaporder"], "a clock", "only the mistake that was made is named")
}
