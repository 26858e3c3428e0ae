//go:build examples

package examples

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestMakeDevBringsTwoPlayersBackAfterEachSaveAndShowsWhatFails(t *testing.T) {
	folder := newGame(t, "my-tag", "--volley", rig.InRepository(t, "."))
	rules := filepath.Join(folder, "rules/rules.go")
	const free = "127.0.0.1:0"
	cmd := exec.Command("make", "dev", "SERVE=--listen "+free+" --udp-listen "+free+" --turn-listen "+free)
	cmd.Dir = folder
	dev := rig.Start(t, cmd)
	t.Cleanup(func() { dev.Terminate() })
	b := launch(t)
	home := dev.Await(`Open (\S+) for two`)
	b.Open(home + "/dev/?quality=low")

	const bothPlay = `!window.stale && window.players?.every(p => p.players().some(m => m.you && m.position))`
	const seats = `players.map(p => p.stats().room + "/" + p.players().find(m => m.you).id).join()`
	shows := func(text string) string {
		return fmt.Sprintf(`(e => e?.hidden === false && e.textContent.includes(%q))(document.getElementById("error"))`, text)
	}
	b.AwaitAcrossLoads("both play", bothPlay)
	before := rig.Eval[string](b, seats)
	save := func(old, replacement string) {
		rig.Eval[bool](b, "window.stale = true")
		began := time.Now()
		edit(t, rules, old, replacement)
		b.AwaitAcrossLoads("both play the new build", bothPlay)
		t.Logf("%.1f s from the save to play", time.Since(began).Seconds())
	}

	save("speed := 6.5", "speed := 6.25")
	assert.Equal(t, before, rig.Eval[string](b, seats))

	rig.Eval[bool](b, `(s => { s.value = 300; return s.dispatchEvent(new Event("input")) })(document.querySelector("[name=lagMs]"))`)
	b.AwaitAcrossLoads("one player lags", `players[0].stats().rttMs > players[1].stats().rttMs + 200`)

	edit(t, rules, "speed := 6.25", "speed := brisk")
	b.AwaitAcrossLoads("the page shows the compiler's error", shows("undefined: brisk"))
	save("speed := brisk", "speed := 7.0")

	save("It   game.Player", "It game.Player\nRounds int32")
	assert.Equal(t, before, rig.Eval[string](b, seats), "a state of another shape keeps the room and its seats")

	edit(t, rules, "func update(m *Match) {", "func update(m *Match) {\nif len(m.Players()) > 1 { panic(\"no more\") }")
	b.AwaitAcrossLoads("the page shows the game's panic", shows("no more"))
	tab := launch(t)
	tab.Open(home + "/?quality=low&game=my-tag&offline")
	tab.AwaitText(rig.ID("failure"), "The room ran into a fault")
	save("panic(\"no more\")", "")
}
