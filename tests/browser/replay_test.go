package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

// skipKillCam presses a key in the first frame of a kill cam, which a slow machine's poll would miss, and notes what the page shows then and next.
const skipKillCam = `(async () => {
	const root = document.body.shadowRoot, frame = () => new Promise(requestAnimationFrame);
	const label = () => root.querySelector('[data-testid="killcam"]');
	while (!label()) await frame();
	const during = volley.stats().view + ": " + label().textContent;
	label().dispatchEvent(new KeyboardEvent("keydown", {code: "KeyJ", bubbles: true, composed: true}));
	await frame();
	await frame();
	window.killCam = [during, volley.stats().view];
})(), true`

func TestAVictimSkipsTheKillCamAndThenWatchesTheMatch(t *testing.T) {
	t.Parallel()
	p := seatPair(t, emptyRoom())
	rig.Eval[bool](p.ben, skipKillCam)
	arena := rig.NewArena(seed)
	// A page that draws nothing for the whole wait has no kill cam, and is given another.
	rig.Until(t, "Ben has had a kill cam", func() bool {
		kills := p.ana.You().Kills
		p.ana.AwaitPlayer("Ben", "is up", func(ben rig.Player) bool { return !ben.Down })
		p.walkToBen(arena)
		p.ana.Nudge(0, -0.06) // From the eyes down to the chest.
		p.ana.MouseDown()
		p.ana.AwaitPlayer("Ana", "has a kill", func(ana rig.Player) bool { return ana.Kills > kills })
		p.ana.MouseUp()
		p.ana.Nudge(0, 0.06)
		p.ben.AwaitPlayer("Ben", "is back", func(ben rig.Player) bool { return ben.Deaths > kills && !ben.Down })
		return rig.Eval[bool](p.ben, "window.killCam !== undefined")
	})
	assert.Equal(t, []string{"killcam: Kill camAna", "live"}, rig.Eval[[]string](p.ben, "killCam"))

	p.ana.EndMatch()
	p.ana.Click(rig.ID("watch-replay"))
	p.ben.AwaitText(rig.ID("match-result"), "Waiting for the leader")
	p.ben.AwaitText(rig.ID("best-play"), "Ana")
	p.ben.Click(rig.ID("watch-replay"))
	p.ben.AwaitText(rig.ID("replay-player"), "Ben")
	p.ben.Await(`.replay-marks [data-kind="kill"]`)
	p.ben.Press("End")
	p.ben.Await(rig.ID("replay-pause") + `[aria-label="Play"]`)
	assert.Equal(t, "replay", p.ben.Stats().View)
	assert.NotEqual(t, "0:00", p.ben.Text(rig.ID("replay-clock")))

	// The replay goes back to before Ben's death, and the handle stays with the live game.
	live := p.ben.You().Feet()
	p.ben.Press("Home")
	p.ben.AwaitFrame()
	assert.Equal(t, "0:00", p.ben.Text(rig.ID("replay-clock")))
	assert.Less(t, p.ben.You().Feet().Distance(live), 0.1)

	p.ana.Click(rig.ID("replay-close"))
	p.ana.ClickOnCard(rig.ID("next"))
	p.ben.AwaitText(rig.ID("chat-log"), "the next match is starting")
	rig.Until(t, "Ben is back in the live game", func() bool { return p.ben.Stats().View == "live" })
}
