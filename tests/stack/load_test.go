package stack

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
)

func (s server) load(t *testing.T, flags ...string) (code int, output string) {
	t.Helper()
	var term terminal
	code = volley.Run(t.Context(), append([]string{"load", s.URL.String()}, flags...), &term, &term)
	return code, term.String()
}

func TestLoadMakesARoomAndStopsInTime(t *testing.T) {
	code, output := serve(t).load(t, "--players", "3", "--for", "200ms", "--password", "plum", "--transport", "relay")
	assert.Zero(t, code, output)
	assert.Regexp(t, `(?s)^Made room \w{8}: http://\S+\n3 of 3 players joined room \w{8} \(relay\).*snapshots.*mispredictions`, output)
}

func TestLoadPlayersRunAndFireUntilInterruptedThenLeave(t *testing.T) {
	s := serve(t)
	code := s.Create(t, calm)
	w := s.watch(t, code, headless.Direct)
	load := launch(t, "load", s.URL.String(), "--room", strings.ToLower(code[:4]+"-"+code[4:]), "--players", "2", "--for", "1h")
	load.await(t, `(2 of 2) players joined`)
	before := w.covered.Load()
	testkit.Until(t, "a player runs and fires", func() bool { return w.covered.Load() > before+500 && w.sawShot.Load() })

	load.stop()
	assert.Regexp(t, `snapshots +[1-9]`, load.String())
	testkit.Until(t, "their seats are free", func() bool { return len(w.Members()) == 1 })
}

func TestLoadFailsWithTheServersReason(t *testing.T) {
	s := serve(t)
	for want, flags := range map[string][]string{
		"2 of 2 players failed: There is no room with that code.": {"--room", "AAAAA", "--players", "2"},
		`cannot make a room: There is no game "chess"`:            {"--game", "chess"},
	} {
		code, output := s.load(t, flags...)
		assert.Equal(t, 1, code)
		assert.Contains(t, output, want)
	}
}
